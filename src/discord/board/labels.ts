// Discord makes a button as wide as its label, and wraps a row that does not fit. So a label that changes is
// shortened or padded to the room of its place, and its neighbours stay under the thumb.

const DIGIT = 7.8;
/** A figure space, a thin one and a hair's, each with its width. */
const SPACES = [
  ['\u2007', DIGIT],
  ['\u2009', 2.8],
  ['\u200A', 1.2],
] as const;
/** In pixels, at a button's 14 px in a font like Helvetica. Any other character is about as wide as a digit. */
const CHARACTERS: readonly (readonly [string, number])[] = [
  ...SPACES,
  ['\u200B\uFE0E', 0],
  ['ijlıł’', 3.1],
  [' \u00A0ftíIİ.,:;!/', 3.9],
  ['r›·-()г', 4.7],
  ['*', 5.4],
  ['ткз', 6.3],
  ['J♦♠↑↓cksvxyzçşśćżсух', 7],
  ['♥', 8.3],
  ['♣ABEKPSTVXYZВРСм', 9.3],
  ['CDHNRUwы', 10.1],
  ['GOQ', 10.9],
  ['mMжшщюЖШЩЮ✕↷', 11.7],
  ['①②③④⑤⑥⑦⑧★◎W', 12.5],
  ['→…—', 14],
];
/** From here on lie the ideographs and the emoji, all counted as wide as an emoji. */
const WIDE = '\u2600';
const EMOJI = 17.5;
const WIDTHS = new Map(
  CHARACTERS.flatMap(([each, width]) => Array.from(each, (one) => [one, width] as const)),
);
/** Keeps the space beside it from being trimmed. */
const EDGE = '\u200B';
const WORD_GAP = 4.1;
/** A row of four has this much to spare for its widest labels. */
const LEEWAY = 1.2;

/** The room for a label in a row of four on a screen 360 px wide, and in a row of three on one of 320. */
export const roomIn = (row: readonly unknown[]): number => (row.length > 3 ? 44 : 56);

export const widthOf = (label: string): number =>
  Array.from(label).reduce((sum, each) => sum + (WIDTHS.get(each) ?? (each < WIDE ? DIGIT : EMOJI)), 0);

function blank(width: number): string {
  let left = width;
  return SPACES.map(([space, each]) => {
    const count = Math.floor(left / each);
    left -= count * each;
    return space.repeat(count);
  }).join('');
}

/** The first wording that fits the room, or else the last, with the spare room shared among its parts. */
export function fitted(room: number, ...wordings: readonly (readonly string[])[]): string {
  const spareIn = (parts: readonly string[]): number => room - widthOf(parts.join(''));
  const parts = (wordings.find((each) => spareIn(each) >= -LEEWAY) ?? wordings.at(-1) ?? []).filter(Boolean);
  const spare = Math.max(0, spareIn(parts));
  const between = blank(Math.min(WORD_GAP, spare / Math.max(1, parts.length - 1)));
  const label = parts.join(between);
  const side = blank(Math.max(0, room - widthOf(label)) / 2);
  return side ? EDGE + side + label + side + EDGE : label;
}
