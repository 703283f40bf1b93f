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
import type { Catalogue } from './catalogue.ts';

/**
 * Model-translated. Stock: колода; waste: сброс; pile: стопка; foundation and home: дом; reserve: резерв; base:
 * базовая карта; deal: расклад; draw: взять; move: ход; shortcut: комбо; autoplay: автосбор; par: эталон; daily:
 * игра дня; puzzle: задача; race: турнир; standings: рейтинг; streak: серия; review: разбор; replay: запись; hint:
 * совет; board: стол. Cards arrive in the nominative, and no word shows a player’s gender.
 */
export const ru: Catalogue = {
  games: games.ru,
  rules: rules.ru,
  picture: picture.ru,
  cards: cards.ru,
  moves: moves.ru,
  shortcuts: shortcuts.ru,
  table: table.ru,
  refusals: refusals.ru,
  failures: failures.ru,
  options: options.ru,
  results: results.ru,
  board: board.ru,
  casual: casual.ru,
  coach: coach.ru,
  replay: replay.ru,
  puzzle: puzzle.ru,
  aims: aims.ru,
  lesson: lesson.ru,
  daily: daily.ru,
  dailyPuzzle: dailyPuzzle.ru,
  race: race.ru,
  together: together.ru,
  standings: standings.ru,
  setup: setup.ru,
  settings: settings.ru,
  stats: stats.ru,
  privacy: privacy.ru,
};
