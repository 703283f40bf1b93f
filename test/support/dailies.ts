import type { DailyKind } from '../../src/play/index.ts';
import type { Channel, Message } from '../../src/playground/index.ts';
import type { DailyResult } from '../../src/store/index.ts';
import { type Player, until } from './player.ts';
import { dailyPostsIn } from './stock.ts';
import { dump, type World } from './world.ts';

export const CZARINA = { game: 'czarina' };

/** Opens today's Czarina and makes the one press that has it counted. */
export const playDaily = async (player: Player) => player.press(await player.run('daily', CZARINA), /^Draw/);

type InServer = Pick<World, 'store'> & { server: { id: string } };

/** Stores a finished, unassisted attempt with no play. */
export function addFinished(
  { store, server }: InServer,
  player: string,
  result: Omit<DailyResult, 'assisted'>,
  date = '2027-01-06',
  kind: DailyKind = 'czarina',
) {
  const record = {
    revision: 0,
    presses: '',
    cursor: 0,
    assisted: false,
    finished: true,
    result: { ...result, assisted: false },
  };
  return store.contests.join({ server: server.id, date, kind, player }, record);
}

/** The same, for a result that is only a number of cards home. */
export const addResult = (where: InServer, player: string, home: number, date?: string, kind?: DailyKind) =>
  addFinished(where, player, { home }, date, kind);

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

export const chooseCards = (manager: Player, panel: Message) =>
  manager.forge(panel, '1:toggle:gatherResults:off');

/** The bot's latest message of its own in a channel to match, once there is one. */
export async function postedIn({ discord }: Pick<World, 'discord'>, channel: Channel, pattern: RegExp) {
  const find = () => dailyPostsIn(discord, channel).findLast(({ text }) => pattern.test(text));
  await until(find).catch(() => {
    const texts = dailyPostsIn(discord, channel).map(({ text }) => text);
    throw new Error(`No ${String(pattern)} among:\n${texts.slice(-3).join('\n\n')}`);
  });
  return find()!;
}

/** Makes these moves in today's Czarina, and ends it. */
export async function finishDaily(player: Player, moves: Parameters<Player['move']>[1]) {
  await player.run('settings', { autoplay: false });
  const board = await player.move(await player.run('daily', CZARINA), moves);
  return board.text.includes('You won') ? board : player.press(board, 'End', 'Yes, end it');
}
