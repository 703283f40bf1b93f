import * as aims from './parts/aims.ts';
import * as board from './parts/board.ts';
import * as cards from './parts/cards.ts';
import * as casual from './parts/casual.ts';
import * as coach from './parts/coach.ts';
import * as daily from './parts/daily.ts';
import * as dailyPuzzle from './parts/dailyPuzzle.ts';
import * as failures from './parts/failures.ts';
import * as games from './parts/games.ts';
import * as lesson from './parts/lesson.ts';
import * as moves from './parts/moves.ts';
import * as options from './parts/options.ts';
import * as picture from './parts/picture.ts';
import * as privacy from './parts/privacy.ts';
import * as puzzle from './parts/puzzle.ts';
import * as race from './parts/race.ts';
import * as refusals from './parts/refusals.ts';
import * as replay from './parts/replay.ts';
import * as results from './parts/results.ts';
import * as rules from './parts/rules.ts';
import * as settings from './parts/settings.ts';
import * as setup from './parts/setup.ts';
import * as shortcuts from './parts/shortcuts.ts';
import * as standings from './parts/standings.ts';
import * as stats from './parts/stats.ts';
import * as together from './parts/together.ts';
import * as table from './parts/table.ts';

/** The source of every catalogue: it decides which messages there are, and their arguments. */
export const en = {
  games: games.en,
  rules: rules.en,
  picture: picture.en,
  cards: cards.en,
  moves: moves.en,
  shortcuts: shortcuts.en,
  table: table.en,
  refusals: refusals.en,
  failures: failures.en,
  options: options.en,
  results: results.en,
  board: board.en,
  casual: casual.en,
  coach: coach.en,
  replay: replay.en,
  puzzle: puzzle.en,
  aims: aims.en,
  lesson: lesson.en,
  daily: daily.en,
  dailyPuzzle: dailyPuzzle.en,
  race: race.en,
  together: together.en,
  standings: standings.en,
  setup: setup.en,
  settings: settings.en,
  stats: stats.en,
  privacy: privacy.en,
} as const;
