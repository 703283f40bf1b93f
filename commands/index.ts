import { czarina } from './czarina.ts';
import { dailySetup } from './daily-setup.ts';
import { daily } from './daily.ts';
import { leaderboard } from './leaderboard.ts';
import { privacy } from './privacy.ts';
import { rules } from './rules.ts';
import { settings } from './settings.ts';
import { stats } from './stats.ts';
import { zerline } from './zerline.ts';

export const commands = [czarina, zerline, daily, leaderboard, stats, rules, settings, privacy, dailySetup];

export const definitions = commands.map(({ data }) => data.toJSON());
