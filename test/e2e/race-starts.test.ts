import { expect, test } from 'vitest';
import type { Message } from '../../src/playground/index.ts';
import { LANGUAGES, localesOf } from '../../src/words/index.ts';
import { idOf, type Player, until } from '../support/player.ts';
import { MINUTE, openRace, showing } from '../support/races.ts';
import { startWorld } from '../support/world.ts';

const stamp = (time: string) => `<t:${Date.parse(time) / 1000}:F>`;
const chosen = ({ menus }: Message) =>
  menus.map(({ options }) => options.find((each) => each.default)?.label);

async function pick(player: Player, panel: Message, ...labels: string[]) {
  for (const label of labels) {
    const menu = panel.menus.find(({ options }) => options.some((each) => each.label === label))!;
    const { value } = menu.options.find((each) => each.label === label)!;
    panel = (await player.discord.choose(player.user, panel, menu.custom_id, value)).message;
  }
  return panel;
}

test('a typed start presets a private panel, and only its button opens the race', async () => {
  const world = await startWorld();
  const { ann, discord, channel } = world;
  await ann.run('daily-setup', { timezone: 'Asia/Tokyo' });
  const preset = await openRace(world, ann, { starts: 'friday 9pm EST', minutes: 45 });
  expect(preset.privateTo).toBe(ann.user);
  expect(preset.text).toContain(stamp('2027-01-08T21:00-05:00'));
  expect(chosen(preset)).toEqual(['Sat 9 Jan', 'Hour: 11', 'Minute: 00']);

  const panel = await pick(ann, preset, 'Sun 10 Jan', 'Hour: 19', 'Minute: 35', 'Minute: 37');
  const shown = () => discord.messagesIn(channel).filter(({ privateTo }) => !privateTo);
  expect(panel.text).toContain(stamp('2027-01-10T19:37+09:00'));
  expect(shown()).toEqual([]);
  await ann.press(panel, 'Open the race');
  await until(() => shown().length > 0);
  expect(shown().map(({ text }) => text)).toEqual([
    expect.stringContaining(`${stamp('2027-01-10T19:37+09:00')}, and lasts 45 minutes`),
  ]);
  expect(discord.latest(panel)).toMatchObject({ text: 'The race is open.', buttons: [], menus: [] });
  await world.bob.press(shown()[0]!, 'Join');
  await showing(world, shown()[0]!, '1 racer');
  world.clock.now = Date.parse('2027-01-10T19:37+09:00');
  await showing(world, shown()[0]!, 'Under way');
});

test.each([
  ['@everyone `soon`', "couldn’t read all of `@everyone 'soon'`"],
  ['2020-01-01T10:00Z', 'has passed'],
  ['in 8 days', 'within a week'],
])('%s gets the panel too, with the reason', async (starts, reason) => {
  const { ann } = await startWorld();
  const panel = await ann.run('race', { starts });
  expect(panel.text).toContain(reason);
  expect(chosen(panel)).toEqual(['Wed 6 Jan', 'Hour: 12', 'Minute: 30']);
});

test('a panel left until its time has passed opens nothing, nor does one where races are now off', async () => {
  const world = await startWorld();
  const { ann, clock, discord } = world;
  const old = await openRace(world, ann, { starts: 'in 10 minutes' });
  clock.now += 20 * MINUTE;
  const panel = await ann.press(old, 'Open the race');
  expect(panel).toMatchObject({ id: old.id, text: expect.stringContaining('has passed') as string });
  await ann.forge(await ann.run('daily-setup'), '1:toggle:races:off');
  expect((await ann.press(panel, 'Open the race')).text).toContain('turned races off');
  expect(idOf(discord.latest(panel)!, 'Open the race')).toBe(idOf(panel, 'Open the race'));
});

test('a suggestion that comes back as its label opens the race, in every language', async () => {
  const world = await startWorld();
  const { ann, discord, channel, clock } = world;
  for (const language of LANGUAGES) {
    ann.user.locale = localesOf(language)[0]!;
    const [first] = (await discord.autocomplete(ann.user, channel, 'race', { starts: '' })).choices;
    const race = await openRace(world, ann, { starts: first!.name, minutes: 5 });
    expect(race.privateTo, language).toBeUndefined();
    expect(race.text, language).toContain(String(first!.value).replace('>', ':F>'));
    clock.now += 60 * MINUTE;
  }
});

test.each(['8pm', 'now'])(
  'two presses on the panel for %s open one race, however far apart',
  async (starts) => {
    const world = await startWorld();
    const { ann, discord, channel, bot } = world;
    await world.stockDailies('czarina', 3);
    const panel = await openRace(world, ann, { starts });
    const tap = () => discord.press(ann.user, panel, idOf(panel, 'Open the race'), { afterDeferralMs: 1 });
    await Promise.all([tap(), tap()]);
    await bot.stop();
    expect(discord.messagesIn(channel).filter(({ privateTo }) => !privateTo)).toHaveLength(1);
  },
);
