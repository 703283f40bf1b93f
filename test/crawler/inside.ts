// All that the crawler knows of the bot's insides. Everything else goes through the stand-in.
import { vi } from 'vitest';
import { CONTROLS, JOBS } from '../../src/discord/features/index.ts';
import { sendable } from '../../src/discord/kit/sendable.ts';
import type { PostedMessage } from '../../src/discord/outbox/posted-message.ts';
import { GAME_KINDS, lastMoment, numberedDeal, type Move, readMoves } from '../../src/engine/index.ts';
import { type GameRef as AnyRef, openGame } from '../../src/play/modes/index.ts';
import { boardOf } from '../../src/play/visible-board.ts';
import type { Message } from '../../src/playground/index.ts';
import { solve, SolverPool } from '../../src/solver/index.ts';
import { readControl } from '../support/controls.ts';
import { winningLine, wins } from '../support/games.ts';
import type { World } from '../support/world.ts';

/** A shared table has no `player`. */
export type GameRef = AnyRef & { player?: string };

export const DECLARED = [...CONTROLS.keys()];

/** What a control's id says. Only the fields that the crawler reads are named. */
export interface Meaning {
  name: string;
  game?: GameRef;
  player?: string;
  step?: string;
  race?: string;
  recording?: { of: string; id?: string; date?: string; race?: string };
  request?: { type: string; better?: unknown; recording?: Meaning['recording'] };
}

export function meaningOf(id: string): Meaning {
  const control = readControl(id)!;
  return { ...control, name: control.type };
}

export const controlsOn = ({ buttons, menus, entityMenus }: Message) =>
  [...buttons, ...menus, ...entityMenus].flatMap((each) =>
    each.custom_id ? { id: each.custom_id, disabled: each.disabled } : [],
  );

const meanings = new WeakMap<Message, Meaning[]>();

export function meaningsOn(message: Message) {
  if (!meanings.has(message))
    meanings.set(
      message,
      controlsOn(message).map(({ id }) => meaningOf(id)),
    );
  return meanings.get(message)!;
}

/** A game as it is now, stock and all. */
export async function peek({ bot }: World, ref: GameRef) {
  const game = await openGame(bot.context, ref);
  return game && { game, board: boardOf(game) };
}

export type Peeked = NonNullable<Awaited<ReturnType<typeof peek>>>;

export const solutionOf = ({ exercise }: Peeked['game']) =>
  (exercise as { solution?: string } | undefined)?.solution;

/** The moves that win a game, solve a puzzle or go on with a lesson, if they are easy to find. */
export function bestLine({ game, board }: Peeked): Move[] | undefined {
  const { history, exercise, expected } = game;
  if (expected) return expected.slice(0, 1);
  if (exercise) return board.moves === 0 ? readMoves(solutionOf(game)!) : undefined;
  const { position, held } = lastMoment(history);
  const { kind, stock } = position;
  const known =
    board.moves === 0 &&
    Object.keys(wins[kind]).find((deal) => numberedDeal(kind, +deal).stock.join() === stock.join());
  if (known) return [...winningLine(kind, +known)];
  const found = solve(position, { positions: 20_000 }, { held, hurry: true });
  return found.verdict === 'win' ? found.moves : undefined;
}

/** Every puzzle is of the quickest level to find, and none is left in a pool, whose order no seed decides. */
export function findEasyPuzzles() {
  const { puzzle, secretPuzzle } = Object.getOwnPropertyDescriptors(SolverPool.prototype);
  vi.spyOn(SolverPool.prototype, 'puzzle').mockImplementation(async function (
    this: SolverPool,
    sort,
    ...rest
  ) {
    const job = await puzzle.value!.call(this, { ...sort, level: 1 }, ...rest);
    return job.ok ? { ok: true, value: { ...job.value, others: [] } } : job;
  });
  vi.spyOn(SolverPool.prototype, 'secretPuzzle').mockImplementation(function (
    this: SolverPool,
    sort,
    ...rest
  ) {
    return secretPuzzle.value!.call(this, { ...sort, level: 1 }, ...rest);
  });
}

/** Members type only deal numbers up to this, so that they meet each other's, and never a daily's. */
export const LAST_TYPED_DEAL = 4;

/** Spares the search for the deals of dailies and races. */
export async function stockDailies(world: World) {
  for (const kind of GAME_KINDS) {
    const known = Object.keys(wins[kind])
      .map(Number)
      .filter((deal) => deal > LAST_TYPED_DEAL);
    await world.stockDailies(kind, ...known, ...known, ...known);
  }
}

/** How long a score that is still in play may take to reach a posted message. */
const GATHERING_MS = 60_000;
const LATEST_OF_EACH = 5;

/** The latest of each sort of posted message, with the text that the store would now give it. */
export async function postedMessages({ bot, server, redis, clock }: World) {
  // Drawing may ask for more work, and the crawler must not remind the bot of any.
  const outbox = { ...bot.outbox, refresh: () => Promise.resolve() };
  const found: { id: string; text: string }[] = [];
  for (const job of JOBS.filter((each): each is PostedMessage<unknown> => 'draw' in each)) {
    const noted = (await job.noted(outbox, server.id)).filter(({ copies }) => copies[0]?.id);
    noted.sort((a, b) => a.copies[0]!.id!.localeCompare(b.copies[0]!.id!));
    for (const { key, copies } of noted.slice(-LATEST_OF_EACH)) {
      const dueAt = await redis.zscore('patience:{outbox}:jobs', job.id.write(key));
      if (dueAt !== null && Number(dueAt) <= clock.now + GATHERING_MS) continue;
      const drawn = (await job.draw(outbox, key, copies))?.message();
      for (const { id } of copies)
        if (drawn && id) found.push({ id, text: textsIn(sendable(drawn.components)).join('\n') });
    }
  }
  return found;
}

const textsIn = (components: readonly object[]): string[] =>
  components.flatMap((each) =>
    'content' in each
      ? String(each.content)
      : 'components' in each
        ? textsIn(each.components as object[])
        : [],
  );

/** What earlier messages show as it was when they were last edited: the set-up, and what members are called. */
export async function backdrop({ bot, server, store }: World) {
  const { setup } = await bot.play.servers.state(server.id);
  const names = Object.values(await store.standings.allNames({ server: server.id })).filter((name) =>
    name.includes('sam'),
  );
  return JSON.stringify({ ...setup, post: undefined, earlierPosts: undefined, names });
}

/** A champions' role as an earlier release left it, with nobody to answer for it. */
export async function storeOldRole({ bot, server }: World, role: { id: string }) {
  await bot.play.servers.change(server.id, { championsRole: role.id });
}

export const isPrivate = async ({ bot }: World, player: string) =>
  (await bot.play.players.settings(player)).private;
