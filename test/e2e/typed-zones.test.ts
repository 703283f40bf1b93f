import { expect, onTestFinished, test, vi } from 'vitest';
import { gazetteer } from '../../src/time/place-names.ts';
import { startWorld } from '../support/world.ts';

/** Model-labelled. */
const MEANT = {
  UK: 'Europe/London',
  England: 'Europe/London',
  BST: 'Europe/London',
  'Europe/uk': 'Europe/London',
  CEST: 'Europe/Berlin',
  PT: 'America/Los_Angeles',
  ET: 'America/New_York',
  USA: 'America/New_York',
  NYC: 'America/New_York',
  Seattle: 'America/Los_Angeles',
  Boston: 'America/New_York',
  California: 'America/Los_Angeles',
  'Europe/Berlin (Germany)': 'Europe/Berlin',
};

test('/daily-setup sets the zone that was meant, or offers it among the first three', async () => {
  const { ann, discord, channel } = await startWorld();
  for (const [timezone, id] of Object.entries(MEANT)) {
    const { text, menus } = await ann.run('daily-setup', { timezone });
    const zones = menus.find(({ custom_id }) => custom_id.startsWith('1:zone-with'));
    const offered = zones?.options.slice(0, 3).map(({ value }) => value) ?? [/in `(.*?)`/.exec(text)![1]];
    expect(offered, timezone).toContain(id);
    const { choices } = await discord.autocomplete(ann.user, channel, 'daily-setup', { timezone });
    expect(
      choices.slice(0, 3).map(({ value }) => value),
      timezone,
    ).toContain(id);
  }
});

test('where no zone matches, one is picked by the time there, or found by typing that time', async () => {
  const { ann, discord, channel } = await startWorld();
  const timezone = 'Xqzzy';
  const offer = await ann.run('daily-setup', { timezone, hour: 7 });
  const tokyo = offer.menus[0]!.options.find(({ label }) => label === '21:00 · Asia/Tokyo (Japan)')!;
  expect((await ann.choose(offer, tokyo.value)).text).toContain('**07:00** in `Asia/Tokyo`');
  const { choices } = await discord.autocomplete(ann.user, channel, 'daily-setup', { timezone });
  expect(choices).toContainEqual({ name: tokyo.label, value: tokyo.value });
  const byTime = await ann.run('daily-setup', { timezone: '17:45' });
  expect(byTime.menus[0]!.options.map(({ value }) => value)).toEqual(['Asia/Kathmandu']);
});

test('the names of places are kept while they are in use, and let go five minutes after', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const first = gazetteer();
  vi.advanceTimersByTime(299_000);
  expect(gazetteer() === first).toBe(true);
  vi.advanceTimersByTime(300_000);
  expect(gazetteer() === first).toBe(false);
});
