import { type GameKind, numberedDeal } from '../src/engine/index.ts';
import { fairGame } from '../src/solver/players/fair-player.ts';
import { judgementFor } from '../src/solver/players/judgement.ts';
import { calibrated } from '../src/solver/players/odds.ts';
import { mean, type Sample, shareText } from './coach-games.ts';
import { cpuMilliseconds, report } from './report.ts';
import { mostOftenCareless } from './solver-careless.ts';
import { forecastsIn } from './solver-forecasts.ts';

const STRENGTH: Partial<Record<GameKind, { deals: number; percent: number }>> = {
  czarina: { deals: 4000, percent: 29 },
  zerline: { deals: 1000, percent: 95 },
};
const CARELESS_DEALS = 1500;
const MOST_GAP = 5;

interface Told {
  readonly chance: number;
  readonly won: boolean;
}

/** For each fifth of the range, the share won less the mean chance, in points. */
function gapsOf(told: readonly Told[]): number[] {
  return [0, 1, 2, 3, 4].map((fifth) => {
    const within = told.filter(({ chance }) => Math.min(Math.floor(chance * 5), 4) === fifth);
    return 100 * mean(within.map(({ chance, won }) => Number(won) - chance));
  });
}

const gapsText = (gaps: readonly number[]): string => gaps.map((gap) => gap.toFixed(1)).join(' ');

export function measureChance({ kind, deals }: Sample): void {
  const { deals: count, percent } = STRENGTH[kind] ?? { deals: 1000, percent: 0 };
  const careful: Told[] = [];
  let wins = 0;
  const ms = cpuMilliseconds(() => {
    for (const deal of deals(count)) {
      const { won, chances } = fairGame(numberedDeal(kind, deal));
      wins += Number(won);
      careful.push(...chances.map((chance) => ({ chance, won })));
    }
  });
  const games = deals(count).length;
  report(
    'Won by the fair player',
    shareText(wins, games),
    `at least ${percent}%`,
    100 * wins >= percent * games,
  );
  report("The fair player's game, mean", `${(ms / games).toFixed(0)} ms`);

  const { calibration } = judgementFor(kind);
  const careless = deals(CARELESS_DEALS)
    .flatMap((deal) => forecastsIn(kind, deal, mostOftenCareless(kind)))
    .map(({ logOdds, stockShare, won }) => ({ chance: calibrated(calibration, logOdds, stockShare), won }));
  const gaps = gapsOf([...careful, ...careless]);
  const isClose = gaps.every((gap) => Math.abs(gap) <= MOST_GAP);
  report('Result less chance by fifths, points', gapsText(gaps), `within ${MOST_GAP}`, isClose);
  report("  in the fair player's own games", gapsText(gapsOf(careful)));
  report('  after careless play', gapsText(gapsOf(careless)));
}
