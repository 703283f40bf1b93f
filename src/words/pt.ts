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
 * Model-translated, for Brazil. Stock: monte; waste: descarte; pile: pilha; foundation: base; reserve: reserva; base
 * rank: valor inicial; send home: subir; deal: mão; draw: virar; move: jogada; par: par; daily: desafio diário;
 * challenge: duelo; puzzle: enigma; race: corrida; standings: ranking; streak: sequência; review: análise; replay:
 * replay; hint: dica; board: tabuleiro. The plural rules give 0 the singular, but Brazilians write "0 jogadas", so a
 * count that can be 0 has a case for it.
 */
export const pt: Catalogue = {
  games: games.pt,
  rules: rules.pt,
  picture: picture.pt,
  cards: cards.pt,
  moves: moves.pt,
  shortcuts: shortcuts.pt,
  table: table.pt,
  refusals: refusals.pt,
  failures: failures.pt,
  options: options.pt,
  results: results.pt,
  board: board.pt,
  casual: casual.pt,
  coach: coach.pt,
  replay: replay.pt,
  puzzle: puzzle.pt,
  aims: aims.pt,
  lesson: lesson.pt,
  daily: daily.pt,
  dailyPuzzle: dailyPuzzle.pt,
  race: race.pt,
  together: together.pt,
  standings: standings.pt,
  setup: setup.pt,
  settings: settings.pt,
  stats: stats.pt,
  privacy: privacy.pt,
};
