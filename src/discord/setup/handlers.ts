import type { Handlers } from '../handler.ts';
import type { SETUP_CONTROLS } from './controls.ts';
import { chooseZone, toggle } from './panel.ts';

export const setupHandlers: Handlers<keyof typeof SETUP_CONTROLS> = {
  toggle,
  zone: chooseZone,
};
