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
/** Sooner than blame the cards for want of a few more pairs, a round overruns its budget for a likely mistake. */
const OVERRUN = { leastCost: 0.1, times: 2.2 };

interface Round extends Omit<PlayOutStyle, 'player'> {
  /** For each of the player's looks ahead. */
  readonly positions: number;
  readonly shortlist: number;
  /** In positions, for all the suspects of a review. */
  readonly budget: number;
}

const BRISK: Round = { positions: 60, shortlist: 4, cards: 8, endingPositions: 2000, budget: 250_000 };
const THOROUGH: Round = {
  positions: 300,
  shortlist: 6,
  cards: Infinity,
  decidedWithin: 0.04,
  endingPositions: 3000,
  budget: 320_000,
};

/** Brisk play-outs stop at an estimate of a game still in doubt. Only Czarina's is good enough to convict on. */
const ROUNDS = [BRISK, THOROUGH];
const TUNED_ROUNDS: Partial<Record<GameKind, readonly Round[]>> = { czarina: [BRISK] };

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

  get isOpen(): boolean {
    if (this.#pairs < PAIRS.least) return true;
    return this.#pairs < PAIRS.most && this.mean >= LEAST_COST / 2 && !this.isConfirmed;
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

export interface Confirmed<Suspect extends Fork> {
  readonly suspect: Suspect;
  readonly cost: number;
}

/** Each pair goes to the most promising fork, so that a doubtful one cannot use up the budget. */
function confirmedIn<Suspect extends Fork>(round: Round, suspects: readonly Suspect[]): Confirmed<Suspect>[] {
  const trials = suspects.map((suspect) => new Trial(suspect, round));
  const began = sharedTree().met;
  const canAfford = ({ mean }: Trial<Suspect>): boolean => {
    const mayOverrun = mean >= OVERRUN.leastCost && !trials.some(({ isConfirmed }) => isConfirmed);
    return sharedTree().met - began <= round.budget * (mayOverrun ? OVERRUN.times : 1);
  };
  for (;;) {
    const [next] = trials
      .filter((trial) => trial.isOpen && canAfford(trial))
      .sort((a, b) => b.prospect - a.prospect);
    if (!next) return trials.filter(({ isConfirmed }) => isConfirmed);
    next.playPair();
  }
}

/** One card can lie only one way, so one pair, played in earnest, settles it. */
function losesWithLastCard({ branches, unseen }: Fork): boolean {
  const style = { player: judgementFor(branches[0].table.kind), cards: 1 };
  return playPair(branches, unseen, style, seededRandom(0)) > 0;
}

/** The suspects whose cost paired play-outs leave in no real doubt, with the cost that the last round found. */
export function confirmed<Suspect extends Fork>(
  kind: GameKind,
  suspects: readonly Suspect[],
): Confirmed<Suspect>[] {
  const certain = suspects.filter((suspect) => suspect.unseen.length === 1 && losesWithLastCard(suspect));
  let standing = suspects.filter(({ unseen }) => unseen.length > 1).map((suspect) => ({ suspect, cost: 0 }));
  for (const round of TUNED_ROUNDS[kind] ?? ROUNDS)
    standing = confirmedIn(
      round,
      standing.map(({ suspect }) => suspect),
    );
  return [...certain.map((suspect) => ({ suspect, cost: 1 })), ...standing];
}
