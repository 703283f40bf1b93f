import { type REST, RequestMethod, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { type Database, unlessUnreadable } from '../store/index.ts';
import { sharedKeys } from '../store/keys.ts';

const MINUTE_MS = 60_000;
/** The machine's clock and Discord's agree while they are this close. */
const TOLERANCE_MS = 3 * MINUTE_MS;
/** Discord's word holds until the machine's clock has been moved by this much, or until it is this old. */
const JUMP_MS = MINUTE_MS;
const FRESH_MS = { agreeing: 60 * MINUTE_MS, disagreeing: MINUTE_MS };

interface Reading {
  readonly machine: number;
  /** Time that has really passed, whatever is done to the machine's clock. */
  readonly elapsed: number;
}

const hasJumped = (from: Reading, to: Reading): boolean =>
  Math.abs(to.machine - from.machine - (to.elapsed - from.elapsed)) > JUMP_MS;

/** Discord's time, to the second. */
export async function discordTime(rest: REST): Promise<number> {
  const answer = await rest.queueRequest({ method: RequestMethod.Get, fullRoute: Routes.user() });
  await answer.arrayBuffer();
  const time = Date.parse(answer.headers.get('date') ?? '');
  if (Number.isNaN(time)) throw new Error('Discord’s answer has no Date header');
  return time;
}

/**
 * The time by which everything opens and closes. It is the machine's, but it never goes back past anything that a
 * process has done, and it stands still while Discord's disagrees. All work begins with `hear`, `check` or `act`.
 */
export class Clock {
  readonly #machine: () => number;
  readonly #ask: () => Promise<number>;
  readonly #db: Database;
  readonly #log: Logger;
  /** The latest time at which something was done, and what Redis has of it. */
  #reached = 0;
  #stored = 0;
  /** The latest time that was checked and found good. */
  #trusted = 0;
  #isWrong = false;
  #isWaiting = false;
  #heard: Reading | undefined;
  #asking: Promise<void> | undefined;

  constructor(machine: () => number, ask: () => Promise<number>, db: Database, log: Logger) {
    this.#machine = machine;
    this.#ask = ask;
    this.#db = db;
    this.#log = log;
  }

  readonly now = (): number => (this.#isWrong ? this.#reached : Math.max(this.#reached, this.#machine()));

  readonly isWrong = (): boolean => this.#isWrong;

  /** Before an interaction, whose id holds Discord's time. */
  hear(discord: number): void {
    const wasWrong = this.#isWrong;
    this.#compare(discord, this.#read());
    // It may only have been held up on its way, so Discord is asked.
    if (this.#isWrong && !wasWrong) this.#heard = undefined;
    this.#reached = this.now();
  }

  /** Before a job. */
  async act(): Promise<void> {
    await this.#confirm();
    this.#reached = this.now();
  }

  /** Before looking for work. It also shares the time reached with other processes, and with the next start. */
  async check(): Promise<void> {
    const [db, key, reached] = [this.#db, sharedKeys.clock, this.#reached];
    if (reached > this.#stored) await unlessUnreadable(db.run('zadd', key, 'gt', reached, 'reached'));
    this.#stored = Number((await unlessUnreadable(db.run('zscore', key, 'reached'))) ?? 0);
    this.#reached = Math.max(this.#reached, this.#stored);
    await this.#confirm();
    const isWaiting = !this.#isWrong && this.#reached > this.#machine() + TOLERANCE_MS;
    if (isWaiting && !this.#isWaiting)
      this.#log.warn(
        { until: new Date(this.#reached) },
        'The clock has gone back. What has closed stays closed, and time stands still until it catches up',
      );
    this.#isWaiting = isWaiting;
  }

  /** It fails if Discord has to be asked and does not answer. */
  async #confirm(): Promise<void> {
    while (!this.#isConfirmed())
      await (this.#asking ??= this.#askOnce().finally(() => (this.#asking = undefined)));
    if (!this.#isWrong) this.#trusted = this.#machine();
  }

  #isConfirmed(): boolean {
    const [heard, now] = [this.#heard, this.#read()];
    const freshMs = FRESH_MS[this.#isWrong ? 'disagreeing' : 'agreeing'];
    return heard !== undefined && !hasJumped(heard, now) && now.elapsed - heard.elapsed < freshMs;
  }

  async #askOnce(): Promise<void> {
    const [before, discord, after] = [this.#read(), await this.#ask(), this.#read()];
    if (!hasJumped(before, after)) this.#compare(discord, after);
  }

  #read(): Reading {
    return { machine: this.#machine(), elapsed: performance.now() };
  }

  #compare(discord: number, reading: Reading): void {
    const isWrong = Math.abs(reading.machine - discord) > TOLERANCE_MS;
    if (isWrong && !this.#isWrong) {
      // A bot that has never run has only Discord's time to stop at.
      this.#reached = Math.max(this.#reached, this.#trusted) || discord;
      this.#log.warn(
        { machine: new Date(reading.machine), discord: new Date(discord) },
        'This machine’s clock disagrees with Discord’s. Until it is put right, nothing is closed, revealed, crowned or erased',
      );
    }
    if (this.#isWrong && !isWrong) this.#log.info('This machine’s clock agrees with Discord’s again');
    if (!isWrong) this.#trusted = reading.machine;
    this.#isWrong = isWrong;
    this.#heard = reading;
  }
}
