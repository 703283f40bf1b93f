import { cardsHome } from '../engine/index.ts';
import type { Summary } from '../solver/index.ts';
import { Reviewer } from './coach/reviewer.ts';
import type { Context } from './context.ts';
import { Servers } from './daily/servers.ts';
import type { Game } from './game.ts';
import type { Facts } from './modes/index.ts';
import type { PuzzleGame } from './modes/puzzle.ts';
import type { Presser } from './presser.ts';
import { atRevision, type Outcome, type Shown } from './referee.ts';
import { type Board, isOver } from './visible-board.ts';

export type SharedFacts = Facts<'casual' | 'puzzle' | 'daily' | 'daily-puzzle'>;

/** What anyone may be told of a finished game, beyond its board's facts. It holds no card and no move. */
export interface Sharing {
  readonly facts: SharedFacts;
  /** The same for the same result of the same game, however that was come back to. */
  readonly identity: string;
  /** False where the server keeps such things out of its channels. */
  readonly isPublic: boolean;
  readonly par: number | undefined;
  /** A daily's days in a row, or a casual win's wins in a row. */
  readonly streak: number | undefined;
  /** A deal has one, unless the solver is too busy. */
  readonly summary: Summary | undefined;
  /** Finds a player's own puzzle again, once they have moved on. */
  readonly puzzle: string | undefined;
}

/** An ending of a player's own would show their deal, so it is not. */
const isShared = (facts: Facts): facts is SharedFacts =>
  facts.mode === 'casual' ||
  ('about' in facts && 'rating' in facts.about) ||
  facts.mode === 'daily' ||
  facts.mode === 'daily-puzzle';

/** A casual game that is lost is finished, though Undo could bring it back. */
export function isShareable(board: Board): boolean {
  const { facts, ending, closed, moves } = board;
  if (!isShared(facts) || closed === 'struck') return false;
  if (facts.mode === 'casual') return moves > 0 && (isOver(board) || ending !== undefined);
  // A run is shared once it is over.
  if ('run' in facts && facts.run) return isOver(board) && ending !== 'won' && facts.run.solved > 0;
  return isOver(board) && !('result' in facts && facts.result.unplayed);
}

function identityOf(facts: SharedFacts, { view }: Board): string {
  if (facts.mode === 'casual') return `${facts.id}:${cardsHome(view)}`;
  return 'number' in facts ? `${facts.mode}:${facts.number}` : `${facts.server}:${facts.date}:${facts.kind}`;
}

async function figuresOf(
  { store, solver }: Context,
  facts: SharedFacts,
  game: Game,
  board: Board,
): Promise<Pick<Sharing, 'par' | 'streak'>> {
  const { pursuit } = board;
  // An ending has no limit of moves, and is solved before its solution's last cards go home.
  const hasPar = pursuit?.aim !== 'win';
  if ('number' in facts) return { par: hasPar && !facts.run ? pursuit?.par : undefined, streak: undefined };
  if (facts.mode !== 'casual') return { par: hasPar ? facts.par : undefined, streak: facts.finish?.streak };
  const { streak } = (await store.players.profile(facts.player)).seats[board.view.kind].tally;
  const job = facts.par === undefined ? await solver.fairWin(game.history.start) : undefined;
  return {
    par: job?.ok ? job.value?.length : (facts.par ?? undefined),
    streak: board.ending === 'won' && !facts.isPractice && streak > 0 ? streak : undefined,
  };
}

async function isAllowed(context: Context, { anyServer }: Presser, facts: SharedFacts): Promise<boolean> {
  const servers = new Servers(context);
  if ('server' in facts) return facts.server === anyServer && (await servers.showsResults(facts.server));
  return anyServer === undefined || servers.allows(anyServer, 'publicBoards');
}

const keptForOthers = (
  { store }: Context,
  { loaded: { puzzle } }: PuzzleGame,
): Promise<string> | undefined => ('from' in puzzle ? undefined : store.puzzles.share(puzzle));

export async function sharingOf(
  context: Context,
  by: Presser,
  shown: Shown,
): Promise<Outcome<{ sharing: Sharing }>> {
  const outcome = await atRevision(context, by, shown, () => undefined);
  if (outcome.type !== 'done') return outcome;
  const { board, game } = outcome;
  const { facts } = board;
  if (!isShared(facts) || !isShareable(board)) return { type: 'denied', denial: { kind: 'not-now' }, board };
  const [isPublic, figures, job, puzzle] = await Promise.all([
    isAllowed(context, by, facts),
    figuresOf(context, facts, game, board),
    game.exercise ? undefined : new Reviewer(context).summary(facts, game.history),
    'number' in facts && !facts.run ? keptForOthers(context, game as PuzzleGame) : undefined,
  ]);
  const summary = job?.ok ? job.value : undefined;
  return {
    type: 'done',
    board,
    sharing: { facts, identity: identityOf(facts, board), isPublic, ...figures, summary, puzzle },
  };
}
