import type { Context } from '../context.ts';
import { Accuracies } from './accuracy.ts';
import { Adviser } from './adviser.ts';
import { Replays } from './replays.ts';
import { Reviewer } from './reviewer.ts';

export type { Fault, Hint, Summary } from '../../solver/index.ts';
export type { Trend } from './accuracy.ts';
export type { Advised } from './adviser.ts';
export type { Frame } from './replays.ts';
export type { RecordingId, Unwatchable } from './recordings.ts';
export type { Finding, Particulars, Review } from './reviewer.ts';

export interface CoachPlay {
  readonly accuracies: Accuracies;
  readonly adviser: Adviser;
  readonly reviewer: Reviewer;
  readonly replays: Replays;
}

export const createCoachPlay = (context: Context): CoachPlay => ({
  accuracies: new Accuracies(context),
  adviser: new Adviser(context),
  reviewer: new Reviewer(context),
  replays: new Replays(context),
});
