// npx tsx bench/levels.ts
// Who wins each level, with nudges and without, on the deals that come with the program. No judge here grades deals
// that the hints win: the ordinary players are written apart from the crowd, and the simple player is not in it.
import {
  GAME_KINDS,
  type GameKind,
  layOut,
  numberedDeal,
  type Position,
  RULES,
  shuffle,
} from '../src/engine/index.ts';
import { startersOf } from '../src/play/deals/starters.ts';
import { hintedWin, type Level } from '../src/solver/players/grade.ts';
import { simplePlan, simplePlayerWins, winsSimpleEnding } from '../src/solver/players/simple-player.ts';
import { below, seededRandom } from '../src/solver/random.ts';
import { PackedTable } from '../src/solver/search/packed-table.ts';
import { LEVELS } from '../src/store/index.ts';
import { percentile } from './coach-games.ts';
import { type NudgedPlay, playNudged } from './levels-nudged.ts';
import { ordinaryGame, ordinaryPlayer, playOn } from './ordinary-players.ts';
import { cpuMilliseconds, report } from './report.ts';

const PLAYERS_A_DEAL: Partial<Record<GameKind, number>> = { czarina: 20 };
const DAILIES = 30;

const ORDINARY_WINS: Partial<Record<`${GameKind} ${Level}`, number>> = {
  'czarina easy': 75,
  'czarina medium': 50,
};

const sum = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);
const percent = (results: readonly boolean[]): number => (100 * sum(results.map(Number))) / results.length;
const dealsOf = (kind: GameKind, level: Level): Position[] =>
  startersOf(kind, level).map((deal) => numberedDeal(kind, deal));

function reportWins(what: string, results: readonly boolean[], least?: number): void {
  const won = percent(results);
  const target = least === undefined ? undefined : `at least ${least}%`;
  report(what, `${won.toFixed(1)}% of ${results.length} games`, target, won >= (least ?? 0));
}

function reportNudges(deals: readonly Position[], games: readonly NudgedPlay[], most?: number): void {
  const share =
    (100 * sum(games.map((game) => game.nudgedCards))) / sum(deals.map(({ stock }) => stock.length));
  const target = most === undefined ? undefined : `at most ${most}%`;
  report('  … nudged on', `${share.toFixed(1)}% of cards`, target, share <= (most ?? 100));
}

let seed = 0;
for (const kind of GAME_KINDS) {
  console.log(`\n${RULES[kind].name}`);
  for (const level of LEVELS) {
    const results = dealsOf(kind, level).flatMap((start) =>
      Array.from({ length: PLAYERS_A_DEAL[kind] ?? 4 }, () => ordinaryGame(start, ++seed).won),
    );
    reportWins(`Ordinary players win ${level}`, results, ORDINARY_WINS[`${kind} ${level}`]);
  }

  const easy = dealsOf(kind, 'easy');
  const ordinary = easy.map((start) => {
    const player = ordinaryPlayer(++seed);
    const play = playNudged(start, player);
    return { ...play, won: playOn(play.end, player).won };
  });
  reportWins(
    'Ordinary players win easy, with nudges',
    ordinary.map(({ won }) => won),
  );
  reportNudges(easy, ordinary);

  if (kind === 'zerline') {
    reportWins('The simple player wins easy', easy.map(simplePlayerWins));
    const simple = easy.map((start) => playNudged(start, simplePlan));
    reportWins(
      '  … with nudges',
      simple.map(({ end }) => winsSimpleEnding(PackedTable.of(end.position))),
      60,
    );
    reportNudges(easy, simple, 25);
  }

  const times = ordinary.flatMap((game) => game.times);
  report(
    'CPU to decide on a nudge',
    `mean ${(sum(times) / times.length).toFixed(1)} ms, 95th percentile ${percentile(times, 0.95).toFixed(1)} ms`,
  );

  const random = seededRandom(1);
  const seconds =
    cpuMilliseconds(() => {
      for (let found = 0; found < DAILIES;) {
        if (
          hintedWin(
            layOut(
              kind,
              shuffle(kind, (limit) => below(limit, random)),
            ),
            'medium',
          )
        )
          found++;
      }
    }) /
    (1000 * DAILIES);
  const most = kind === 'czarina' ? 1 : undefined;
  report(
    'CPU to find a daily',
    `${seconds.toFixed(2)} s, mean of ${DAILIES}`,
    most && `at most ${most} s`,
    seconds <= (most ?? Infinity),
  );
}
