// npx tsx bench/solver-starters.ts
// Grades the deals that come with the program. Run it after any change to the players or the levels.
import { writeFileSync } from 'node:fs';
import { GAME_KINDS, type GameKind, numberedDeal } from '../src/engine/index.ts';
import { grade, type Level } from '../src/solver/players/grade.ts';

const FIRST_DEAL = 100_001;
const WANTED: Record<Level, number> = { easy: 100, medium: 60, hard: 40, expert: 25 };

function startersOf(kind: GameKind, level: Level): string {
  const found: number[] = [];
  for (let deal = FIRST_DEAL; found.length < WANTED[level]; deal++) {
    if (grade(numberedDeal(kind, deal), [level])) found.push(deal);
  }
  return found.join(' ');
}

const levelsOf = (kind: GameKind): Record<string, string> =>
  Object.fromEntries((Object.keys(WANTED) as Level[]).map((level) => [level, startersOf(kind, level)]));

const starters = Object.fromEntries(GAME_KINDS.map((kind) => [kind, levelsOf(kind)]));
writeFileSync(
  new URL('../src/play/deals/starters.json', import.meta.url),
  `${JSON.stringify(starters, null, 2)}\n`,
);
