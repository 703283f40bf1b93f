import { seededRandom } from '../random.ts';
import { fromOf, HOME, RESERVE, toOf, WASTE } from '../search/packed-table.ts';
import type { GoalSearch } from './goal-search.ts';

/** How many times likelier a solver is to try a move for each thing that is true of it. */
const APPEAL = {
  /** It is one of the moves that can be counted off. */
  getsNearer: 6,
  /** It makes such a move possible. */
  opensTheWay: 6,
  goesHome: 3,
  emptiesPile: 3,
  leavesWaste: 1.5,
  leavesReserve: 5,
  takesBack: 0.1,
  /** It goes there, and gets no nearer by it. */
  clogsReserve: 0.15,
};
type Trait = keyof typeof APPEAL;
const TRAITS = Object.keys(APPEAL) as Trait[];

const CROWD_SIZE = 16;
/** A member may feel each appeal this many times more, or less. */
const SHAKE = 2;

/** Members see up to this many moves beyond the one they weigh. */
const MOST_FORESIGHT = 3;

interface Member {
  /** The appeal of every set of traits, which is a number with a bit for each. */
  readonly appeals: readonly number[];
  readonly foresight: number;
}

const CROWD = Array.from({ length: CROWD_SIZE }, (_, seed): Member => {
  const random = seededRandom(seed);
  const shake = (): number => 1 + (SHAKE - 1) * random();
  const own = TRAITS.map((trait) => (APPEAL[trait] * shake()) / shake());
  const appeals = Array.from({ length: 2 ** TRAITS.length }, (__, traits) =>
    own.reduce((product, appeal, bit) => (traits & (1 << bit) ? product * appeal : product), 1),
  );
  return { appeals, foresight: seed % (MOST_FORESIGHT + 1) };
});

/** The crowd tries until it has solved a puzzle this often, or has had this many tries. */
const ENOUGH_SOLVES = 24;
const MOST_TRIES = 6000;

/** The rating of a puzzle that the crowd fails as often as it solves, and what ten times those odds add, as in Elo's. */
const EVEN_RATING = 1200;
const TENFOLD = 400;

/** A position that the crowd has met. */
interface Node {
  readonly saved: Uint8Array;
  readonly fewestMoves: number;
  /** How many of its moves get nearer. */
  readonly ways: number;
  /** The moves worth weighing with so many left, and where each leads. */
  options: readonly { readonly traits: number; readonly next: Node }[];
  left: number;
  /** The last try that came here. */
  lastTry: number;
}

const saving = new Uint8Array(256);

/** The positions that follow from a puzzle's start, worked out once however many tries reach them. */
class Positions {
  private readonly search: GoalSearch;
  private readonly nodes = new Map<number, Node>();

  constructor(search: GoalSearch) {
    this.search = search;
  }

  /** The node of the table as it stands. */
  here(): Node {
    const { search, nodes } = this;
    const { table, distance } = search;
    const known = nodes.get(search.key());
    if (known) return known;
    const [fewestMoves, holders] = [distance.fewestMoves(), distance.holders];
    const ways = search.moves().filter((move) => {
      if (!(holders & (1 << fromOf(move)))) return false;
      table.play(move);
      const isNearer = distance.fewestMoves() < fewestMoves;
      table.undoTo(table.moveCount - 1);
      return isNearer;
    }).length;
    const saved = saving.slice(0, table.save(saving, 0));
    const node = { saved, fewestMoves, ways, options: [], left: 0, lastTry: -1 };
    nodes.set(search.key(), node);
    return node;
  }

  optionsAt(node: Node, left: number): Node['options'] {
    if (left <= node.left) return node.options;
    const { table, distance } = this.search;
    table.load(node.saved, 0);
    node.left = left;
    return (node.options = this.search.moves().flatMap((move) => {
      table.undoTo(0);
      table.play(move);
      if (distance.fewestMoves() >= left) return [];
      const [from, next] = [fromOf(move), this.here()];
      const getsNearer = next.fewestMoves < node.fewestMoves;
      const has: Record<Trait, boolean> = {
        getsNearer,
        opensTheWay: !getsNearer && next.ways > node.ways,
        goesHome: toOf(move) === HOME,
        emptiesPile: from < WASTE && table.size(from) === 0 && table.spaceHeight < 0,
        leavesWaste: from === WASTE,
        leavesReserve: from === RESERVE,
        takesBack: from === HOME,
        clogsReserve: toOf(move) === RESERVE && !getsNearer,
      };
      return { next, traits: TRAITS.reduce((bits, trait, bit) => bits | (Number(has[trait]) << bit), 0) };
    }));
  }
}

/**
 * A puzzle's difficulty, from how often a crowd of varied, imperfect solvers fails to reach the goal in `most` moves.
 * Each picks one move after another by chance, weighted by how they appeal to it. It never goes round in a circle,
 * nor makes a move that it can see will leave too few. A puzzle gets the same rating every time.
 */
export function rate(search: GoalSearch, most: number): number {
  const random = seededRandom(0);
  const positions = new Positions(search);
  const start = positions.here();
  let [tries, solved] = [0, 0];

  /** Whether someone who looks so many moves beyond a position sees no end to the try. */
  function goesOn(node: Node, left: number, foresight: number): boolean {
    if (node.fewestMoves > left || node.lastTry === tries) return false;
    if (foresight === 0 || node.fewestMoves === 0) return true;
    return positions.optionsAt(node, left).some(({ next }) => goesOn(next, left - 1, foresight - 1));
  }

  function solves({ appeals, foresight }: Member): boolean {
    for (let node = start, left = most; node.fewestMoves > 0; left--) {
      node.lastTry = tries;
      let [total, chosen]: [number, Node | undefined] = [0, undefined];
      for (const { traits, next } of positions.optionsAt(node, left)) {
        if (!goesOn(next, left - 1, foresight)) continue;
        const appeal = appeals[traits] as number;
        if (random() * (total += appeal) <= appeal) chosen = next;
      }
      if (!chosen) return false;
      node = chosen;
    }
    return true;
  }

  for (; solved < ENOUGH_SOLVES && tries < MOST_TRIES; tries++)
    if (solves(CROWD[tries % CROWD_SIZE] as Member)) solved++;
  search.table.load(start.saved, 0);
  // The halves keep the odds finite when all the tries end alike.
  return Math.round(EVEN_RATING + TENFOLD * Math.log10((tries - solved + 0.5) / (solved + 0.5)));
}
