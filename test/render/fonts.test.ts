import { expect, test, vi } from 'vitest';
import { checkFonts } from '../../src/render/index.ts';

// Imported after the renderer, as it is in the bot.
const { GlobalFonts } = await import('@napi-rs/canvas');

test('the bundled fonts load, and no others', () => {
  expect(checkFonts()).toBeUndefined();
  const families = GlobalFonts.families.map(({ family }) => family);
  expect(
    families.filter((family) => !/^(patience-|Roboto Slab|Roboto Condensed|Cinzel)/.test(family)),
  ).toEqual([]);
  expect(families.filter((family) => family.startsWith('patience-'))).toHaveLength(7);
});

test('a damaged font is named, with the remedy', async () => {
  const register = vi.spyOn(GlobalFonts, 'registerFromPath').mockReturnValue(null);
  const fresh = await vi.importActual<{ checkFonts: typeof checkFonts }>(
    '../../src/render/art/fonts.ts?fresh',
  );
  expect(fresh.checkFonts()).toMatch(/roboto-slab.*cannot be read.*npm install/);
  register.mockRestore();
});
