import { along, type Court, ermineTails, type Figure, gentlemansFace, ladysFace, neck } from './figure.ts';
import { INK } from './inks.ts';

const { gold, paleGold, bronze, white, silver, hair, line: black, crimson, skin } = INK;

/** The Emperor, in an arched crown and an ermine cape, with a waxed moustache. */
const emperor: Figure = (brush, robe) => {
  const { symmetric, shape, line, beads, twice, dots } = brush;
  symmetric(robe, 'M0 18H14C34 22 46 30 48 70H0');
  symmetric(gold, 'M0 14H10L12 27L5 32V70H0');
  twice(() => {
    shape(white, 'M11 18C24 19 38 24 43 38C34 44 22 46 12 44C9 36 9 26 11 18Z');
    ermineTails(brush, [18, 27], [29, 29], [22, 38], [34, 37]);
  });
  beads(robe, 3.2, [0, 41]);
  twice(() => shape(hair, 'M11-14C22-12 23 0 20 7Q21 13 12 13Z'));
  gentlemansFace(brush, hair);
  symmetric(hair, 'M0 16Q4 15 5.5 18Q4 26 0 31');
  twice(() => shape(hair, 'M0 8.5C5 6 9 12 17 6.5C15 14 5 14.5 0 11.5Z'));
  symmetric(robe, 'M0-36C10-45 27-41 24-28L17-16H0');
  twice(() => {
    line(black, 5.4, 'M0-36C10-45 27-41 24-28L17-17');
    line(gold, 3.4, 'M0-36C10-45 27-41 24-28L17-17');
  });
  symmetric(gold, 'M0-53H1.5V-50H4.8V-47H1.5V-44Q5-42 3-38V-16H0');
  symmetric(gold, 'M0-26L5-20L10-26L14-20L20-25L16.5-9Q8-11 0-11');
  beads(robe, 2.2, [0, -16]);
  twice(() => dots(white, 1.6, [9, -15.5]));
};

/** The prima donna, in a diadem and ringlets, with her fan. */
const diva: Figure = (brush, robe) => {
  const { symmetric, shape, line, beads, twice, dots } = brush;
  symmetric(black, 'M0-38C8-38 12-33 12-27C22-22 23-8 20 2C24 10 22 22 16 24Q11 22 10 14H0');
  neck(brush);
  symmetric(skin, 'M0 21H6Q9 26 24 29Q32 31 33 42V50H0');
  brush.patch(skin, 'M-5.4 18H5.4V24H-5.4Z');
  symmetric(robe, 'M0 45Q14 38 30 36Q44 36 43 52L40 70H0');
  line(white, 3, 'M-31 36Q-14 38 0 45Q14 38 31 36');
  dots(gold, 1.5, ...along(21, [9, 9], [105, 255], 7));
  beads(robe, 2.4, [0, 34]);
  ladysFace(brush);
  twice(() => {
    shape(black, 'M0-18C10-18 16-10 14.5 3C12-6 4-7 0-14Z');
    line(silver, 0.8, 'M5-16Q14-14 17-5M17 12Q20 15 17 19');
    beads(white, 1.8, [14.5, 9]);
  });
  dots(black, 0.8, [-6.5, 11]);
  symmetric(gold, 'M0-45L4.5-30L11-38L12.5-26L21-30L17.5-14Q9-21 0-21');
  beads(white, 1.9, [0, -45], [-11, -38], [11, -38], [-21, -30], [21, -30]);
  beads(robe, 2.5, [0, -27]);
  const rim = along(52, [27, 30], [-58, 42], 7).map(([x, y]) => `${x + 17} ${y}`);
  shape(paleGold, `M17 56L${rim.join('A6 6 0 0 1 ')}Z`);
  line(bronze, 0.9, rim.map((point) => `M17 56L${point}`).join(''));
};

/** The masked cavalier, in a plumed hat and a ruff. */
const cavalier: Figure = (brush, robe) => {
  const { symmetric, shape, line, beads, twice, dots, patch } = brush;
  symmetric(robe, 'M0 22H12C32 24 44 30 45 70H0');
  twice(() => line(gold, 2.6, 'M24 32Q28 42 26 60M33 34Q37 44 36 60'));
  beads(gold, 1.8, [0, 39], [0, 46], [0, 53]);
  twice(() => shape(bronze, 'M10-14C22-12 23-2 20 4C24 12 18 17 11 14Z'));
  const ruff = along(20, [22, 12], [80, 280], 9).map((point) => point.join(' '));
  shape(white, `M0 14L${ruff.join('A4.5 4.5 0 0 1 ')}Z`);
  line(silver, 1, ruff.map((point) => `M0 16L${point}`).join(''));
  gentlemansFace(brush, bronze);
  twice(() => {
    patch(black, 'M0-3Q8-8 17-6Q16 5 8 5.5Q3 5 0 2Z');
    patch(white, 'M3.4 .4Q6.6-3 10.6-.4Q7 3 3.4 .4');
    dots(black, 1.5, [6.6, 0]);
  });
  shape(white, 'M-9-22C-16-42 0-48 16-42Q29-38 33-27Q28-30 25-28Q22-33 17-31Q14-35 9-32Q3-31-1-22Z');
  line(silver, 1.1, 'M-6-28C-6-42 12-42 26-33');
  shape(robe, 'M-17-14C-24-32 12-38 17-20L17-12Z');
  line(gold, 3, 'M-16-18Q0-25 16-21');
  shape(robe, 'M-31-4C-24-20 10-20 30-24C31-10 10-12 0-11.5C-12-11-20-6-31-4Z');
  beads(robe === crimson ? gold : crimson, 2.8, [-7, -22]);
};

export const OPERA_COURT: Court = { J: cavalier, Q: diva, K: emperor };
