import { type GameKind, type History, historyOf, type Position, readMoves } from '../../engine/index.ts';
import { readDeal, readSetup } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { pastDay, type Unavailable } from '../daily/days.ts';
import { winnerOf } from '../daily/leaderboards.ts';
import { type CasualGame, openCasual } from '../modes/casual.ts';
import { openAttempt } from '../modes/daily.ts';
import { openPuzzle } from '../modes/puzzle.ts';
import type { Task } from '../puzzles/task.ts';
import { pastRace, type RacedBy, racersGame } from '../race/recordings.ts';
import { isFinished } from '../visible-board.ts';

/** A game that can be replayed. `rival` is the game that the named one challenged. */
export type RecordingId =
  | { readonly of: 'solution'; readonly player: string; readonly number: number }
  | { readonly of: 'daily-solution'; readonly server: string; readonly date: string }
  | { readonly of: 'race'; readonly server: string; readonly race: string; readonly by: RacedBy }
  | { readonly of: 'game' | 'rival'; readonly player: string; readonly id: string }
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
  readonly task?: Task;
  /** Other games on these cards that the viewer may watch. */
  readonly others: readonly RecordingId[];
}

export type Unwatchable = Unavailable | { readonly type: 'unfinished' | 'not-yours' | 'no-winner' };

const playedOut = (start: Position, line: string): History =>
  historyOf(
    start,
    readMoves(line).map((move) => ({ chosen: [move], automatic: [] })),
  );

function recorded({ kept, history }: CasualGame, others: RecordingId[]): Recording {
  const { order, deal, practice, raced } = kept.game.value;
  return { type: 'recording', history, order, deal, practice, raced, player: kept.player, others };
}

async function casualRecording(
  context: Context,
  viewer: string,
  kind: GameKind,
  id: Extract<RecordingId, { id: string }>,
): Promise<Recording | Unwatchable> {
  const game = await openCasual(context, id.player, id.id);
  if (game?.history.start.kind !== kind) return { type: 'gone' };
  const { rival } = game.facts;
  if (viewer !== id.player && viewer !== rival?.player) return { type: 'not-yours' };
  const challenged = rival?.id === undefined ? undefined : await openCasual(context, rival.player, rival.id);
  if (id.of === 'rival' && !challenged) return { type: 'gone' };
  const areBothOver = challenged !== undefined && isFinished(challenged) && isFinished(game);
  if (id.of === 'rival')
    return areBothOver ? recorded(challenged, [{ ...id, of: 'game' }]) : { type: 'unfinished' };
  if (areBothOver) return recorded(game, [{ ...id, of: 'rival' }]);
  if (!isFinished(game)) return { type: 'unfinished' };
  return viewer === id.player ? recorded(game, []) : { type: 'not-yours' };
}

async function dailyRecording(
  context: Context,
  viewer: string,
  kind: GameKind,
  id: Extract<RecordingId, { of: 'attempt' | 'par' | 'winner' }>,
): Promise<Recording | Unwatchable> {
  const dayId = { server: id.server, date: id.date, kind };
  const day = await pastDay(context, dayId);
  if ('type' in day) return day;
  const [winner, own] = await Promise.all([
    winnerOf(context, dayId),
    openAttempt(context, { ...dayId, player: viewer }),
  ]);
  const kinds = [
    ...(own ? ['attempt' as const] : []),
    'par' as const,
    ...(winner ? ['winner' as const] : []),
  ];
  const others = kinds.filter((of) => of !== id.of).map((of) => ({ ...id, of }));
  const cards = { type: 'recording', order: day.order, practice: id.date, others } as const;
  if (id.of === 'par') return { ...cards, history: playedOut(readDeal(kind, day.order), day.line) };
  if (id.of === 'attempt') return own ? { ...cards, history: own.history, player: viewer } : { type: 'gone' };
  const won = winner && (await openAttempt(context, { ...dayId, player: winner.player }));
  return won ? { ...cards, history: won.history, ...winner } : { type: 'no-winner' };
}

async function raceRecording(
  context: Context,
  viewer: string,
  kind: GameKind,
  id: Extract<RecordingId, { of: 'race' }>,
): Promise<Recording | Unwatchable> {
  const race = await pastRace(context, id, kind);
  if ('type' in race) return race;
  const cards = { type: 'recording', order: race.order, practice: race.date, raced: true } as const;
  const own = await racersGame(context, race, viewer, 'own');
  const mine = own ? [{ ...id, by: 'own' as const }] : [];
  if (id.by === 'par') {
    // Par line needs a button to take its place, or a second tap would land on Play on.
    const first = own ? undefined : await racersGame(context, race, viewer, 0);
    const others = first ? [{ ...id, by: 0 }] : mine;
    return { ...cards, history: playedOut(readDeal(kind, race.order), race.line), others };
  }
  const game = id.by === 'own' ? own : await racersGame(context, race, viewer, id.by);
  if (!game) return { type: 'gone' };
  return { ...cards, ...game, others: [...(game.player === viewer ? [] : mine), { ...id, by: 'par' }] };
}

async function solutionRecording(
  context: Context,
  viewer: string,
  { player, number }: Extract<RecordingId, { number: number }>,
): Promise<Recording | Unwatchable> {
  if (viewer !== player) return { type: 'not-yours' };
  const game = await openPuzzle(context, player);
  if (game?.facts.number !== number) return { type: 'gone' };
  const task = game.kept.puzzle.value;
  if (!task.counted) return { type: 'unfinished' };
  return {
    type: 'recording',
    history: playedOut(game.history.start, task.solution),
    order: '',
    task,
    others: [],
  };
}

async function dailySolution(
  context: Context,
  { server, date }: Extract<RecordingId, { date: string }>,
): Promise<Recording | Unwatchable> {
  const day = await pastDay(context, { server, date, kind: 'puzzle' });
  if ('type' in day) return day;
  const { puzzle: task, order, line } = day;
  if (!task) return { type: 'gone' };
  const history = playedOut(readSetup(readDeal(task.kind, order), task), line);
  return { type: 'recording', history, order: '', task, others: [] };
}

/** A finished game, if this viewer may watch it. */
export function openRecording(
  context: Context,
  viewer: string,
  kind: GameKind,
  id: RecordingId,
): Promise<Recording | Unwatchable> {
  if (id.of === 'solution') return solutionRecording(context, viewer, id);
  if (id.of === 'daily-solution') return dailySolution(context, id);
  if (id.of === 'race') return raceRecording(context, viewer, kind, id);
  return 'id' in id ? casualRecording(context, viewer, kind, id) : dailyRecording(context, viewer, kind, id);
}
