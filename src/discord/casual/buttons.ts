import { type GameKind, RULES } from '../../engine/index.ts';
import type { DealRequest } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { type Button, button } from '../components.ts';
import type { Control } from '../controls.ts';

/** Starts a game that is private if the pressed message is. */
export const starting = (kind: GameKind, request: DealRequest): Control => ({
  type: 'start',
  kind,
  request,
  visibility: 'same',
});

export function playButton(
  words: Words,
  kind: GameKind,
  label = words.casual.buttons.play({ game: RULES[kind].name }),
): Button {
  return button(label, { type: 'start', kind, request: { type: 'usual' }, visibility: 'usual' }, 'green');
}
