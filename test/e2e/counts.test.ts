import { expect, test } from 'vitest';
import { addResult, exportOf } from '../support/dailies.ts';
import { startWorld } from '../support/world.ts';

test.each([
  [['puzzle', 'puzzle', 'zerline'], 'Streak 1 day · best 1'],
  [['zerline', 'puzzle', 'puzzle'], 'Streak 3 days · best 3'],
  [['zerline', 'czarina', 'puzzle', 'puzzle'], 'Streak 0 days · best 1'],
] as const)('a daily puzzle keeps a game’s streak alive, and starts none: %j', async (kinds, streak) => {
  const world = await startWorld();
  for (const [ago, kind] of kinds.toReversed().entries())
    await addResult(world, world.ann.user.id, 9, `2027-01-0${6 - ago}`, kind);
  const { text } = await world.ann.run('stats');
  expect(text.slice(text.indexOf('### Zerline'))).toContain(streak);
});

test('a player has three exports a minute, whatever others have had', async () => {
  const { ann, bob, clock } = await startWorld();
  for (let count = 0; count < 3; count++) await exportOf(ann);
  const refused = await ann.press(await ann.run('privacy'), 'Export my data');
  expect([refused.files, refused.text]).toEqual([[], expect.stringContaining('You can have another <t:')]);
  expect(await exportOf(bob)).toMatchObject({ player: bob.user.id });
  clock.now += 60_000;
  expect(await exportOf(ann)).toMatchObject({ player: ann.user.id });
});
