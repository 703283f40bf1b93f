import { flag, kind } from '../control-fields.ts';

export const RULES_CONTROLS = { rules: { kind, inPlace: flag } };
