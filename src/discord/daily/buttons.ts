import type { GameKind } from '../../engine/index.ts';
import { type DailyKind, gameOf } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { starting } from '../casual/buttons.ts';
import { type Button, button } from '../components.ts';
import { puzzleButton } from '../puzzle/buttons.ts';
import { named } from './kinds.ts';

export const dailyButton = (
  words: Words,
  kind: DailyKind,
  label = words.daily.buttons.play(named(kind)),
): Button => button(label, { type: 'daily', kind }, 'green');

const practiceButton = (words: Words, server: string, kind: GameKind, date: string): Button =>
  button(words.daily.buttons.practice, starting(kind, { type: 'practice', server, date, moves: 0 }));

export const solutionButton = (words: Words, server: string, date: string): Button =>
  button(words.replay.buttons['daily-solution'], {
    type: 'replay',
    kind: gameOf({ kind: 'puzzle', date }),
    recording: { of: 'daily-solution', server, date },
    at: 1,
  });

/** What a past daily offers. Until its last hour is over, they say when they open. */
export function afterDailyButtons(words: Words, server: string, kind: DailyKind, date: string): Button[] {
  if (kind === 'puzzle') return [solutionButton(words, server, date), puzzleButton(words)];
  return [
    button(words.replay.buttons.line, { type: 'line', kind, date }),
    practiceButton(words, server, kind, date),
  ];
}
