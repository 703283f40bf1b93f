import type { Handlers } from '../handler.ts';
import type { PRIVACY_CONTROLS } from './controls.ts';
import { privacyStep } from './panel.ts';

export const privacyHandlers: Handlers<keyof typeof PRIVACY_CONTROLS> = {
  privacy: (visit, { step }) => privacyStep(visit, step),
};
