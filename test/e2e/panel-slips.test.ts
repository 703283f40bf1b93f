import { expect, test } from 'vitest';
import type { Button, Message } from '../../src/playground/index.ts';
import { addResult, playDaily } from '../support/dailies.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import type { Player } from '../support/player.ts';
import { dump, startWorld, type World } from '../support/world.ts';

const [ACTION_ROW, BUTTON, SECTION] = [1, 2, 9] as const;

/** A message's buttons by line. One beside a text is at the right edge, past any in a row. */
function linesOf({ components }: Message): (Button | undefined)[][] {
  return components.flatMap((component) => {
    if (component.type === ACTION_ROW) return [component.components.filter((each) => each.type === BUTTON)];
    if (component.type !== SECTION) return [];
    return [[...Array<undefined>(5), component.accessory as Button]];
  });
}

/** What may take a button's place: a message that changes its height keeps either its top or its bottom still. */
function underFinger(before: Message, pressed: Button, after: Message) {
  const [was, is] = [linesOf(before), linesOf(after)];
  const isPressed = (button?: Button) => button?.custom_id === pressed.custom_id;
  const line = was.findIndex((buttons) => buttons.some(isPressed));
  const column = was[line]!.findIndex(isPressed);
  const found = [is[line]?.[column], is[line - was.length + is.length]?.[column]];
  return [...new Set(found)].flatMap((button) => (button && !button.disabled ? button : []));
}

/** Presses each button of a fresh panel, and then what has appeared under the finger. Gives the panels changed. */
async function doubleTapAll(world: World, player: Player, open: () => Promise<Message>) {
  let changed = 0;
  for (let at = (await open()).buttons.length - 1; at >= 0; at--) {
    const panel = await open();
    const button = panel.buttons[at];
    if (!button || button.disabled) continue;
    const after = (await world.discord.press(player.user, panel, button.custom_id!)).message;
    if (after.id !== panel.id) continue;
    changed++;
    await outboxIsIdle(world);
    const stored = await dump(world);
    for (const second of underFinger(panel, button, after)) {
      await player.forge(after, second.custom_id!);
      expect(await dump(world), `${button.label} and then ${second.label}`).toEqual(stored);
    }
  }
  return changed;
}

test('a second tap on /privacy changes nothing', async () => {
  const world = await startWorld();
  const { ann } = world;
  await ann.run('czarina', { deal: 2 });
  expect(await doubleTapAll(world, ann, () => ann.run('privacy'))).toBe(1);
  expect(
    await doubleTapAll(world, ann, async () => ann.press(await ann.run('privacy'), 'Delete my data')),
  ).toBe(2);
});

test.each([1, 2, 11])(
  'a second tap on a table of %d, its strike list or its question changes nothing',
  async (size) => {
    const world = await startWorld();
    const { ann } = world;
    for (let player = 1; player <= size; player++) await addResult(world, `${player}`, player);
    const list = async () => ann.press(await ann.run('leaderboard', { private: true }), 'Strike a result');
    expect(await doubleTapAll(world, ann, () => ann.run('leaderboard'))).toBeGreaterThan(0);
    expect(await doubleTapAll(world, ann, list)).toBeGreaterThan(Math.min(size, 8));
    await addResult(world, '98', 40);
    const question = async () => {
      // Once the leader has been struck, another takes their line.
      if (!(await list()).text.includes('40/52')) await addResult(world, '99', 40);
      return ann.press(await list(), 'Strike');
    };
    expect(await doubleTapAll(world, ann, question)).toBe(2);
  },
);

test('a second tap on /daily-setup changes nothing, and a zone’s menu gives way to no switch', async () => {
  const world = await startWorld();
  const { ann, server, channel } = world;
  server.letBotManageRoles();
  server.letManageRoles(ann.user);
  const open = () => ann.run('daily-setup', { channel });
  expect(await doubleTapAll(world, ann, open)).toBe(4);
  expect(await doubleTapAll(world, ann, async () => ann.press(await open(), 'More'))).toBe(3);
  const chosen = await ann.choose(await ann.run('daily-setup', { timezone: 'IST' }), 'Asia/Kolkata');
  expect([chosen.text, chosen.buttons]).toEqual([expect.stringContaining('Asia/Kolkata'), []]);
});

test('no button of /daily changes its panel', async () => {
  const world = await startWorld();
  await world.stockDailies('czarina', 2);
  await world.stockDailies('zerline', 1);
  await playDaily(world.ann);
  expect(await doubleTapAll(world, world.ann, () => world.ann.run('daily'))).toBe(0);
});
