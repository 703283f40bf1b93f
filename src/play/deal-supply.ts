import { randomInt } from 'node:crypto';
import {
  type Card,
  GAME_KINDS,
  type GameKind,
  LAST_DEAL,
  numberedOrder,
  shuffle,
  writeMoves,
} from '../engine/index.ts';
import {
  type Aim,
  aimsOf,
  type Level,
  levelOfRating,
  PUZZLE_LEVELS,
  type PuzzleLevel,
  type PuzzleSort,
} from '../solver/index.ts';
import {
  type DailyDeal,
  type DayId,
  type LevelChoice,
  LEVELS,
  type PuzzleTerms,
  type Shelf,
  shelves,
  type StockedPuzzle,
  writeOrder,
} from '../store/index.ts';
import type { Context } from './context.ts';
import { someStarters } from './deals/starters.ts';

/** One sort of deal or puzzle that is made ahead of time, so that dealing seldom waits for the solver. */
interface Supply<Item> {
  readonly shelf: Shelf<Item>;
  /** How many to have ready, given how many servers have a daily post. */
  readonly wanted: (servers: number) => number;
  /** Up to so many that come with the program, for an empty shelf. */
  readonly starters?: (count: number) => Item[];
  /** One search, which may find none. What it turns up for other shelves, it puts there. */
  readonly search: (context: Context, urgent: boolean) => Promise<Item[] | 'solver-failed'>;
}

/** Looking for a rare puzzle turns up others for free, so more are kept than are wanted. */
const PUZZLES_KEPT = 12;
/** Most deals are turned down in a few milliseconds, so one search tries several. */
const DEALS_A_SEARCH = 20;
/** Even Czarina, the harder game, fails this many searches in a row only if something is broken. */
const MOST_SEARCHES = 200;

const DAY_MS = 24 * 60 * 60 * 1000;
/** From Sunday: each day's level, and the first of these aims that its game has. */
const WEEK = [
  [3, 'win', 'clear'],
  [1, 'home'],
  [2, 'clear'],
  [3, 'win', 'home'],
  [3, 'win', 'home'],
  [4, 'clear'],
  [5, 'home'],
] as const;

/** The games take turns, every week has all three aims, and it gets harder until Saturday. */
export function puzzleOfDate(date: string): PuzzleSort {
  const day = new Date(date);
  const kind = GAME_KINDS[(day.getTime() / DAY_MS) % GAME_KINDS.length] as GameKind;
  const [level, ...aims] = WEEK[day.getUTCDay()] as (typeof WEEK)[number];
  return { kind, level, aim: aims.find((aim) => aimsOf(kind, level).includes(aim)) ?? 'home' };
}

/** Six digits at most, so that it is easy to pass on. */
const randomDealNumber = (): number => randomInt(1, 1_000_000);

/** A deal number or a date could be recovered from the visible cards. */
const secureShuffle = (kind: GameKind): readonly Card[] => shuffle(kind, (limit) => randomInt(limit));

async function keepSpare<Item>(
  { store: { deals } }: Context,
  shelf: Shelf<Item>,
  item: Item,
  most: number,
): Promise<void> {
  if ((await deals.count(shelf)) < most) await deals.add(shelf, item);
}

/** A deal that an earlier edition graded goes to the shelf that it now belongs on, if any. */
async function regradeOne({ store: { deals }, solver }: Context, kind: GameKind): Promise<void> {
  let deal: number | undefined;
  for (const shelf of shelves.outdated(kind)) deal ??= await deals.take(shelf);
  if (deal === undefined) return;
  const job = await solver.grade(kind, numberedOrder(kind, deal), LEVELS);
  if (job.ok && job.value) await deals.add(shelves.graded(kind, job.value), deal);
}

const graded = (kind: GameKind, level: Level): Supply<number> => ({
  shelf: shelves.graded(kind, level),
  wanted: () => 25,
  starters: (count) => someStarters(kind, level, count),
  async search(context) {
    await regradeOne(context, kind);
    for (let tries = 0; tries < DEALS_A_SEARCH; tries++) {
      const deal = randomDealNumber();
      const job = await context.solver.grade(kind, numberedOrder(kind, deal), [level]);
      if (!job.ok) return 'solver-failed';
      if (job.value) return [deal];
    }
    return [];
  },
});

