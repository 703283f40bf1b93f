import { BOARD_CONTROLS } from './board/controls.ts';
import { CASUAL_CONTROLS } from './casual/controls.ts';
import { COACH_CONTROLS } from './coach/controls.ts';
import { DAILY_CONTROLS } from './daily/controls.ts';
import { LESSON_CONTROLS } from './lesson/controls.ts';
import { PRIVACY_CONTROLS } from './privacy/controls.ts';
import { PUZZLE_CONTROLS } from './puzzle/controls.ts';
import { RACE_CONTROLS } from './race/controls.ts';
import { REPLAY_CONTROLS } from './replay/controls.ts';
import { RULES_CONTROLS } from './rules/controls.ts';
import { SETTINGS_CONTROLS } from './settings/controls.ts';
import { SETUP_CONTROLS } from './setup/controls.ts';
import { STANDINGS_CONTROLS } from './standings/controls.ts';
import { tagged, type Tagged } from './control-fields.ts';

// Buttons outlive releases. Add shapes freely, but never change or reorder one that has been posted.

const VERSION = '1:';

const SHAPES = {
  ...BOARD_CONTROLS,
  ...CASUAL_CONTROLS,
  ...COACH_CONTROLS,
  ...DAILY_CONTROLS,
  ...LESSON_CONTROLS,
  ...PRIVACY_CONTROLS,
  ...PUZZLE_CONTROLS,
  ...RACE_CONTROLS,
  ...REPLAY_CONTROLS,
  ...RULES_CONTROLS,
  ...SETTINGS_CONTROLS,
  ...SETUP_CONTROLS,
  ...STANDINGS_CONTROLS,
};

export type Control = Tagged<'type', typeof SHAPES>;
export type ControlOf<Type extends Control['type']> = Extract<Control, { type: Type }>;

const control = tagged('type', ':', SHAPES);

export const writeControl = (value: Control): string => VERSION + control.write(value);

/** Undefined for an id that we did not write. What it says must still be checked against the store. */
export function readControl(id: string): Control | undefined {
  return id.startsWith(VERSION) ? control.read(id.slice(VERSION.length)) : undefined;
}
