import { randomInt } from 'node:crypto';
import type { GameKind } from '../../engine/index.ts';
import type { Level } from '../../solver/index.ts';
import written from './starters.json' with { type: 'json' };

/** Deals that come graded with the program, by bench/solver-starters.ts, as numbers between spaces. */
const STARTERS: Partial<Record<GameKind, Record<Level, string>>> = written;

export const startersOf = (kind: GameKind, level: Level): number[] =>
  STARTERS[kind]?.[level].split(' ').map(Number) ?? [];

/** Up to `count` different ones, at random. */
export function someStarters(kind: GameKind, level: Level, count: number): number[] {
  const left = startersOf(kind, level);
  return Array.from({ length: Math.min(count, left.length) }, () =>
    left.splice(randomInt(left.length), 1),
  ).flat();
}