const puzzles = (sort: PuzzleSort): Supply<StockedPuzzle> => ({
  shelf: shelves.puzzles(sort.kind, sort.level, sort.aim),
  wanted: () => 2,
  async search(context, urgent) {
    const job = await context.solver.puzzle(sort, randomInt(1, LAST_DEAL), { urgent });
    if (!job.ok) return 'solver-failed';
    for (const other of job.value.others) await keepSpare(context, puzzles(other).shelf, other, PUZZLES_KEPT);
    return [job.value.puzzle];
  },
});

const puzzlesOfLevel = (kind: GameKind, level: PuzzleLevel): Supply<StockedPuzzle>[] =>
  aimsOf(kind, level).map((aim) => puzzles({ kind, level, aim }));

/** Medium deals that nobody has seen, with the fair player's win. Each start of a process makes them anew. */
const secretDeals = (kind: GameKind): Supply<DailyDeal> => ({
  shelf: shelves.secretDeals(kind),
  wanted: (servers) => Math.min(5 + servers, 100),
  async search({ solver }, urgent) {
    for (let tries = 0; tries < DEALS_A_SEARCH; tries++) {
      const order = secureShuffle(kind);
      const job = await solver.hintedWin(kind, order, 'medium', { urgent });
      if (!job.ok) return 'solver-failed';
      if (job.value) return [{ order: writeOrder(order), line: writeMoves(job.value) }];
    }
    return [];
  },
});

function secretPuzzles(date: string): Supply<DailyDeal> {
  const sort = puzzleOfDate(date);
  return {
    shelf: shelves.secretPuzzles(sort.kind, sort.level, sort.aim),
    wanted: (servers) => Math.min(1 + servers, 20),
    async search({ solver }, urgent) {
      const job = await solver.secretPuzzle(sort, secureShuffle(sort.kind), { urgent });
      if (!job.ok) return 'solver-failed';
      const { order, ...puzzle } = job.value;
      return [{ order: writeOrder(order), line: puzzle.solution, puzzle }];
    },
  };
}

const ready = async <Item>(
  { store }: Context,
  { shelf, starters }: Supply<Item>,
): Promise<Item | undefined> => (await store.deals.take(shelf)) ?? starters?.(1)[0];

/** One that is ready, or else searched for now. Undefined only if a worker fails. */
async function take<Item>(context: Context, supply: Supply<Item>): Promise<Item | undefined> {
  let item: Item | undefined = await ready(context, supply);
  for (let searches = 0; item === undefined && searches < MOST_SEARCHES; searches++) {
    const found = await supply.search(context, true);
    if (found === 'solver-failed') break;
    [item] = found;
  }
  return item;
}

/** It never searches. A game with no starters lends an easier deal, or last an unchecked one. */
export async function dealOfLevel(
  context: Context,
  kind: GameKind,
  asked: LevelChoice,
): Promise<{ deal: number; level?: Level }> {
  const levels = asked === 'random' ? [] : LEVELS.slice(0, LEVELS.indexOf(asked) + 1).reverse();
  for (const level of levels) {
    const deal = await ready(context, graded(kind, level));
    if (deal !== undefined) return { deal, level };
  }
  return { deal: randomDealNumber() };
}

/** The puzzle that someone should get next. */
export interface PuzzleWish {
  readonly kind: GameKind;
  readonly rating: number;
  /** Holds it to this band, wherever `rating` lies. */
  readonly level?: PuzzleLevel;
  /** It should be rated higher than this. Past the hardest that are made, it is one of the hardest. */
  readonly above?: number;
  /** The aim of the puzzle before. Another is preferred. */
  readonly after?: Aim['aim'];
}

/** A change of aim is worth a rating this much further from the wish. */
const SAME_AIM_COST = 150;

