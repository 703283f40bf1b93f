import { type GameKind, RULES } from '../../engine/index.ts';
import type { Words } from '../../words/index.ts';
import { starting } from '../casual/buttons.ts';
import { type Button, button } from '../components.ts';

export const dailyButton = (
  words: Words,
  kind: GameKind,
  label = words.daily.buttons.play({ game: RULES[kind].name }),
): Button => button(label, { type: 'daily', kind }, 'green');

export const practiceButton = (words: Words, server: string, kind: GameKind, date: string): Button =>
  button(words.daily.buttons.practice, starting(kind, { type: 'practice', server, date, moves: 0 }));

/** What a past daily offers. Until its last hour is over, they say when they open. */
export function afterDailyButtons(words: Words, server: string, kind: GameKind, date: string): Button[] {
  return [
    button(words.replay.buttons.line, { type: 'line', kind, date }),
    practiceButton(words, server, kind, date),
  ];
}
