import { czarina } from './czarina.ts';
import { zerline } from './zerline.ts';

export const RULES = { czarina, zerline } as const;

export type GameKind = keyof typeof RULES;

export const GAME_KINDS = Object.keys(RULES) as readonly GameKind[];

export const isGameKind = (text: string): text is GameKind => Object.hasOwn(RULES, text);
