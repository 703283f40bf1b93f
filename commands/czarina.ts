import { gameCommand } from '../src/discord/features/starting.ts';

export const czarina = gameCommand('czarina');
