import { setTimeout as sleep } from 'node:timers/promises';
import { MessageFlags, RateLimitError, RESTJSONErrorCodes as Codes } from 'discord.js';
import { type Answerable, isRefusal, repeatable } from './requests.ts';

const DEADLINE_MS = 3000;
/** The other half is for the upload. */
const DEFER_AFTER_MS = DEADLINE_MS / 2;

/** An interaction's one callback: its answer if that is ready in time, or else a deferral. Made on arrival. */
export class Acknowledgement {
  readonly #interaction: Answerable;
  readonly #arrivedAt = performance.now();
  readonly #timer = setTimeout(() => this.deferUnawaited(), DEFER_AFTER_MS);
  #deferral: Promise<void> | undefined;
  #isAnswered = false;

  constructor(interaction: Answerable) {
    this.#interaction = interaction;
  }

  get isDeferred(): boolean {
    return this.#deferral !== undefined;
  }

  /** True if `callback` was sent. If not, the interaction is acknowledged, and its token must do the work. */
  async answer(callback: () => Promise<unknown>): Promise<boolean> {
    clearTimeout(this.#timer);
    if (!this.#isAnswered && !this.#deferral) {
      try {
        await this.#send(callback, DEFER_AFTER_MS);
        return (this.#isAnswered = true);
      } catch (error) {
        // A limit on edits to a message leaves a deferral open, and the token can then wait it out.
        if (!(error instanceof RateLimitError)) throw error;
      }
    }
    await this.defer();
    return false;
  }

  /** However often it is called, Discord gets one callback. */
  async defer(): Promise<void> {
    clearTimeout(this.#timer);
    if (this.#isAnswered) return;
    const interaction = this.#interaction;
    this.#deferral ??= this.#send(
      () =>
        interaction.isMessageComponent()
          ? interaction.deferUpdate()
          : // Its privacy is fixed before the answer is known, so it is private, as an error must be.
            interaction.deferReply({ flags: MessageFlags.Ephemeral }),
      DEADLINE_MS,
    );
    await this.#deferral;
  }

  /** Whoever answers later hears of a failure. */
  deferUnawaited(): void {
    this.defer().catch(() => undefined);
  }

  /** Waits out a rate limit only if that ends within `byMs` of arrival. */
  async #send(callback: () => Promise<unknown>, byMs: number): Promise<void> {
    try {
      await repeatable(callback);
    } catch (error) {
      // When a callback is repeated because its answer was lost, Discord says that it has had one.
      if (isRefusal(error, Codes.InteractionHasAlreadyBeenAcknowledged)) return;
      const left = this.#arrivedAt + byMs - performance.now();
      if (!(error instanceof RateLimitError) || error.retryAfter > left) throw error;
      await sleep(error.retryAfter);
      await this.#send(callback, byMs);
    }
  }
}
