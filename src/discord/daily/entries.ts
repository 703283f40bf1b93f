import type { APISectionComponent } from 'discord.js';
import type { Entry } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { type Button, button, textWithButton } from '../components.ts';
import { dotted, lines } from '../markup.ts';
import { resultText } from '../phrasing/results.ts';
import { named } from './kinds.ts';

function entryText(words: Words, { kind, state, result, place, entrants }: Entry): string {
  const { panel, players } = words.daily;
  if (state === 'unreadable') return panel.unreadable;
  if (!result)
    return dotted(
      state === 'spent' ? panel.spent : panel.notPlayed,
      entrants > 0 && players({ count: entrants }),
    );
  if (result.struck) return panel.struck;
  if (result.unplayed) return panel.opened;
  if (place === undefined) return resultText(words, kind, result);
  return (state === 'playing' ? panel.playing : panel.finished)({
    result: resultText(words, kind, result),
    place,
    entrants,
  });
}

/** Each names its date, because the panel may be pressed after the day has turned. */
function entryButton(words: Words, { kind, date, state }: Entry, isToday: boolean): Button {
  const { buttons } = words.daily;
  if (state === 'playing') return button(buttons.continue, { type: 'day', kind, date }, 'green');
  if (!isToday || state === 'over') return button(buttons.open, { type: 'day', kind, date });
  return button(buttons.play(named(kind)), { type: 'enter', kind, date }, 'green');
}

/** Where a player stands in one daily, beside the way into it. */
export const entrySection = (
  words: Words,
  title: string,
  entry: Entry,
  isToday: boolean,
): APISectionComponent =>
  textWithButton(lines(`**${title}**`, entryText(words, entry)), entryButton(words, entry, isToday));
