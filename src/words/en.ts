import { board } from './en/board.ts';
import { cards } from './en/cards.ts';
import { casual } from './en/casual.ts';
import { coach } from './en/coach.ts';
import { daily } from './en/daily.ts';
import { dailyPuzzle } from './en/daily-puzzle.ts';
import { failures } from './en/failures.ts';
import { games } from './en/games.ts';
import { lesson } from './en/lesson.ts';
import { moves } from './en/moves.ts';
import { options } from './en/options.ts';
import { picture } from './en/picture.ts';
import { privacy } from './en/privacy.ts';
import { puzzle } from './en/puzzle.ts';
import { race } from './en/race.ts';
import { refusals } from './en/refusals.ts';
import { replay } from './en/replay.ts';
import { results } from './en/results.ts';
import { rules } from './en/rules.ts';
import { settings } from './en/settings.ts';
import { setup } from './en/setup.ts';
import { shortcuts } from './en/shortcuts.ts';
import { standings } from './en/standings.ts';
import { stats } from './en/stats.ts';
import { table } from './en/table.ts';

export const en = {
  games,
  rules,
  picture,
  cards,
  moves,
  shortcuts,
  table,
  refusals,
  failures,
  options,
  results,
  board,
  casual,
  coach,
  replay,
  puzzle,
  lesson,
  daily,
  dailyPuzzle,
  race,
  standings,
  setup,
  settings,
  stats,
  privacy,
} as const;
