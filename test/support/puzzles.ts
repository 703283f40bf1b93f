import { readMoves } from '../../src/engine/index.ts';
import type { Message } from '../../src/playground/index.ts';
import type { Player } from './player.ts';
import type { World } from './world.ts';

/** The puzzle that a player has now, solution and all. */
export async function puzzleOf({ store: { puzzles } }: Pick<World, 'store'>, { user }: Player) {
  return puzzles.read(user.id, await puzzles.puzzler(user.id))!.value;
}

/** Uses up the moves left, with the last of the menu that is not the solution's next. */
export async function failTry(player: Player, board: Message, solution: string) {
  let current = board;
  for (const right of solution.split(' ')) {
    const options = current.menus[0]?.options.filter(({ value }) => !value.endsWith(':more'));
    if (!options) break;
    const wrong = options.findLast(({ value }) => !value.endsWith(`:${right}`) && !value.endsWith('f'));
    current = await player.choose(current, (wrong ?? options[0]!).value);
  }
  return current;
}

export const firstMoveOf = (line: string) => readMoves(line).slice(0, 1);
