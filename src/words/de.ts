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
 * Model-translated. Stock: Talon; waste: Ablage; pile: Stapel; foundation: Zielstapel; reserve: Reserve; base rank:
 * Startwert; send home: ins Ziel; deal: Spiel; a game played: Partie; draw: ziehen; move: Zug; par: Par; daily:
 * Tagesspiel; challenge: Duell; puzzle: Rätsel; race: Rennen; standings: Rangliste; streak: Serie; review: Analyse;
 * replay: Replay; hint: Tipp; board: Spielfeld.
 */
export const de: Catalogue = {
  games: games.de,
  rules: rules.de,
  picture: picture.de,
  cards: cards.de,
  moves: moves.de,
  shortcuts: shortcuts.de,
  table: table.de,
  refusals: refusals.de,
  failures: failures.de,
  options: options.de,
  results: results.de,
  board: board.de,
  casual: casual.de,
  coach: coach.de,
  replay: replay.de,
  puzzle: puzzle.de,
  aims: aims.de,
  lesson: lesson.de,
  daily: daily.de,
  dailyPuzzle: dailyPuzzle.de,
  race: race.de,
  together: together.de,
  standings: standings.de,
  setup: setup.de,
  settings: settings.de,
  stats: stats.de,
  privacy: privacy.de,
};
