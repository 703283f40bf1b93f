import { boardHandlers } from './board/handlers.ts';
import { casualHandlers } from './casual/handlers.ts';
import { coachHandlers } from './coach/handlers.ts';
import { dailyHandlers } from './daily/handlers.ts';
import { lessonHandlers } from './lesson/handlers.ts';
import { privacyHandlers } from './privacy/handlers.ts';
import { puzzleHandlers } from './puzzle/handlers.ts';
import { raceHandlers } from './race/handlers.ts';
import { replayHandlers } from './replay/handlers.ts';
import { rulesHandlers } from './rules/handlers.ts';
import { settingsHandlers } from './settings/handlers.ts';
import { setupHandlers } from './setup/handlers.ts';
import { standingsHandlers } from './standings/handlers.ts';
import type { Answer } from './answer.ts';
import { type Control, readControl } from './controls.ts';
import type { Handler, Handlers } from './handler.ts';
import { notOurs } from './phrasing/denials.ts';
import type { Visit } from './visit.ts';

const HANDLERS: Handlers<Control['type']> = {
  ...boardHandlers,
  ...casualHandlers,
  ...coachHandlers,
  ...dailyHandlers,
  ...lessonHandlers,
  ...privacyHandlers,
  ...puzzleHandlers,
  ...raceHandlers,
  ...replayHandlers,
  ...rulesHandlers,
  ...settingsHandlers,
  ...setupHandlers,
  ...standingsHandlers,
};

/** Hands a pressed control to the feature that it belongs to. */
export function dispatchControl(visit: Visit, id: string, value = ''): Answer | Promise<Answer> {
  const control = readControl(id);
  return control ? (HANDLERS[control.type] as Handler<Control>)(visit, control, value) : notOurs(visit.words);
}
