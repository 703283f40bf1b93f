// npx tsx bench/presses.ts [first-last] [game]
// How many presses the fair player's wins take. Tune on deals above 1,000,000, not on these.
import {
  type Autoplay,
  firstMoment,
  type GameKind,
  isDealNumber,
  isGameKind,
  type Move,
  moveByMove,
  numberedDeal,
  type Position,
  viewOf,
} from '../src/engine/index.ts';
import { fairWin } from '../src/solver/players/fair-player.ts';
import { shortcutsOf } from '../src/solver/shortcuts/index.ts';
import { eagerWin } from './presses-line.ts';
import { fewestPresses, prove } from './presses-path.ts';
import { cpuMilliseconds, report } from './report.ts';

interface Case {
  readonly name: string;
  readonly kind: GameKind;
  readonly autoplay: Autoplay;
  readonly target: number;
}

const CASES: readonly Case[] = [
  { name: 'Czarina', kind: 'czarina', autoplay: true, target: 65 },
  { name: 'Zerline', kind: 'zerline', autoplay: true, target: 165 },
  { name: 'Zerline, eager', kind: 'zerline', autoplay: 'eager', target: 145 },
];

/** Listing the shortcuts is timed at every position of this many wins. */
const TIMED_WINS = 20;

interface Win {
  readonly start: Position;
  readonly line: readonly Move[];
}

function medianPresses(wins: readonly Win[], autoplay: Autoplay, shortcuts: boolean): number {
  const counts = wins.map(({ start, line }) => {
    const choices = fewestPresses(start, line, { autoplay, shortcuts });
    prove(start, choices, { autoplay, shortcuts });
    return choices.length;
  });
  return counts.sort((a, b) => a - b)[Math.floor(counts.length / 2)] ?? NaN;
}

function meanListingMs(wins: readonly Win[]): number {
  const views = wins
    .slice(0, TIMED_WINS)
    .flatMap(({ start, line }) => moveByMove(firstMoment(start), line))
    .map(({ position }) => viewOf(position));
  return cpuMilliseconds(() => views.forEach((view) => shortcutsOf(view))) / views.length;
}

const [range = '1-500', only] = process.argv.slice(2);
const [first = 0, last = 0] = range.split('-').map(Number);
if (!(isDealNumber(first) && isDealNumber(last) && first <= last) || (only && !isGameKind(only))) {
  console.error('Give a range of deals, such as 1-500, and after it a game if you want only one.');
  process.exit(1);
}
console.log(`Deals ${first}-${last}`);

for (const { name, kind, autoplay, target } of CASES.filter(({ kind }) => !only || kind === only)) {
  const deals = Array.from({ length: last - first + 1 }, (_, index) => numberedDeal(kind, first + index));
  const wins = deals.flatMap((start) => {
    const line = autoplay === 'eager' ? eagerWin(start) : fairWin(start);
    return line ? { start, line } : [];
  });
  console.log(`\n${name}`);
  report('Won by the fair player', `${wins.length} of ${deals.length}`);
  if (wins.length === 0) continue;
  report('Median presses, without shortcuts', `${medianPresses(wins, autoplay, false)}`);
  const presses = medianPresses(wins, autoplay, true);
  report('Median presses', `${presses}`, `at most ${target}`, presses <= target);
  report('Listing the shortcuts, mean CPU', `${meanListingMs(wins).toFixed(3)} ms`);
}
