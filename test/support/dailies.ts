import type { GameKind } from '../../src/engine/index.ts';
import type { Player } from './player.ts';
import { dump, type World } from './world.ts';

export const CZARINA = { game: 'czarina' };

/** Opens today's Czarina and makes the one press that has it counted. */
export const playDaily = async (player: Player) => player.press(await player.run('daily', CZARINA), /^Draw/);

/** Stores a finished attempt with no play. */
export function addResult(
  { store, server }: Pick<World, 'store'> & { server: { id: string } },
  player: string,
  home: number,
  date = '2027-01-06',
  kind: GameKind = 'czarina',
) {
  const record = {
    revision: 0,
    presses: '',
    cursor: 0,
    assisted: false,
    finished: true,
    result: { home, assisted: false },
  };
  return store.dailies.addAttempt({ server: server.id, date, kind, player }, record);
}

export const deleteData = async (player: Player) =>
  player.press(await player.run('privacy'), 'Delete my data', 'Yes, delete it all');

export async function exportOf(player: Player) {
  const { files } = await player.press(await player.run('privacy'), 'Export my data');
  return JSON.parse(files[0]!.bytes.toString()) as Record<string, unknown>;
}

/** The keys that hold the text, in their names or their values. */
export const keysWith = async (world: Pick<World, 'redis'>, text: string) =>
  Object.entries(await dump(world))
    .filter((entry) => JSON.stringify(entry).includes(text))
    .map(([key]) => key);
