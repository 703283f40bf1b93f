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
 * Model-translated. Stock: talia; waste: dobrane; pile: stos; foundation and home: baza; reserve: rezerwa; base:
 * karta startowa; deal: rozdanie; draw: dobierz; move: ruch; shortcut: skrót; autoplay: automat; par: wzorzec;
 * daily: gra dnia; puzzle: zagadka; race: turniej; standings: ranking; streak: seria; review: analiza; replay:
 * powtórka; hint: porada; board: stół. Cards arrive in the nominative, and no word shows a player’s gender.
 */
export const pl: Catalogue = {
  games: games.pl,
  rules: rules.pl,
  picture: picture.pl,
  cards: cards.pl,
  moves: moves.pl,
  shortcuts: shortcuts.pl,
  table: table.pl,
  refusals: refusals.pl,
  failures: failures.pl,
  options: options.pl,
  results: results.pl,
  board: board.pl,
  casual: casual.pl,
  coach: coach.pl,
  replay: replay.pl,
  puzzle: puzzle.pl,
  aims: aims.pl,
  lesson: lesson.pl,
  daily: daily.pl,
  dailyPuzzle: dailyPuzzle.pl,
  race: race.pl,
  together: together.pl,
  standings: standings.pl,
  setup: setup.pl,
  settings: settings.pl,
  stats: stats.pl,
  privacy: privacy.pl,
};
