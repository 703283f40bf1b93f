import { type GameKind, RULES } from '../../engine/index.ts';
import { hasLesson } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { type Button, button } from '../components.ts';

export const learnButton = (words: Words, kind: GameKind, label = words.lesson.buttons.learn): Button =>
  button(label, { type: 'lesson', kind }, 'blue');

/** A button that names its game, for each of these that has a lesson. */
export const lessonButtons = (words: Words, kinds: readonly GameKind[]): Button[] =>
  kinds
    .filter(hasLesson)
    .map((kind) => learnButton(words, kind, words.lesson.buttons.learnGame({ game: RULES[kind].name })));
