import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

/** Each letter comes from the first of a font's subsets that has it. */
const FONTS = {
  index: { weight: 700, capHeight: 0.711, subsets: ['roboto-slab/latin'] },
  label: {
    weight: 700,
    capHeight: 0.711,
    subsets: ['roboto-condensed/latin', 'roboto-condensed/latin-ext', 'roboto-condensed/cyrillic'],
  },
  // Cinzel has no Cyrillic.
  title: {
    weight: 800,
    capHeight: 0.7,
    subsets: ['cinzel/latin', 'cinzel/latin-ext', 'roboto-slab/cyrillic'],
  },
} as const;

export type Font = keyof typeof FONTS;

const families: Partial<Record<Font, string>> = {};

/** Gives our own name for the subset, so that a font installed on the machine can never stand in for it. */
function register(subset: string, weight: number): string {
  const [family = '', script = ''] = subset.split('/');
  const file = `@fontsource/${family}/files/${family}-${script}-${weight}-normal.woff2`;
  const alias = `patience-${family}-${script}`;
  const advice = 'Install the packages again with `npm install`.';
  let path: string;
  try {
    path = createRequire(import.meta.url).resolve(file);
  } catch (cause) {
    throw new Error(`The font ${file} is missing. ${advice}`, { cause });
  }
  if (!GlobalFonts.registerFromPath(path, alias)) {
    throw new Error(`The font ${file} cannot be read. ${advice}`);
  }
  return alias;
}

function familiesOf(font: Font): string {
  const { subsets, weight } = FONTS[font];
  return (families[font] ??= subsets.map((subset) => register(subset, weight)).join(', '));
}

/** The canvas font whose capitals and digits are `cap` pixels tall. */
export function fontFor(font: Font, cap: number): string {
  const { weight, capHeight } = FONTS[font];
  return `${weight} ${(cap / capHeight).toFixed(2)}px ${familiesOf(font)}`;
}

/** What is wrong with the bundled fonts, if anything. */
export function checkFonts(): string | undefined {
  try {
    for (const font of Object.keys(FONTS) as Font[]) familiesOf(font);
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}
