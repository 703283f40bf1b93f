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

interface Kept {
  readonly ref: LessonRef;
  readonly settings: Settings;
}

const nextStep = ({ ref }: Kept): LessonStep | undefined => stepsOf(ref.kind)[ref.step];

/** A few set moves on a prepared table. Its ref holds all there is to it, so nothing is stored or counted. */
export const lesson: Mode<LessonRef, Kept, LessonFacts> = {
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
  facts: (kept) => ({ ...kept.ref, steps: stepsOf(kept.ref.kind).length, next: nextStep(kept) }),
  expected(kept) {
    const step = nextStep(kept);
    return step && readMoves(step.move.replaceAll(',', ' '));
  },
  closed: (kept) => (nextStep(kept) ? undefined : 'finished'),

  progress({ ref: { kind, step } }) {
    const made = stepsOf(kind).slice(0, step);
    return { revision: step, presses: made.map(({ move }) => move).join(' '), cursor: step, assisted: false };
  },

  async read({ store }, ref) {
    if (!hasLesson(ref.kind) || ref.step > stepsOf(ref.kind).length) return undefined;
    return { ref, settings: (await store.players.profile(ref.player)).settings };
  },

  write: (_, kept, { history }) => Promise.resolve({ ...kept, ref: { ...kept.ref, step: history.cursor } }),
};
