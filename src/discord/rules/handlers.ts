import type { Handlers } from '../handler.ts';
import type { RULES_CONTROLS } from './controls.ts';
import { showRules } from './guide.ts';

export const rulesHandlers: Handlers<keyof typeof RULES_CONTROLS> = {
  rules: (visit, { kind, inPlace }) => showRules(visit, kind, inPlace),
};
