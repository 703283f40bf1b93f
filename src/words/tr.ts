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
 * Model-translated. Stock: deste; waste: ıskarta; pile: sütun; foundation and home: yuva; reserve: yedek; base rank:
 * taban; suit: tür; deal: el; draw: çek; move: hamle; par: hedef; daily: günlük oyun; puzzle: bulmaca; race: yarış;
 * standings: sıralama; streak: seri; review: analiz; replay: tekrar, izle; hint: ipucu; board: masa.
 *
 * A suffix depends on the sound before it, so it goes on a noun after an argument ("{card} kartını"). No line begins
 * with an ordinal ("3. sütun"), which Discord would take for a list.
 */
export const tr: Catalogue = {
  games: games.tr,
  rules: rules.tr,
  picture: picture.tr,
  cards: cards.tr,
  moves: moves.tr,
  shortcuts: shortcuts.tr,
  table: table.tr,
  refusals: refusals.tr,
  failures: failures.tr,
  options: options.tr,
  results: results.tr,
  board: board.tr,
  casual: casual.tr,
  coach: coach.tr,
  replay: replay.tr,
  puzzle: puzzle.tr,
  aims: aims.tr,
  lesson: lesson.tr,
  daily: daily.tr,
  dailyPuzzle: dailyPuzzle.tr,
  race: race.tr,
  together: together.tr,
  standings: standings.tr,
  setup: setup.tr,
  settings: settings.tr,
  stats: stats.tr,
  privacy: privacy.tr,
};
