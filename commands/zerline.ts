import { gameCommand } from '../src/discord/features/starting.ts';

export const zerline = gameCommand('zerline');
