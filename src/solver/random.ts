/** Numbers from 0 up to 1, the same on every machine for the same seed. */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const once = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
    return ((twice ^ (twice >>> 15)) >>> 0) / 0x1_0000_0000;
  };
}

export const below = (limit: number, random: Random): number => Math.floor(random() * limit);

export function shuffle(cards: Uint8Array, random: Random): void {
  for (let last = cards.length - 1; last > 0; last--) {
    const other = below(last + 1, random);
    [cards[last], cards[other]] = [cards[other] as number, cards[last] as number];
  }
}
