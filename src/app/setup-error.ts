/** A mistake in how the bot is set up. Its message says how to fix it, so it is printed without a stack. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}
