import type { Handlers } from '../handler.ts';
import type { CASUAL_CONTROLS } from './controls.ts';
import { onOwnBoard } from '../board/owner.ts';
import { confirmStart, redeal, startGame } from './starting.ts';

export const casualHandlers: Handlers<keyof typeof CASUAL_CONTROLS> = {
  start: (visit, control) => startGame(visit, control, control.visibility),
  confirm: confirmStart,
  redeal: onOwnBoard(redeal),
};
