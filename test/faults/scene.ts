import { expect, onTestFinished } from 'vitest';
import type { Message, StandIn } from '../../src/playground/index.ts';
import { movesShown, type Player, until } from '../support/player.ts';
import { launchProgram } from '../support/program.ts';

export const STORE_DOWN = 'can’t reach my storage';

/** The real program, killed when the test ends. */
export function launch(discord: StandIn, settings: Record<string, string>) {
  const program = launchProgram(discord, settings);
  onTestFinished(async () => {
    await program.kill();
  });
  return program;
}

export async function start(discord: StandIn, settings: Record<string, string>) {
  const program = launch(discord, settings);
  await program.ready();
  return program;
}

/** A board one move in. Autoplay is off and Draw is always legal, so each press applied is one more move. */
export async function drawnOnce(player: Player) {
  await player.run('settings', { autoplay: false });
  return player.press(await player.run('zerline', { deal: 7 }), 'Draw');
}

/** Waits for storage to be back, asking only what changes nothing. */
export const storeIsBack = (player: Player) =>
  until(async () => !(await player.run('settings')).text.includes(STORE_DOWN));

/** The game holds exactly `saved` moves: Draw on a board that is behind shows them, and play goes on. */
export async function expectPlayGoesOn(player: Player, shown: Message, saved: number) {
  let board = shown;
  if (movesShown(board) !== saved) {
    board = await player.press(board, 'Draw');
    expect(board.text).toContain('out of date');
    expect(movesShown(board)).toBe(saved);
  }
  board = await player.press(board, 'Draw');
  expect(board.text).not.toContain('out of date');
  expect(movesShown(board)).toBe(saved + 1);
}
