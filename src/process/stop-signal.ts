/** Less than the 30 seconds that docker-compose.yml allows. */
const LONGEST_STOP_MS = 25_000;

/** Resolves at SIGTERM or SIGINT. Repeats are ignored, since npm passes on a Ctrl+C that has already arrived. */
export async function stopSignal(): Promise<void> {
  await new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  setTimeout(() => {
    console.error('Edda took too long to stop. What it had not delivered goes out at the next start.');
    process.exit(1);
  }, LONGEST_STOP_MS).unref();
}
