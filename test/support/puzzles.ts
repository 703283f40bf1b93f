import { GAME_KINDS, readMoves } from '../../src/engine/index.ts';
import type { Message } from '../../src/playground/index.ts';
import { levelOfRating } from '../../src/solver/index.ts';
import { type PuzzleSlot, shelves } from '../../src/store/index.ts';
import { puzzles } from './games.ts';
import type { Player } from './player.ts';
import { startWorld, type World } from './world.ts';

/** The puzzle that a player has now, solution and all. */
export async function puzzleOf(
  { store: { puzzles } }: Pick<World, 'store'>,
  { user }: Player,
  slot?: PuzzleSlot,
) {
  return puzzles.inHand(await puzzles.puzzler(user.id, slot))!;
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

/** A world with a known puzzle of each game at every rating, so that nothing is left to chance or to a search. */
export async function startPuzzles() {
  const world = await startWorld();
  for (const kind of GAME_KINDS) {
    const puzzle = puzzles.find((each) => each.kind === kind)!;
    for (let rating = 600; rating < 2300; rating += 20) {
      const level = levelOfRating(rating);
      await world.store.deals.add(shelves.puzzles(kind, level), { ...puzzle, rating, level });
    }
  }
  return world;
}

export const solvePuzzle = async (world: World, player: Player, board: Message, slot?: PuzzleSlot) =>
  player.move(board, (await puzzleOf(world, player, slot)).solution);

export const figuresOf = async ({ bot }: World, { user }: Player) =>
  (await bot.play.puzzles.figures(user.id))!;
