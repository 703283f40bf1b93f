import type { Context } from '../context.ts';
import { Adviser } from './adviser.ts';

export type { Hint } from '../../solver/index.ts';
export type { Advised, Reviewed, TurningPoint } from './adviser.ts';

export interface CoachPlay {
  readonly adviser: Adviser;
}

export const createCoachPlay = (context: Context): CoachPlay => ({ adviser: new Adviser(context) });
