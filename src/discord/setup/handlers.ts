import type { Handlers } from '../handler.ts';
import { chooseZone, postNow, toggle } from './changes.ts';
import type { SETUP_CONTROLS } from './controls.ts';

export const setupHandlers: Handlers<keyof typeof SETUP_CONTROLS> = {
  toggle,
  'zone-with': chooseZone,
  zone: chooseZone,
  'post-now': postNow,
};
