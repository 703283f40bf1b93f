import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

const FONTS = {
  index: { family: 'roboto-slab', weight: 700, capHeight: 0.711 },
  label: { family: 'roboto-condensed', weight: 700, capHeight: 0.711 },
  title: { family: 'cinzel', weight: 800, capHeight: 0.7 },
} as const;

export type Font = keyof typeof FONTS;

const registered = new Set<Font>();

/** Our own name for a font, so that one installed on the machine can never stand in for it. */
const aliasOf = (font: Font): string => `patience-${font}`;

function register(font: Font): void {
  if (registered.has(font)) return;
  const { family, weight } = FONTS[font];
  const file = `@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`;
  const advice = 'Install the packages again with `npm install`.';
  let path: string;
  try {
    path = createRequire(import.meta.url).resolve(file);
  } catch (cause) {
    throw new Error(`The font ${file} is missing. ${advice}`, { cause });
  }
  if (!GlobalFonts.registerFromPath(path, aliasOf(font))) {
    throw new Error(`The font ${file} cannot be read. ${advice}`);
  }
  registered.add(font);
}

/** The canvas font whose capitals and digits are `cap` pixels tall. */
export function fontFor(font: Font, cap: number): string {
  register(font);
  const { weight, capHeight } = FONTS[font];
  return `${weight} ${(cap / capHeight).toFixed(2)}px ${aliasOf(font)}`;
}

/** What is wrong with the bundled fonts, if anything. */
export function checkFonts(): string | undefined {
  try {
    for (const font of Object.keys(FONTS) as Font[]) register(font);
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}
