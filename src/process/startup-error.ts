/** A fault that the operator can mend. Its message is the one line printed before a non-zero exit. */
export class StartupError extends Error {
  override readonly name = 'StartupError';

  constructor(message: string, options?: ErrorOptions) {
    super(message.replace(/\s*\n\s*/g, ' ').trim(), options);
  }

  /** Says what could not be done, and why. A StartupError already does, so it passes unchanged. */
  static from(what: string, cause: unknown): StartupError {
    return cause instanceof StartupError ? cause : new StartupError(`${what}: ${reason(cause)}`, { cause });
  }
}

function reason(cause: unknown): string {
  // Node reports a host with several addresses this way, with no message of its own.
  if (cause instanceof AggregateError) return reason(cause.errors[0]);
  return cause instanceof Error ? cause.message : String(cause);
}
