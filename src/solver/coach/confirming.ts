import type { GameKind } from '../../engine/index.ts';
import { judgementFor } from '../players/judgement.ts';
import { type Random, seededRandom } from '../random.ts';
import { sharedTree } from '../search/tree.ts';
import { type Branch, playPair, type PlayOutStyle } from './play-outs.ts';

/** Two ways on from one view, and the cards that it does not show. */
export interface Fork {
  readonly unseen: Uint8Array;
  readonly branches: readonly [better: Branch, played: Branch];
}

/** A fall in the chance below this is not looked into, and a cost below it is not worth telling. */
export const LEAST_COST = 0.04;
const PAIRS = { least: 12, most: 48 };
/** How many standard errors above nothing a cost must be. Looking after every pair makes it stricter than 2. */
const CERTAINTY = 2.5;

interface Round extends Omit<PlayOutStyle, 'player'> {
  /** For each of the player's looks ahead. */
  readonly positions: number;
  readonly shortlist: number;
}

const BRISK: Round = { positions: 60, shortlist: 4, cards: 8, endingPositions: 2000 };
const THOROUGH: Round = {
  positions: 120,
  shortlist: 6,
  cards: Infinity,
  decidedWithin: 0.04,
  endingPositions: 2000,
};

/**
 * Each round, and its share of the budget that is left. Brisk play-outs stop at an estimate of a game still in
 * doubt. Only Czarina's is good enough to convict on.
 */
type Rounds = readonly (readonly [Round, number])[];
const ROUNDS: Rounds = [
  [BRISK, 0.3],
  [THOROUGH, 1],
];
const TUNED_ROUNDS: Partial<Record<GameKind, Rounds>> = { czarina: [[BRISK, 0.8]] };

/** The paired play-outs of one fork so far. */
class Trial<Suspect extends Fork> {
  readonly suspect: Suspect;
  readonly #style: PlayOutStyle;
  readonly #random: Random;
  #pairs = 0;
  #sum = 0;
  #squares = 0;
  #positions = 0;

  constructor(suspect: Suspect, round: Round) {
    const { table } = suspect.branches[0];
    const fair = judgementFor(table.kind);
    const opinion = { ...fair.opinion, shortlist: round.shortlist };
    this.suspect = suspect;
    this.#style = { ...round, player: { ...fair, positions: round.positions, opinion } };
    this.#random = seededRandom(table.key());
  }

  get mean(): number {
    return this.#sum / this.#pairs;
  }

  get #error(): number {
    return Math.sqrt(Math.max(this.#squares / this.#pairs - this.mean * this.mean, 0) / (this.#pairs - 1));
  }

  /** A trial stops as soon as its mean is high enough, so the mean overstates the cost. */
  get cost(): number {
    return this.mean - this.#error;
  }

  get isConfirmed(): boolean {
    return this.#pairs >= PAIRS.least && this.mean >= Math.max(LEAST_COST, CERTAINTY * this.#error);
  }

  get isCleared(): boolean {
    return this.#pairs >= PAIRS.least && this.mean < LEAST_COST / 2;
  }

  get isOpen(): boolean {
    return this.#pairs < PAIRS.most && !this.isCleared && !this.isConfirmed;
  }

  /** Evidence for each position searched. It starts with one pair's worth, so that every fork is tried. */
  get prospect(): number {
    return (this.#sum + 1) / (this.#positions + 1);
  }

  playPair(): void {
    const before = sharedTree().met;
    const gain = playPair(this.suspect.branches, this.suspect.unseen, this.#style, this.#random);
    this.#pairs++;
    this.#sum += gain;
    this.#squares += gain * gain;
    this.#positions += sharedTree().met - before;
  }
}

export interface Judged<Suspect extends Fork> {
  /** Those whose cost is in no real doubt, with the cost that the last round found. */
  readonly confirmed: readonly { readonly suspect: Suspect; readonly cost: number }[];
  /** Those that were found harmless. Any others were left in doubt. */
  readonly cleared: readonly Suspect[];
}

/** Each pair goes to the most promising fork, so that a doubtful one cannot use up the budget. */
function triedIn<Suspect extends Fork>(
  round: Round,
  suspects: readonly Suspect[],
  positions: number,
): Trial<Suspect>[] {
  const trials = suspects.map((suspect) => new Trial(suspect, round));
  const limit = sharedTree().met + positions;
  while (sharedTree().met <= limit) {
    const [next] = trials.filter(({ isOpen }) => isOpen).sort((a, b) => b.prospect - a.prospect);
    if (!next) break;
    next.playPair();
  }
  return trials;
}

/** Judges the suspects by paired play-outs, within this many positions. */
export function judged<Suspect extends Fork>(
  suspects: readonly Suspect[],
  positions: number,
): Judged<Suspect> {
  const kind = suspects[0]?.branches[0].table.kind;
  const limit = sharedTree().met + positions;
  const cleared: Suspect[] = [];
  let confirmed = suspects.map((suspect) => ({ suspect, cost: 0 }));
  for (const [round, share] of (kind && TUNED_ROUNDS[kind]) ?? ROUNDS) {
    const standing = confirmed.map(({ suspect }) => suspect);
    const trials = triedIn(round, standing, (limit - sharedTree().met) * share);
    cleared.push(...trials.filter(({ isCleared }) => isCleared).map(({ suspect }) => suspect));
    confirmed = trials.filter(({ isConfirmed }) => isConfirmed);
  }
  return { confirmed, cleared };
}
