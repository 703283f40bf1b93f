// Players who follow winning lines through the stand-in, and the ways to make them press.
import { setTimeout as sleep } from 'node:timers/promises';
import type { GameKind } from '../src/engine/index.ts';
import type { Answer, Channel, Message, StandIn, User } from '../src/playground/index.ts';
import type { Store } from '../src/store/index.ts';
import { movesShown, until } from '../test/support/player.ts';
import { kindAt, type KnownWin, knownWin, storeGame } from './load-games.ts';

/** Enough to keep the bot busy, and too few to make anyone wait long. */
const IN_FLIGHT_AT_PEAK = 32;
const DEADLINE_MS = 3000;

interface Seat {
  readonly user: User;
  readonly channel: Channel;
  readonly kind: GameKind;
  win: KnownWin;
  board: Message | undefined;
}

export interface Tally {
  /** From when each press was due to when its board arrived, in milliseconds, in rising order. */
  readonly latencies: number[];
  /** Not acknowledged within Discord's three seconds. */
  unanswered: number;
  deferred: number;
  /** Acknowledged, but not with the board one move on. */
  failed: number;
}

export const percentile = ({ latencies }: Tally, share: number): number =>
  latencies[Math.ceil(latencies.length * share) - 1] ?? NaN;

export const latencyText = (tally: Tally): string =>
  `median ${percentile(tally, 0.5).toFixed(0)} ms, 99th ${percentile(tally, 0.99).toFixed(0)} ms`;

export const lateOf = ({ latencies }: Tally): number => latencies.filter((ms) => ms > DEADLINE_MS).length;

/** A deferred command answers privately first, and a public board joins its answer a moment later. */
async function boardIn(answer: Answer): Promise<Message | undefined> {
  const board = (): Message | undefined => answer.messages.find(({ pictures }) => pictures.length > 0);
  // One that never comes is tallied as a failure.
  if (answer.callback === 'deferReply') await until(board).catch(() => undefined);
  return board();
}

export class Crowd {
  readonly #discord: StandIn;
  /** Those not waiting for an answer, longest idle first. */
  readonly #idle: Seat[] = [];
  #games = 0;

  constructor(discord: StandIn) {
    this.#discord = discord;
  }

  /** Seats one player in each channel, at points spread evenly through their games. */
  async seat(store: Store, channels: readonly Channel[]): Promise<void> {
    for (const [at, channel] of channels.entries()) {
      const user = this.#discord.addUser({ name: 'Player' });
      const [kind, win] = [kindAt(at), knownWin(kindAt(at), this.#games++)];
      await store.players.changeSettings(user.id, { autoplay: false });
      await storeGame(store, user.id, kind, win, Math.floor((win.line.length * at) / channels.length));
      const { message } = await this.#discord.command(user, channel, kind);
      this.#idle.push({ user, channel, kind, win, board: message });
    }
  }

  /** As fast as the bot answers, each player in turn. */
  flatOut(seconds: number): Promise<Tally> {
    const end = performance.now() + seconds * 1000;
    return this.#tallied((press) =>
      Array.from({ length: IN_FLIGHT_AT_PEAK }, async () => {
        while (performance.now() < end) await press(performance.now());
      }),
    );
  }

  /** At random moments that do not wait for the bot, as real presses come, until `isOver`. */
  async atRate(perSecond: number, isOver: (seconds: number) => boolean): Promise<Tally> {
    return this.#tallied(async (press) => {
      const pressing: Promise<void>[] = [];
      const began = performance.now();
      for (
        let due = began;
        !isOver((due - began) / 1000);
        due -= (1000 * Math.log(1 - Math.random())) / perSecond
      ) {
        if (due > performance.now()) await sleep(due - performance.now());
        pressing.push(press(due));
      }
      return pressing;
    });
  }

  /** Everyone in the same instant. */
  allAtOnce(): Promise<Tally> {
    return this.#tallied((press) =>
      Array.from({ length: this.#idle.length }, () => press(performance.now())),
    );
  }

  async #tallied(
    drive: (press: (due: number) => Promise<void>) => Promise<void>[] | Promise<Promise<void>[]>,
  ): Promise<Tally> {
    const tally: Tally = { latencies: [], unanswered: 0, deferred: 0, failed: 0 };
    await Promise.all(await drive((due) => this.#press(tally, due)));
    tally.latencies.sort((a, b) => a - b);
    return tally;
  }

  async #press(tally: Tally, due: number): Promise<void> {
    let seat;
    while (!(seat = this.#idle.shift())) await sleep(1);
    const before = seat.board && movesShown(seat.board);
    const answer = await this.#act(seat);
    const { callback } = answer;
    const board = await boardIn(answer);
    tally.latencies.push(performance.now() - due);
    const moves = board && movesShown(board);
    if (callback === 'unanswered') tally.unanswered++;
    else if (!board || (before !== undefined && moves !== before + 1)) tally.failed++;
    if (callback.startsWith('defer')) tally.deferred++;

    seat.board = board ?? seat.board;
    if (moves === seat.win.line.length)
      [seat.board, seat.win] = [undefined, knownWin(seat.kind, this.#games++)];
    this.#idle.push(seat);
  }

  /** One interaction: the next move, whichever page of the menu it is on, or after a win a new deal. */
  #act({ user, channel, kind, win, board }: Seat): Promise<Answer> {
    const menu = board?.menus[0];
    if (!board || !menu) return this.#discord.command(user, channel, kind, { deal: win.deal });
    const moves = movesShown(board);
    return this.#discord.choose(user, board, menu.custom_id, `${moves}:${win.line[moves] ?? ''}`, {
      forged: true,
    });
  }
}
