import {
  type GameKind,
  type History,
  historyOf,
  numberedOrder,
  type Position,
  readMoves,
  writeMoves,
} from '../../engine/index.ts';
import { type ContestId, PUZZLE_SLOTS, readDeal, readSetup, writeOrder } from '../../store/index.ts';
import { pastContest, type Unavailable } from '../contest/contest.ts';
import { entrantAt } from '../contest/standings.ts';
import type { Context } from '../context.ts';
import { type CasualGame, openCasual } from '../modes/casual.ts';
import { openAttempt } from '../modes/daily.ts';
import { openPuzzle } from '../modes/puzzle.ts';
import { openRaceAttempt } from '../modes/race.ts';
import { openShared } from '../modes/shared.ts';
import { type Exercise, solutionShown } from '../puzzles/exercise.ts';
import { isFinished } from '../visible-board.ts';

/** Whose game in a contest: the viewer's, the fair player's, or that of whoever is at an index in the standings. */
export type RacedBy = 'own' | 'par' | number;

/** A game that can be replayed. `rival` is the game that the named one challenged, and `win` a win on its cards. */
export type RecordingId =
  | { readonly of: 'solution'; readonly player: string; readonly number: number }
  | { readonly of: 'daily-solution'; readonly server: string; readonly date: string }
  | { readonly of: 'race'; readonly server: string; readonly race: string; readonly by: RacedBy }
  | { readonly of: 'game' | 'rival' | 'win'; readonly player: string; readonly id: string }
  | { readonly of: 'table' | 'table-win'; readonly server: string; readonly id: string }
  | { readonly of: 'attempt' | 'par' | 'winner'; readonly server: string; readonly date: string };

export interface Recording {
  readonly type: 'recording';
  readonly history: History;
  readonly order: string;
  /** A deal has a number, or the date of its daily or race. */
  readonly deal?: number | undefined;
  readonly practice?: string | undefined;
  readonly raced?: true | undefined;
  /** Whose game it is, unless it is the par line. A winner comes with a name. */
  readonly player?: string;
  readonly name?: string | undefined;
  /** For a puzzle's solution. */
  readonly exercise?: Exercise;
  /** Other games on these cards that the viewer may watch. */
  readonly others: readonly RecordingId[];
}

export type Unwatchable =
  | Unavailable
  | {
      readonly type:
        'elsewhere' | 'unfinished' | 'not-yours' | 'no-winner' | 'no-win' | 'no-win-found' | 'busy';
    };

const playedOut = (start: Position, line: string): History =>
  historyOf(
    start,
    readMoves(line).map((move) => ({ chosen: [move], automatic: [] })),
  );

function recorded({ loaded, history }: CasualGame, others: RecordingId[]): Recording {
  const { order, deal, practice, raced } = loaded.game.value;
  return { type: 'recording', history, order, deal, practice, raced, player: loaded.player, others };
}

/** The same cards, won. */
async function wonOn(
  { solver }: Context,
  viewer: string,
  played: Recording,
  back: RecordingId,
): Promise<Recording | Unwatchable> {
  const { start } = played.history;
  const job = await solver.winningLine(viewer, start);
  if (!job.ok) return { type: 'busy' };
  if (job.value.verdict !== 'win') return { type: job.value.verdict === 'loss' ? 'no-win' : 'no-win-found' };
  return {
    ...played,
    player: undefined,
    history: playedOut(start, writeMoves(job.value.moves)),
    others: [back],
  };
}

async function tableRecording(
  context: Context,
  viewer: string,
  kind: GameKind,
  id: Extract<RecordingId, { of: 'table' | 'table-win' }>,
): Promise<Recording | Unwatchable> {
  const game = await openShared(context, { server: id.server, id: id.id });
  if (game?.history.start.kind !== kind) return { type: 'gone' };
  if (!isFinished(game)) return { type: 'unfinished' };
  const {
    history,
    facts: { deal },
  } = game;
  const played = {
    type: 'recording',
    history,
    deal,
    order: writeOrder(numberedOrder(kind, deal)),
    others: [],
  } as const;
  return id.of === 'table' ? played : wonOn(context, viewer, played, { ...id, of: 'table' });
}

async function casualRecording(
  context: Context,
  viewer: string,
  kind: GameKind,
  id: Extract<RecordingId, { of: 'game' | 'rival' | 'win' }>,
): Promise<Recording | Unwatchable> {
  const game = await openCasual(context, id.player, id.id);
  if (game?.history.start.kind !== kind) return { type: 'gone' };
  if (id.of === 'win') {
    const { counted, gaveUp } = game.loaded.game.value;
    if (viewer !== id.player) return { type: 'not-yours' };
    // A deal that was set aside untouched can still be won unassisted.
    if (!isFinished(game) || (counted === 'not-yet' && !gaveUp)) return { type: 'unfinished' };
    return wonOn(context, viewer, recorded(game, []), { ...id, of: 'game' });
  }
  const { rival } = game.facts;
  if (viewer !== id.player && viewer !== rival?.player) return { type: 'not-yours' };
  const challenged = rival?.id ? await openCasual(context, rival.player, rival.id) : undefined;
  if (id.of === 'rival' && !challenged) return { type: 'gone' };
  const areBothOver = challenged !== undefined && isFinished(challenged) && isFinished(game);
  if (id.of === 'rival')
    return areBothOver ? recorded(challenged, [{ ...id, of: 'game' }]) : { type: 'unfinished' };
  if (areBothOver) return recorded(game, [{ ...id, of: 'rival' }]);
  if (!isFinished(game)) return { type: 'unfinished' };
  return viewer === id.player ? recorded(game, []) : { type: 'not-yours' };
}

