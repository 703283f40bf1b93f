import { boardFeature } from '../board/controls.ts';
import type { AnyControl } from '../kit/control.ts';
import type { Feature } from '../kit/feature.ts';
import type { Job } from '../kit/job.ts';
import type { Presentations } from '../kit/presentation.ts';
import { casualFeature } from './casual.ts';
import { coachFeature } from './coach/index.ts';
import { dailyFeature } from './daily/index.ts';
import { learnFeature } from './learn.ts';
import { privacyFeature } from './privacy.ts';
import { puzzleFeature } from './puzzle.ts';
import { raceFeature } from './race/index.ts';
import { replayFeature } from './replay.ts';
import { rolesFeature } from './roles/index.ts';
import { settingsFeature } from './settings.ts';
import { setupFeature } from './setup/index.ts';
import { shareFeature } from './share.ts';
import { standingsFeature } from './standings/index.ts';
import { startFeature } from './start.ts';
import { togetherFeature } from './together.ts';

export const FEATURES: readonly Feature[] = [
  boardFeature,
  startFeature,
  learnFeature,
  replayFeature,
  coachFeature,
  shareFeature,
  casualFeature,
  puzzleFeature,
  standingsFeature,
  rolesFeature,
  dailyFeature,
  raceFeature,
  togetherFeature,
  setupFeature,
  settingsFeature,
  privacyFeature,
];

/** Every declared control, by its name. */
export const CONTROLS: ReadonlyMap<string, AnyControl> = new Map(
  FEATURES.flatMap(({ controls = [] }) => controls.map((each) => [each.name, each])),
);

export const JOBS: readonly Job[] = FEATURES.flatMap(({ jobs = [] }) => jobs);

export const PRESENTATIONS = Object.fromEntries(
  FEATURES.flatMap(({ presentations = {} }) => Object.entries(presentations)),
) as Presentations;
