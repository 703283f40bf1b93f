import type { Move } from '../../src/engine/index.ts';
import type { Channel, Message, OptionValues } from '../../src/playground/index.ts';
import { idOf, type Player, until } from './player.ts';
import type { World } from './world.ts';

export const MINUTE = 60_000;

/** For races set for later: a test's rounds come too fast for Discord's limit on edits to an old message. */
export const UNHURRIED = { discord: { oldEditWindowMs: 0 } };

/** Opens a Czarina race on a deal whose winning line is known. */
export async function openRace(
  world: Pick<World, 'stockDailies'>,
  host: Player,
  options: OptionValues = {},
  deal = 2,
) {
  await world.stockDailies('czarina', deal);
  return host.run('race', options);
}

export const raceOf = (message: Message) => idOf(message, 'Standings').split(':')[2]!;

/** A message as it is once it shows some text. */
export async function showing({ discord }: Pick<World, 'discord'>, message: Message, text: string | RegExp) {
  const now = () => discord.latest(message)!;
  await until(() => (typeof text === 'string' ? now().text.includes(text) : text.test(now().text))).catch(
    () => {
      throw new Error(`Still waiting for ${String(text)} on:\n${now().text}`);
    },
  );
  return now();
}

/** Presses a button on the public message of a race of 20 or fewer, and waits for the redraw that follows the answer. */
export async function pressOnRace(player: Player, race: Message, label: string) {
  const answer = await player.press(player.discord.latest(race)!, label);
  const { messages } = player.last;
  await until(() => messages.some(({ id }) => id === race.id));
  return answer;
}

/** Joins a race and makes these moves, and no others. */
export async function raceThrough(player: Player, race: Message, moves: readonly Move[]) {
  await player.run('settings', { autoplay: false });
  return player.move(await pressOnRace(player, race, 'Join'), moves);
}

export async function turnRacesOff(manager: Player) {
  const panel = await manager.press(await manager.run('daily-setup'), /^More/);
  const { custom_id: id, options } = panel.menus[0]!;
  const others = options.filter((each) => each.default && each.value !== 'races').map(({ value }) => value);
  await manager.discord.choose(manager.user, panel, id, others);
}

/** A channel's races, start signals and podiums, oldest first. */
export function racePostsIn({ discord }: Pick<World, 'discord'>, channel: Channel) {
  const having = (id: RegExp) =>
    discord.messagesIn(channel).filter(({ buttons }) => buttons.some(({ custom_id }) => id.test(custom_id!)));
  const podiums = having(/^1:race-post:\w+:rematch/);
  const starts = having(/^1:race-post:/).filter((message) => !podiums.includes(message));
  return { races: having(/^1:racers:/), starts, podiums };
}
