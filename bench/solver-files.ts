// What the commands that train the players have in common.
import { writeFileSync } from 'node:fs';
import { GAME_KINDS, type GameKind, isDealNumber, isGameKind } from '../src/engine/index.ts';

/** Lower deals are kept for measuring. */
export const FIRST_TRAINING_DEAL = 1_000_001;

/** Reads `<game> <first-last>` from the command line, or exits. */
export function trainingArguments(): { kind: GameKind; first: number; last: number } {
  const [kind = '', deals = ''] = process.argv.slice(2);
  const [first = 0, last = 0] = deals.split('-').map(Number);
  if (isGameKind(kind) && first >= FIRST_TRAINING_DEAL && last >= first && isDealNumber(last)) {
    return { kind, first, last };
  }
  console.error(
    `Give a game (${GAME_KINDS.join(' or ')}) and a range of deals from ${FIRST_TRAINING_DEAL} up.`,
  );
  process.exit(1);
}

export function writeWeights(name: string, weights: object): void {
  const file = new URL(`../src/solver/weights/${name}.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(weights, null, 2)}\n`);
}
