import type { GameKind } from '../../engine/index.ts';
import { judgementFor } from '../players/judgement.ts';
import { seededRandom } from '../random.ts';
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
  budget: 500_000,
};

/** Brisk play-outs stop at an estimate of a game still in doubt. Only Czarina's is good enough to convict on. */
const ROUNDS = [BRISK, THOROUGH];
const TUNED_ROUNDS: Partial<Record<GameKind, readonly Round[]>> = { czarina: [BRISK] };

const kindOf = ({ branches }: Fork): GameKind => branches[0].table.kind;

/** The cost that paired play-outs find, if they leave no real doubt of it. */
function costIn(round: Round, fork: Fork, isSpent: () => boolean): number | undefined {
  const { branches, unseen } = fork;
  const fair = judgementFor(kindOf(fork));
  const opinion = { ...fair.opinion, shortlist: round.shortlist };
  const style: PlayOutStyle = { ...round, player: { ...fair, positions: round.positions, opinion } };
  const random = seededRandom(branches[0].table.key());
  // One card can lie only one way, so one pair, played in earnest, settles it.
  if (unseen.length === 1)
    return playPair(branches, unseen, { player: fair, cards: 1 }, random) > 0 ? 1 : undefined;
  let [sum, squares] = [0, 0];
  for (let pairs = 1; pairs <= PAIRS.most && !isSpent(); pairs++) {
    const gain = playPair(branches, unseen, style, random);
    sum += gain;
    squares += gain * gain;
    if (pairs < PAIRS.least) continue;
    const mean = sum / pairs;
    const squaredError = (squares / pairs - mean * mean) / (pairs - 1);
    if (mean < LEAST_COST / 2) return undefined;
    if (mean >= LEAST_COST && mean * mean >= CERTAINTY * CERTAINTY * squaredError) return mean;
  }
  return undefined;
}

/** The suspects whose cost every round confirms, costliest first. Each round takes them in the last one's order. */
export function confirmed<Suspect extends Fork>(
  suspects: readonly Suspect[],
): { suspect: Suspect; cost: number }[] {
  const tree = sharedTree();
  let standing = suspects.map((suspect) => ({ suspect, cost: 0 }));
  for (const round of (suspects[0] && TUNED_ROUNDS[kindOf(suspects[0])]) ?? ROUNDS) {
    const spentAt = tree.met + round.budget;
    standing = standing
      .flatMap(({ suspect, cost: earlier }) => {
        const isSettled = earlier > 0 && suspect.unseen.length === 1;
        const cost = isSettled ? earlier : costIn(round, suspect, () => tree.met > spentAt);
        return cost ? { suspect, cost } : [];
      })
      .sort((a, b) => b.cost - a.cost);
  }
  return standing;
}
