const STUCK_AFTER = 20_000;

/** Whether a loop is getting its work done, for `/health`. A loop that rests between passes is not stuck. */
export class Progress {
  hasFailed = false;
  private busySince: number | undefined;

  get isStuck(): boolean {
    return this.hasFailed || (this.busySince !== undefined && performance.now() - this.busySince > STUCK_AFTER);
  }

  /** A pass has begun, or has made headway. */
  step(): void {
    this.busySince = performance.now();
  }

  /** Runs one pass, and notes how it went. */
  async of<T>(pass: () => Promise<T>): Promise<T> {
    this.step();
    try {
      const result = await pass();
      this.hasFailed = false;
      return result;
    } catch (error) {
      this.hasFailed = true;
      throw error;
    } finally {
      this.busySince = undefined;
    }
  }
}
