import type { Handlers } from '../handler.ts';
import type { STANDINGS_CONTROLS } from './controls.ts';
import { choosePeriod, turnLeaderboard } from './leaderboard.ts';
import { askStrike, showStrikes, strike } from './strikes.ts';

export const standingsHandlers: Handlers<keyof typeof STANDINGS_CONTROLS> = {
  leaders: turnLeaderboard,
  period: choosePeriod,
  strikes: showStrikes,
  'ask-strike': askStrike,
  strike,
};
