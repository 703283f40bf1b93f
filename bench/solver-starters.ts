// npx tsx bench/solver-starters.ts
// Grades the deals that come with the program. Run it after any change to the players.
import { writeFileSync } from 'node:fs';
import { GAME_KINDS, type GameKind, numberedDeal } from '../src/engine/index.ts';
import { fairWin } from '../src/solver/players/fair-player.ts';
import { grade, type Level } from '../src/solver/players/grade.ts';

const FIRST_DEAL = 100_001;
/** It goes on until the rarest level has the least. */
const EACH_LEVEL = { least: 25, most: 150 };

function startersOf(kind: GameKind): Record<Level, string> {
  const found: Record<Level, number[]> = { easy: [], medium: [], hard: [] };
  for (let deal = FIRST_DEAL; Object.values(found).some(({ length }) => length < EACH_LEVEL.least); deal++) {
    const start = numberedDeal(kind, deal);
    // Grading a deal that the fair player loses is the slow part.
    if (found.hard.length >= 2 * EACH_LEVEL.least && !fairWin(start)) continue;
    const { level } = grade(start);
    if (level && found[level].length < EACH_LEVEL.most) found[level].push(deal);
  }
  return { easy: found.easy.join(' '), medium: found.medium.join(' '), hard: found.hard.join(' ') };
}

const starters = Object.fromEntries(GAME_KINDS.map((kind) => [kind, startersOf(kind)]));
writeFileSync(
  new URL('../src/play/deals/starters.json', import.meta.url),
  `${JSON.stringify(starters, null, 2)}\n`,
);
