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
 * Model-translated, for both Spain and Latin America. Stock: mazo; waste: descarte; pile: pila; foundation: base;
 * reserve: reserva; base rank: valor inicial; send home: subir; deal: reparto; draw: robar; move: jugada; par: par;
 * daily: reto diario; challenge: duelo; puzzle: puzle; race: carrera; standings: ranking; streak: racha; review:
 * análisis; replay: repetición; hint: pista; board: tablero.
 */
export const es: Catalogue = {
  games: games.es,
  rules: rules.es,
  picture: picture.es,
  cards: cards.es,
  moves: moves.es,
  shortcuts: shortcuts.es,
  table: table.es,
  refusals: refusals.es,
  failures: failures.es,
  options: options.es,
  results: results.es,
  board: board.es,
  casual: casual.es,
  coach: coach.es,
  replay: replay.es,
  puzzle: puzzle.es,
  aims: aims.es,
  lesson: lesson.es,
  daily: daily.es,
  dailyPuzzle: dailyPuzzle.es,
  race: race.es,
  together: together.es,
  standings: standings.es,
  setup: setup.es,
  settings: settings.es,
  stats: stats.es,
  privacy: privacy.es,
};
