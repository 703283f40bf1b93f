import { GAME_KINDS, numberedDeal, RULES, viewOf } from '../../src/engine/index.ts';
import { tag } from '../../src/render/art/marks.ts';
import { drawCalendar } from '../../src/render/calendar.ts';
import { drawChances } from '../../src/render/chances.ts';
import { LAYOUTS, SITTERS } from '../../src/render/index.ts';
import { drawCourse } from '../../src/render/posters/course.ts';
import { drawPodium } from '../../src/render/posters/podium.ts';
import type { Art, Drawing } from '../../src/render/raster/drawing.ts';
import { drawRules } from '../../src/render/rules.ts';
import { drawCardsSeen } from '../../src/render/seen.ts';
import { drawTable } from '../../src/render/table.ts';
import type { Words } from '../../src/words/index.ts';
import { CALENDAR, CHANCES, CROWDED, MARKED, SHOWCASE, still, wonGame } from '../render/scenes.ts';

/** Every kind of picture, with its longest words. */
export function everyPicture(words: Words): Drawing[] {
  const ofGames = GAME_KINDS.flatMap((kind) => {
    const dealt = { view: viewOf(numberedDeal(kind, 1)), steps: [] };
    const empty = still(kind, '1: 5H');
    const endings = (['lost', 'dead-end', 'solved'] as const).map((ending) => ({
      ...SHOWCASE[kind],
      ending,
    }));
    return [
      ...[dealt, empty, CROWDED[kind], ...endings, wonGame(kind, 2).at(-1)!].map((scene) =>
        drawTable(scene, words),
      ),
      ...[dealt, empty, CROWDED[kind], SHOWCASE[kind]].map((scene) => drawCardsSeen(scene, words)),
      drawRules(kind, 'classic', words),
      drawChances({ ...CHANCES, kind }, words),
      drawPodium(
        {
          title: RULES[kind].name,
          steps: [words.race.podium.moves({ count: 1000 }), words.picture.posters.home({ count: 103 })].map(
            (detail) => ({ place: 3, sitter: SITTERS[kind], heading: '3', detail }),
          ),
        },
        words,
      ),
    ];
  });
  const months = Array.from({ length: 12 }, (_, month) => `2030-${`${month + 1}`.padStart(2, '0')}-28`);
  return [
    ...ofGames,
    ...Object.values(MARKED).map((scene) => drawTable(scene, words)),
    drawCourse(
      [
        [0, 950],
        [1000, 2100],
      ],
      words,
    ),
    ...months.map((today) => drawCalendar({ ...CALENDAR, today }, words)),
  ];
}

/** Every tag that a card can wear, in each game. Those with a sign have less room. */
export function everyTag({ picture: { marks } }: Words): Art[] {
  const { drawn, from, severalFrom, several, putBack, automatic, ...fixed } = marks;
  const counts = [1, 2, 5, 21].map((count) => ({ count }));
  const landings = ['waste', 'reserve'].map((place) => from({ place }));
  const moved = [
    ...[drawn, several, putBack].flatMap((say) => counts.map((facts) => say(facts))),
    ...['foundation', '8'].map((place) => from({ place })),
    severalFrom({ count: 12, pile: 8 }),
  ];
  const signed = [...Object.values(fixed), ...landings, ...counts.map((facts) => automatic(facts))];
  return GAME_KINDS.flatMap((kind) => [
    ...moved.map((text) => tag('moved', text, LAYOUTS[kind].pack)),
    ...signed.map((text) => tag('hint', text, LAYOUTS[kind].pack)),
  ]);
}
