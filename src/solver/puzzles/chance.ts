import { createHash } from 'node:crypto';

/** Picks whole numbers below a limit. They follow from the key alone, and cannot be foreseen without it. */
export function chanceFrom(key: string): (limit: number) => number {
  let picks = 0;
  return (limit) => createHash('sha256').update(`${picks++} ${key}`).digest().readUIntBE(0, 6) % limit;
}
