import { kind } from '../control-fields.ts';

export const LESSON_CONTROLS = { lesson: { kind } };
