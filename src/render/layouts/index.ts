import type { GameKind } from '../../engine/index.ts';
import { czarina } from './czarina.ts';
import type { Layout } from './layout.ts';
import { zerline } from './zerline.ts';

export const LAYOUTS: Readonly<Record<GameKind, Layout>> = { czarina, zerline };
