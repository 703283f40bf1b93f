import { definitionOf } from '../src/discord/kit/definition.ts';
import { dailySetup } from './daily-setup.ts';
import { daily } from './daily.ts';
import { games } from './games.ts';
import { leaderboard } from './leaderboard.ts';
import { privacy } from './privacy.ts';
import { puzzle } from './puzzle.ts';
import { race } from './race.ts';
import { rules } from './rules.ts';
import { settings } from './settings.ts';
import { stats } from './stats.ts';

export const commands = [
  ...games,
  puzzle,
  daily,
  race,
  leaderboard,
  stats,
  rules,
  settings,
  privacy,
  dailySetup,
];

export const definitions = commands.map(definitionOf);
