import { type GameKind, RULES } from '../engine/index.ts';
import { type Button, button } from './components.ts';

// Buttons that anyone may press, and that several kinds of message carry.

export const playButton = (kind: GameKind, label = `Play ${RULES[kind].name}`): Button =>
  button(label, { type: 'start', kind, request: { type: 'usual' }, visibility: 'usual' }, 'green');

export const dailyButton = (kind: GameKind, label = `Play ${RULES[kind].name}`): Button =>
  button(label, { type: 'daily', kind }, 'green');

/** Given a date rather than a period, it opens the right day however old its message is. */
export const standingsButton = (kind: GameKind | null, period: string): Button =>
  button('Standings', { type: 'leaders', kind, period, page: 0, player: null });

export function practiceButton(server: string, kind: GameKind, date: string): Button {
  const request = { type: 'practice', server, date, moves: 0 } as const;
  return button('Practice', { type: 'start', kind, request, visibility: 'same' });
}

/** What a past daily offers. Until its last hour is over, they say when they open. */
export function afterDailyButtons(server: string, kind: GameKind, date: string): Button[] {
  return [button('Winning line', { type: 'line', kind, date }), practiceButton(server, kind, date)];
}
