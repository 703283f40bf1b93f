import { Argument, InvalidArgumentError } from 'commander';
import { GAME_KINDS, type GameKind, isDealNumber, isGameKind, LAST_DEAL } from '../engine/index.ts';

function readGame(text: string): GameKind {
  const kind = text.toLowerCase();
  if (!isGameKind(kind)) throw new InvalidArgumentError(`The games are ${GAME_KINDS.join(' and ')}.`);
  return kind;
}

export const gameArgument = (): Argument =>
  new Argument('<game>', GAME_KINDS.join(' or ')).argParser(readGame);

export function readDeal(text: string): number {
  if (/^\d+$/.test(text) && isDealNumber(Number(text))) return Number(text);
  throw new InvalidArgumentError(`A deal is a whole number from 1 to ${LAST_DEAL}.`);
}
