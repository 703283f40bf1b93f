// After changing the art, run `UPDATE_GOLDENS=1 npx vitest run test/render` and look at what changed.
import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { type Card, DECK, GAME_KINDS, numberedDeal, viewOf } from '../../src/engine/index.ts';
import {
  renderCalendar,
  renderCardsSeen,
  renderChances,
  renderRules,
  renderTable,
  type Scene,
} from '../../src/render/index.ts';
import { english } from '../../src/words/index.ts';
import { decode, difference } from './pixels.ts';
import { CALENDAR, CHANCES, CROWDED, MARKED, SHOWCASE, wonGame } from './scenes.ts';

const scenes: Record<string, Scene> = {
  ...MARKED,
  'czarina-four-colour': { ...SHOWCASE.czarina, deck: 'four-colour' },
  'zerline-high-contrast': { ...SHOWCASE.zerline, deck: 'high-contrast' },
  'czarina-lost': { ...SHOWCASE.czarina, ending: 'lost' },
  'czarina-solved': { ...SHOWCASE.czarina, ending: 'solved' },
  'zerline-dead-end': { ...SHOWCASE.zerline, ending: 'dead-end' },
};
const pictures: Record<string, () => Buffer> = {
  calendar: () => renderCalendar(CALENDAR, english),
  chances: () => renderChances(CHANCES, english),
};
for (const kind of GAME_KINDS) {
  scenes[`${kind}-deal`] = { view: viewOf(numberedDeal(kind, 1)), steps: [] };
  scenes[`${kind}-crowded`] = CROWDED[kind];
  scenes[`${kind}-won`] = wonGame(kind, 2).at(-1)!;
  pictures[`${kind}-seen`] = () => renderCardsSeen(SHOWCASE[kind], english);
  pictures[`${kind}-rules`] = () => renderRules(kind, english);
}
for (const [name, scene] of Object.entries(scenes)) pictures[name] = () => renderTable(scene, english);

test.each(Object.keys(pictures))('%s matches its golden image', async (name) => {
  const file = new URL(`golden/${name}.png`, import.meta.url);
  const picture = pictures[name]!();
  if (process.env.UPDATE_GOLDENS) writeFileSync(file, picture);
  expect(difference(await decode(picture), await decode(readFileSync(file)))).toBeUndefined();
});

describe('the comparison', () => {
  /** The smallest index there is: a covered card in a pile of seventeen. */
  function buried(card: Card) {
    const { view } = CROWDED.zerline;
    const tableau = view.tableau.with(0, view.tableau[0]!.with(5, card));
    return decode(renderTable({ view: { ...view, tableau }, steps: [] }, english));
  }

  test.each<[Card, Card]>([
    ['6S', '8S'],
    ['8H', '9H'],
    ['3D', '8D'],
    ['5C', '6C'],
    ['4S', '4C'],
    ['4H', '4D'],
  ])('tells %s from %s at the smallest size', async (one, other) => {
    expect(difference(await buried(one), await buried(other))).toMatch(/shapes differ/);
  });

  test('notices a change of colour alone', async () => {
    const picture = await buried(DECK[0]!);
    expect(difference({ ...picture, data: picture.data.map((value) => value - 6) }, picture)).toMatch(
      /colours/,
    );
  });

  test('lets scattered pixels move by one shade', async () => {
    const picture = await buried(DECK[0]!);
    const data = picture.data.map((value, at) => (at % 1201 === 0 ? value - 85 : value));
    expect(difference({ ...picture, data }, picture)).toBeUndefined();
  });
});
