import type { Command } from 'commander';
import { refusalText } from '../discord/board/phrasing/refusals.ts';
import { type Move, play, type Position, readMove } from '../engine/index.ts';
import { TERMINAL_VOICE } from './voice.ts';

/** The moves typed, which must be legal from `start`. A whole line may come as one argument, as `solve` prints it. */
export function readTypedMoves(start: Position, typed: readonly string[], command: Command): Move[] {
  let position = start;
  return typed
    .flatMap((text) => text.match(/\S+/g) ?? [])
    .map((word, index) => {
      const which = `error: move ${index + 1}, '${word}',`;
      const move =
        readMove(word) ?? command.error(`${which} is not notation. Moves look like d, 3f, w5, 2r or f9H3.`);
      const played = play(position, move);
      if (!played.ok) command.error(`${which} is illegal. ${refusalText(TERMINAL_VOICE, played.refusal)}`);
      position = played.position;
      return move;
    });
}
