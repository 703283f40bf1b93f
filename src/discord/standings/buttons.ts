import type { DailyKind } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { type Button, button } from '../components.ts';

/** Given a date rather than a period, it opens the right day however old its message is. */
export const standingsButton = (words: Words, kind: DailyKind | null, period: string): Button =>
  button(words.standings.buttons.standings, { type: 'leaders', kind, period, page: 0, player: null });

/** For managers, and so only for a private message. */
export const strikesButton = (words: Words, kind: DailyKind, date: string): Button =>
  button(words.standings.buttons.strikes, { type: 'strikes', kind, date, page: 0, inPlace: false });
