import type { Handlers } from '../handler.ts';
import type { SETTINGS_CONTROLS } from './controls.ts';
import { acceptEager } from './eager-offer.ts';
import { chooseLanguage, prefer } from './panel.ts';

export const settingsHandlers: Handlers<keyof typeof SETTINGS_CONTROLS> = {
  prefer: (visit, { preference }) => prefer(visit, preference),
  eager: acceptEager,
  language: (visit, _, value) => chooseLanguage(visit, value),
};
