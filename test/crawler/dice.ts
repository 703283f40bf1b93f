import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { onTestFinished, vi } from 'vitest';
import { below, seededRandom } from '../../src/solver/random.ts';

export function diceFor(seed: number) {
  const random = seededRandom(seed);
  const between = (least: number, most: number) => least + below(most - least + 1, random);
  return {
    between,
    chance: (share: number) => random() < share,
    pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)]!,
    weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number) {
      let left = random() * items.reduce((sum, item) => sum + weightOf(item), 0);
      return items.find((item) => (left -= weightOf(item)) < 0);
    },
  };
}

export type Dice = ReturnType<typeof diceFor>;

/** Until the test ends, the bot's shuffles and the stand-in's ids follow from the seed too. */
export function seedShuffles(seed: number) {
  const { between } = diceFor(~seed);
  const randomInt = vi.spyOn(crypto, 'randomInt');
  randomInt.mockImplementation((from: number, to?: number) =>
    to === undefined ? between(0, from - 1) : between(from, to - 1),
  );
  syncBuiltinESMExports();
  onTestFinished(() => {
    randomInt.mockRestore();
    syncBuiltinESMExports();
  });
}
