import {
  type GameKind,
  isWon,
  lastMoment,
  movesOf,
  rewound,
  type Step,
  type View,
  viewOf,
} from '../../engine/index.ts';
import type { Job, WayBack } from '../../solver/index.ts';
import type { Context } from '../context.ts';
import type { Presser } from '../presser.ts';
import { type Pursuit, pursuitOf } from '../puzzles/exercise.ts';
import { atRevision, type Outcome, type Shown } from '../referee.ts';
import { isFinished } from '../visible-board.ts';
import { openRecording, type Recording, type RecordingId, type Unwatchable } from './recordings.ts';

/** One table of a replay. Like a board, it holds no stock. */
export interface Frame extends Omit<Recording, 'type' | 'history' | 'order' | 'exercise'> {
  readonly type: 'frame';
  readonly view: View;
  /** How many moves lead here, of how many. */
  readonly at: number;
  readonly length: number;
  /** The last of them. */
  readonly step: Step | undefined;
  readonly pursuit: Pursuit | undefined;
}

/** A finished game that this presser may watch. A daily's are for its server and a race's for its channel, whatever an id says. */
export async function recordingFor(
  context: Context,
  by: Presser,
  kind: GameKind,
  id: RecordingId,
): Promise<Recording | Unwatchable> {
  if ('server' in id && id.server !== by.server) return { type: 'elsewhere' };
  const race = id.of === 'race' ? await context.store.races.find(id) : undefined;
  return race && race.channel !== by.channel
    ? { type: 'elsewhere' }
    : openRecording(context, by.player, kind, id);
}

/** Shows any table of a finished game. */
export class Replays {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** A late point from which a game that was lost could still be won. */
  async wayBack(by: Presser, shown: Shown): Promise<Outcome<{ found: Job<WayBack> }>> {
    const outcome = await atRevision(this.#context, by, shown, (game) => {
      if (game.secretUntil !== undefined) return { kind: 'locked', until: game.secretUntil };
      const isLost = isFinished(game) && !isWon(lastMoment(game.history).position);
      return game.terms.allows.review && isLost ? undefined : { kind: 'not-now' };
    });
    if (outcome.type !== 'done') return outcome;
    const { history } = outcome.game;
    return {
      ...outcome,
      found: await this.#context.solver.wayBack(by.player, history.start, movesOf(history)),
    };
  }

  async frame(by: Presser, kind: GameKind, id: RecordingId, moves: number): Promise<Frame | Unwatchable> {
    const recording = await recordingFor(this.#context, by, kind, id);
    if (recording.type !== 'recording') return recording;
    const { history, deal, practice, raced, player, name, others, exercise } = recording;
    const shown = rewound(history, moves);
    const pursuit = exercise && pursuitOf(exercise, shown);
    const { position, steps, automatic, moves: at } = lastMoment(shown);
    const [length, step] = [lastMoment(history).moves, automatic.at(-1) ?? steps.at(-1)];
    return {
      type: 'frame',
      view: viewOf(position),
      at,
      length,
      step,
      pursuit,
      deal,
      practice,
      raced,
      player,
      name,
      others,
    };
  }
}