/** How badly a puzzle fits a wish. */
export const misfit = ({ rating, above = -Infinity, after }: PuzzleWish, puzzle: PuzzleTerms): number =>
  puzzle.rating <= above
    ? Infinity
    : Math.abs(puzzle.rating - rating) + (puzzle.aim === after ? SAME_AIM_COST : 0);

/** The nearest that is ready in the band, or else one searched for now. Undefined only if a worker fails. */
export async function puzzleNear(context: Context, wish: PuzzleWish): Promise<StockedPuzzle | undefined> {
  const { kind, above = -Infinity, after } = wish;
  const level = wish.level ?? levelOfRating(Math.max(wish.rating, above + 1));
  const best = (costOf: (puzzle: PuzzleTerms) => number): Promise<StockedPuzzle | undefined> =>
    context.store.deals.takeBest(
      puzzlesOfLevel(kind, level).map(({ shelf }) => shelf),
      costOf,
    );
  const near = await best((puzzle) => misfit(wish, puzzle));
  if (near) return near;
  // A search in the band that `above` lies in might find an easier one.
  const higher = PUZZLE_LEVELS.find((each) => each > level);
  if (higher && !wish.level && above > -Infinity && levelOfRating(above) === level)
    return puzzleNear(context, { ...wish, level: higher });
  return (
    (await best(({ rating }) => -rating)) ??
    take(context, puzzles({ kind, level, aim: after === 'home' ? 'clear' : 'home' }))
  );
}

/** Which secret deal a contest needs. A race's is as a daily's of its game. */
type Dealing = { readonly kind: GameKind } | Pick<DayId, 'kind' | 'date'>;

const secretsFor = (id: Dealing): Supply<DailyDeal> =>
  id.kind === 'puzzle' ? secretPuzzles(id.date) : secretDeals(id.kind);

export const secretDeal = (context: Context, id: Dealing): Promise<DailyDeal | undefined> =>
  take(context, secretsFor(id));

/** A secret deal that was shown to nobody can serve another time. */
export const putBack = ({ store }: Context, id: Dealing, deal: DailyDeal): Promise<void> =>
  store.deals.add(secretsFor(id).shelf, deal);

/** Searches once for whichever of these is furthest short. False if none is, or a worker fails. */
async function restockOne<Item>(
  context: Context,
  supplies: readonly Supply<Item>[],
  servers: number,
): Promise<boolean> {
  const { deals } = context.store;
  const shortfalls = await Promise.all(
    supplies.map(async ({ shelf, wanted, starters }) => {
      const count = await deals.count(shelf);
      // So a fresh install grades nothing until deals are taken.
      const given = count === 0 && starters ? starters(wanted(servers)) : [];
      await deals.add(shelf, ...given);
      return wanted(servers) - count - given.length;
    }),
  );
  const supply = supplies[shortfalls.indexOf(Math.max(1, ...shortfalls))];
  const found = await supply?.search(context, false);
  if (!supply || !Array.isArray(found)) return false;
  await deals.add(supply.shelf, ...found);
  return true;
}

/** Keeps the pool stocked. */
export class DealSupply {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** One search for each sort that is short, so that none starves another. False if none could be made. */
  async restock(): Promise<boolean> {
    const context = this.#context;
    const servers = await context.store.servers.count();
    const oneOf = <Item>(supplies: Supply<Item>[]): Promise<boolean> =>
      restockOne(context, supplies, servers);
    const searched: boolean[] = [];
    for (const kind of GAME_KINDS)
      searched.push(
        await oneOf(LEVELS.map((level) => graded(kind, level))),
        await oneOf([secretDeals(kind)]),
      );
    const dates = [0, DAY_MS].map((ahead) => new Date(context.now() + ahead).toISOString().slice(0, 10));
    searched.push(
      await oneOf(
        PUZZLE_LEVELS.flatMap((level) => GAME_KINDS.flatMap((kind) => puzzlesOfLevel(kind, level))),
      ),
      await oneOf(dates.map(secretPuzzles)),
    );
    return searched.includes(true);
  }
}
