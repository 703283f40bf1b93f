import { type GameKind, readMoves } from '../../engine/index.ts';
import type { Settings } from '../../store/index.ts';
import { hasLesson, lessonStart, type LessonStep, stepsOf } from '../lessons.ts';
import type { Mode } from './mode.ts';

export interface LessonRef {
  readonly mode: 'lesson';
  readonly player: string;
  readonly kind: GameKind;
  /** How many steps are done. */
  readonly step: number;
}

export interface LessonFacts extends LessonRef {
  readonly steps: number;
  readonly next: LessonStep | undefined;
}

interface Loaded {
  readonly ref: LessonRef;
  readonly settings: Settings;
}

const nextStep = ({ ref }: Loaded): LessonStep | undefined => stepsOf(ref.kind)[ref.step];

/** A few set moves on a prepared table. Its ref holds all there is to it, so nothing is stored or counted. */
export const lesson: Mode<LessonRef, Loaded, LessonFacts> = {
  allows: {
    undo: 'never',
    draw: true,
    autoplay: false,
    advice: false,
    review: false,
    shortcuts: false,
    restart: false,
    redeal: false,
  },
  quitsAs: undefined,
  audience: 'player',
  secretUntil: () => undefined,

  start: ({ ref }) => lessonStart(ref.kind),
  settings: ({ settings }) => settings,
  facts: (loaded) => ({ ...loaded.ref, steps: stepsOf(loaded.ref.kind).length, next: nextStep(loaded) }),
  expected(loaded) {
    const step = nextStep(loaded);
    return step && readMoves(step.move.replaceAll(',', ' '));
  },
  closed: (loaded) => (nextStep(loaded) ? undefined : 'finished'),

  progress({ ref: { kind, step } }) {
    const made = stepsOf(kind).slice(0, step);
    return { revision: step, presses: made.map(({ move }) => move).join(' '), cursor: step, assisted: false };
  },

  async read({ store }, ref) {
    if (!hasLesson(ref.kind) || ref.step > stepsOf(ref.kind).length) return undefined;
    return { ref, settings: (await store.players.profile(ref.player)).settings };
  },

  write: (_, loaded, { history }) =>
    Promise.resolve({ ...loaded, ref: { ...loaded.ref, step: history.cursor } }),
};
