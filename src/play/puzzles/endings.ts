import { finishingMoves, lastMoment, moveByMove, movesOf, rewound, writeMoves } from '../../engine/index.ts';
import { DAY_SECONDS, type OwnEnding, unlessUnreadable, untilCommitted } from '../../store/index.ts';
import { openRecording, type Recording, type RecordingId } from '../coach/recordings.ts';
import type { Context } from '../context.ts';
import type { Facts } from '../modes/index.ts';
import { isPrivate } from '../referee.ts';
import type { Board } from '../visible-board.ts';

/** One more pushes out the oldest. */
const MOST_ENDINGS = 5;

/** A shared table is nobody's own game. */
function recordingOf(facts: Facts): RecordingId | undefined {
  if (facts.mode === 'casual') return { of: 'game', player: facts.player, id: facts.id };
  if (facts.mode === 'daily') return { of: 'attempt', server: facts.server, date: facts.date };
  return facts.mode === 'race'
    ? { of: 'race', server: facts.server, race: facts.race, by: 'own' }
    : undefined;
}

const originOf = ({ deal = 0, practice, raced }: Recording): OwnEnding['from'] =>
  practice === undefined ? { of: 'deal', deal } : { of: raced ? 'race' : 'daily', date: practice };

/**
 * Keeps the table after `at` moves of a reviewed game, with its stock gone, to be a puzzle from tomorrow on.
 * It goes by the game's recording, which a deal that is still secret does not have.
 */
export async function keepEnding(context: Context, player: string, board: Board, at: number): Promise<void> {
  const { store, solver, now } = context;
  const [id, { kind }] = [recordingOf(board.facts), board.view];
  const recording = id && (await openRecording(context, player, kind, id));
  if (!id || recording?.type !== 'recording') return;
  const history = rewound(recording.history, at);
  const job = await solver.winningLine(player, lastMoment(history).position);
  if (!job.ok || job.value.verdict !== 'win') return;
  const { moves } = job.value;
  const par = moveByMove(lastMoment(history), moves).findIndex(({ position }) => finishingMoves(position));
  if (par < 1) return;

  const ending: OwnEnding = {
    aim: 'win',
    kind,
    order: recording.order,
    setup: writeMoves(movesOf(history)),
    par,
    solution: writeMoves(moves.slice(0, par)),
    from: originOf(recording),
    isPrivate: board.terms.audience === 'player' || isPrivate(board),
    dueAt: now() + DAY_SECONDS * 1000,
  };
  await unlessUnreadable(
    untilCommitted(async () => {
      const puzzler = await store.puzzles.puzzler(player);
      const waiting = store.puzzles.waiting(puzzler);
      const others = waiting.endings.filter(({ order }) => order !== ending.order);
      return store.puzzles.save(puzzler, {
        waiting: { ...waiting, endings: [...others, ending].slice(-MOST_ENDINGS) },
      });
    }),
  );
  // The player has deleted their data meanwhile.
  if ((await openRecording(context, player, kind, id)).type === 'gone')
    await store.puzzles.forgetWaiting(player);
}