type InContest = Extract<RecordingId, { of: 'race' | 'attempt' | 'par' | 'winner' }>;

const DAILY_GAMES = { attempt: 'own', par: 'par', winner: 0 } as const;

/** The other games on a contest's cards, given whether the viewer has one and whether anybody is placed. */
function othersThan(id: InContest, has: { own: boolean; winner: boolean }, isOwn: boolean): RecordingId[] {
  if (id.of !== 'race') {
    const games = [has.own && 'attempt', 'par', has.winner && 'winner'] as const;
    return games.flatMap((of) => (of && of !== id.of ? { ...id, of } : []));
  }
  const own = has.own && !isOwn ? [{ ...id, by: 'own' as const }] : [];
  if (id.by !== 'par') return [...own, { ...id, by: 'par' }];
  // Par line needs a button to take its place, or a second tap would land on Play on.
  return has.winner && !has.own ? [{ ...id, by: 0 }] : own;
}

async function contestRecording(
  context: Context,
  viewer: string,
  kind: GameKind,
  id: InContest,
): Promise<Recording | Unwatchable> {
  const { server } = id;
  const [contestId, by]: [ContestId, RacedBy] =
    id.of === 'race'
      ? [{ server, race: id.race, kind }, id.by]
      : [{ server, date: id.date, kind }, DAILY_GAMES[id.of]];
  const contest = await pastContest(context, contestId);
  if ('type' in contest) return contest;
  const gameOf = (player: string): Promise<{ history: History } | undefined> =>
    'race' in contestId
      ? openRaceAttempt(context, { ...contestId, player })
      : openAttempt(context, { ...contestId, player });
  const [own, winner] = await Promise.all([gameOf(viewer), entrantAt(context, contestId, 0)]);
  const whose =
    typeof by === 'number'
      ? await entrantAt(context, contestId, by)
      : by === 'own'
        ? { player: viewer }
        : undefined;
  const cards = {
    type: 'recording',
    order: contest.order,
    practice: contest.date,
    raced: id.of === 'race' || undefined,
    others: othersThan(
      id,
      { own: own !== undefined, winner: winner !== undefined },
      whose?.player === viewer,
    ),
  } as const;
  if (by === 'par') return { ...cards, history: playedOut(readDeal(kind, contest.order), contest.line) };
  const game = whose && (whose.player === viewer ? own : await gameOf(whose.player));
  return game
    ? { ...cards, ...whose, history: game.history }
    : { type: id.of === 'winner' ? 'no-winner' : 'gone' };
}

async function solutionRecording(
  context: Context,
  viewer: string,
  { player, number }: Extract<RecordingId, { number: number }>,
): Promise<Recording | Unwatchable> {
  if (viewer !== player) return { type: 'not-yours' };
  // Each slot's numbers start at random, so a number tells the slot.
  const games = await Promise.all(PUZZLE_SLOTS.map((slot) => openPuzzle(context, player, slot)));
  const game = games.find((each) => each?.facts.number === number);
  if (!game) return { type: 'gone' };
  const exercise = game.loaded.puzzle;
  if (!exercise.counted) return { type: 'unfinished' };
  return {
    type: 'recording',
    history: solutionShown(exercise, game.history.start, exercise.solution),
    order: '',
    exercise,
    others: [],
  };
}

async function dailySolution(
  context: Context,
  { server, date }: Extract<RecordingId, { date: string }>,
): Promise<Recording | Unwatchable> {
  const day = await pastContest(context, { server, date, kind: 'puzzle' });
  if ('type' in day) return day;
  const { puzzle: exercise, order, line } = day;
  if (!exercise) return { type: 'gone' };
  const history = solutionShown(exercise, readSetup(readDeal(exercise.kind, order), exercise), line);
  return { type: 'recording', history, order: '', exercise, others: [] };
}

/** A finished game, if this viewer may watch it. */
export function openRecording(
  context: Context,
  viewer: string,
  kind: GameKind,
  id: RecordingId,
): Promise<Recording | Unwatchable> {
  if ('server' in id && 'id' in id) return tableRecording(context, viewer, kind, id);
  if (id.of === 'solution') return solutionRecording(context, viewer, id);
  if (id.of === 'daily-solution') return dailySolution(context, id);
  return 'id' in id
    ? casualRecording(context, viewer, kind, id)
    : contestRecording(context, viewer, kind, id);
}
