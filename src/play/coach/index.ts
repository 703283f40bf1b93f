import type { Context } from '../context.ts';
import { Adviser } from './adviser.ts';
import { Projector } from './projector.ts';
import { Reviewer } from './reviewer.ts';

export type { Hint, Summary } from '../../solver/index.ts';
export type { Advised } from './adviser.ts';
export type { Frame } from './projector.ts';
export type { RecordingId, Unwatchable } from './recordings.ts';
export type { Finding, Review } from './reviewer.ts';

export interface CoachPlay {
  readonly adviser: Adviser;
  readonly reviewer: Reviewer;
  readonly projector: Projector;
}

export const createCoachPlay = (context: Context): CoachPlay => ({
  adviser: new Adviser(context),
  reviewer: new Reviewer(context),
  projector: new Projector(context),
});
