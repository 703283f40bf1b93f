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
 * Model-translated. Stock: pioche; waste: défausse; pile: pile; foundation: fondation; reserve: réserve; base rank:
 * base; suit: famille; send home: monter; deal: donne; draw: piocher; move: coup; par: par; daily: défi du jour;
 * challenge: duel; puzzle: énigme; race: course; standings: classement; streak: série; review: bilan; replay: revoir;
 * hint: indice; board: plateau.
 */
export const fr: Catalogue = {
  games: games.fr,
  rules: rules.fr,
  picture: picture.fr,
  cards: cards.fr,
  moves: moves.fr,
  shortcuts: shortcuts.fr,
  table: table.fr,
  refusals: refusals.fr,
  failures: failures.fr,
  options: options.fr,
  results: results.fr,
  board: board.fr,
  casual: casual.fr,
  coach: coach.fr,
  replay: replay.fr,
  puzzle: puzzle.fr,
  aims: aims.fr,
  lesson: lesson.fr,
  daily: daily.fr,
  dailyPuzzle: dailyPuzzle.fr,
  race: race.fr,
  together: together.fr,
  standings: standings.fr,
  setup: setup.fr,
  settings: settings.fr,
  stats: stats.fr,
  privacy: privacy.fr,
};
