import { along, type Court, ermineTails, type Figure, gentlemansFace, ladysFace, neck } from './figure.ts';
import { INK } from './inks.ts';

const { gold, paleGold, bronze, white, silver, hair, line: black, crimson } = INK;

/** The Tsar, in a fur-brimmed cap of state and a jewelled collar. */
const tsar: Figure = (brush, robe) => {
  const { symmetric, shape, line, beads, twice } = brush;
  symmetric(robe, 'M0 16H14C34 20 47 28 50 70H0');
  symmetric(gold, 'M0 14H14C26 16 36 21 41 30C34 46 16 54 0 54');
  beads(robe, 2.6, ...along(24, [33, 24], [104, 256], 7));
  twice(() => shape(silver, 'M12-12C22-8 22 8 20 17Q15 21 10 16Z'));
  gentlemansFace(brush, silver);
  symmetric(white, 'M0 10C6 9 11 10 14.5 3C20 18 12 36 0 44');
  twice(() => line(silver, 1.2, 'M11 17Q10 27 5 33M4.5 20Q4.5 26 2.5 30'));
  line(crimson, 1.6, 'M-2.5 14.2H2.5');
  twice(() => shape(white, 'M0 8.5C5 6.5 8 12 14 11C11 16.5 3 15 0 11.5Z'));
  symmetric(gold, 'M0-41C7-39 19-31 19-16H0');
  twice(() => line(bronze, 1, 'M1.5-39Q7-31 7-18'));
  beads(robe, 2.6, [0, -27]);
  twice(() => beads(robe, 1.9, [12, -24.5]));
  symmetric(gold, 'M0-53H1.5V-50H4.8V-47H1.5V-43Q4.5-42 3-39H0');
  symmetric(white, 'M0-20Q12-20 20-18C24-16 24-9 19-7.5Q10-10 0-10');
  ermineTails(brush, [-15, -13.5], [-5, -15], [5, -15], [15, -13.5]);
};

/** The Czarina, in a pearled kokoshnik and veil. */
const czarina: Figure = (brush, robe) => {
  const { symmetric, shape, line, beads, twice, dots } = brush;
  symmetric(paleGold, 'M0-12H23C26 10 36 24 44 44H0');
  symmetric(robe, 'M0 28H18C34 29 42 38 45 70H0');
  twice(() => shape(hair, 'M10-10C19-6 18 12 13 22L5 20Z'));
  neck(brush);
  symmetric(robe, 'M0 43Q16 42 23 28L32 34L30 70H0');
  symmetric(gold, 'M0 41Q15 40 21 27.5L27 30Q21 45 5 48V70H0');
  beads(white, 1.5, ...along(20, [9, 9], [105, 255], 7));
  beads(robe, 2.5, [0, 34]);
  beads(white, 1.5, [0, 48], [0, 55]);
  symmetric(gold, 'M0-51C7-42 29-39 30-16Q30-4 17 4H0');
  symmetric(robe, 'M0-43C7-37 24-34 24.5-16Q24-7 14-1H0');
  dots(white, 1.7, ...along(-13, [19.5, 19], [-95, -28], 4), ...along(-13, [19.5, 19], [28, 95], 4));
  shape(gold, 'M0-37L5-29L0-21L-5-29Z');
  dots(white, 1.7, [0, -29]);
  ladysFace(brush);
  twice(() => shape(hair, 'M0-17C10-17 15-10 14.5 1C12-7 5-8 0-13Z'));
  line(gold, 3.2, 'M-15.5-3C-15-23 15-23 15.5-3');
  twice(() => beads(white, 1.5, [17.5, 5], [18, 9.5], [18.5, 14]));
  twice(() => beads(gold, 2, [19, 19]));
  twice(() => line(gold, 1.6, 'M31 44Q33 52 33 66'));
};

/** A hussar of the guard, in a plumed shako and frogged jacket. */
const hussar: Figure = (brush, robe) => {
  const { symmetric, shape, line, beads, twice } = brush;
  symmetric(robe, 'M0 22H10C32 26 42 30 44 70H0');
  for (const y of [36, 44, 52, 60]) {
    const reach = 20 - (y - 36) / 6;
    line(gold, 2.4, `M${-reach} ${y - 1}Q0 ${y + 2} ${reach} ${y - 1}`);
    beads(paleGold, 1.6, [-reach, y - 1], [0, y + 0.5], [reach, y - 1]);
  }
  twice(() => {
    shape(gold, 'M26 32H43L45 43Q35 45 27 40Z');
    line(bronze, 1, 'M31 34V41M35.5 34V42M40 34L41 42');
    shape(paleGold, 'M15 25Q32 23 42 29Q45 34 36 34Q24 33 15 25Z');
  });
  symmetric(gold, 'M0 14H10L12 26Q7 31 0 31');
  line(black, 1, 'M0 20V31');
  twice(() => shape(hair, 'M10-12C19-10 18-2 15 7Z'));
  gentlemansFace(brush, hair);
  twice(() => brush.patch(hair, 'M0 8.5C4 7 7 11 12 7C11 13.5 4 13 0 11Z'));
  shape(white, 'M-2-35C-9-43-6-53 0-58C6-53 9-43 2-35Z');
  symmetric(robe, 'M0-35Q11-35 20-38L15.5-11H0');
  symmetric(gold, 'M0-35Q11-35 20-38L19.3-33.5Q11-31 0-31');
  line(paleGold, 1.5, 'M-17.5-29Q0-5 17.5-29');
  shape(gold, 'M0-30L2-26L6-24L2-22L0-18L-2-22L-6-24L-2-26Z');
  beads(white, 2.4, [0, -35]);
  symmetric(black, 'M0-14Q9-14 16-13L17.5-9Q9-7 0-7.5');
};

export const RUSSIAN_COURT: Court = { J: hussar, Q: czarina, K: tsar };
