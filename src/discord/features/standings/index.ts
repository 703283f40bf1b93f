import type { Feature } from '../../kit/feature.ts';
import { choosePeriod, leaders } from './leaderboard.ts';
import { askStrike, strike, strikes } from './strikes.ts';

export const standingsFeature: Feature = { controls: [leaders, choosePeriod, strikes, askStrike, strike] };
