import { GAME_KINDS, type GameKind } from '../../engine/index.ts';
import type { Layout } from './layout.ts';

// A layout's file is named after its game, so the engine's list of games is the only one.
const layouts = GAME_KINDS.map(async (kind) => {
  const { layout } = (await import(/* @vite-ignore */ `./${kind}.ts`)) as { layout: Layout };
  return [kind, layout] as const;
});

export const LAYOUTS = Object.fromEntries(await Promise.all(layouts)) as Readonly<Record<GameKind, Layout>>;
