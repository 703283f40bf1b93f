import type { Suit } from '../../engine/index.ts';
import { edges, mix, ramp } from '../raster/palette.ts';
import type { Deck } from '../scene.ts';

export const INK = {
  black: '#000000',
  line: '#1c1720',
  white: '#ffffff',
  cream: '#fdf8ec',
  gold: '#e2b64f',
  paleGold: '#f8e3a1',
  bronze: '#94691f',
  skin: '#f7d5b5',
  blush: '#ee9f8e',
  hair: '#6d3f22',
  silver: '#cfcfd6',
  crimson: '#c4162b',
  sapphire: '#1d4fa8',
  emerald: '#0b7a5e',
  violet: '#5d3391',
  amber: '#d96d12',
  sky: '#62dcff',
  lime: '#b9f55a',
  coral: '#ff8a7a',
  rose: '#ffb3ec',
} as const;

/** Papers that pick a card out even when it is covered: one that has just moved, and a puzzle's goal. */
export const TINTS = { moved: INK.paleGold, goal: INK.rose } as const;

/** A cloth, from its deepest shadow to where the light falls. */
export interface Felt {
  readonly dark: string;
  readonly light: string;
}

/** The cloth of a game that is over and not won. */
export const ASHES: Felt = { dark: '#12141a', light: '#4a505e' };

export interface DeckStyle {
  readonly paper: string;
  readonly suits: Readonly<Record<Suit, string>>;
  /** The main colour of each suit's court cards. */
  readonly robes: Readonly<Record<Suit, string>>;
  /** One large sign instead of pips, larger signs in the index, black card edges and a darkened cloth. */
  readonly stark: boolean;
}

const FOUR_COLOURS = { C: INK.emerald, D: INK.sapphire, H: INK.crimson, S: INK.line };

export const DECK_STYLES: Readonly<Record<Deck, DeckStyle>> = {
  classic: {
    paper: INK.cream,
    suits: { C: INK.line, D: INK.crimson, H: INK.crimson, S: INK.line },
    robes: { C: INK.emerald, D: INK.amber, H: INK.crimson, S: INK.sapphire },
    stark: false,
  },
  'four-colour': {
    paper: INK.cream,
    suits: FOUR_COLOURS,
    robes: { ...FOUR_COLOURS, S: INK.violet },
    stark: false,
  },
  'high-contrast': {
    paper: INK.white,
    suits: { C: INK.black, D: '#b00016', H: '#b00016', S: INK.black },
    robes: { C: INK.sapphire, D: INK.crimson, H: INK.crimson, S: INK.sapphire },
    stark: true,
  },
};

export const shadesOf = ({ dark, light }: Felt): string[] => ramp(dark, light, 39);

/** A cloth's colour at a brightness from 0 to 1. Steps of 0.025 are in the palette. */
export const shade = ({ dark, light }: Felt, brightness: number): string => mix(dark, light, brightness);

/** The colours of a court figure in one robe. */
export function figureColours(robe: string): string[] {
  const { line, white, gold, paleGold, bronze, skin, blush, hair, silver, crimson } = INK;
  return [
    robe,
    line,
    gold,
    mix(line, gold, 0.5),
    skin,
    white,
    paleGold,
    bronze,
    blush,
    hair,
    silver,
    crimson,
  ];
}

/** The colours of scenery: a cloth, its gilding and the edges between them. */
export function sceneryColours(felt: Felt): string[] {
  return [...shadesOf(felt), ...ramp(shade(felt, 0.3), INK.gold, 1), INK.bronze, INK.crimson];
}

/** Every colour that a picture on this cloth and in this deck may use. */
export function coloursFor(felt: Felt, { paper, suits, robes }: DeckStyle): string[] {
  const { line, white, gold, paleGold, crimson, sapphire, sky, lime, coral, rose } = INK;
  return [
    ...[felt, ASHES].flatMap((each) => [...sceneryColours(each), ...edges(each.dark, gold, paleGold)]),
    ...[paper, ...Object.values(TINTS)].flatMap((each) => edges(each, line, gold, ...Object.values(suits))),
    ...edges(line, gold, paleGold, white, sky, lime, coral, rose),
    ...edges(gold, crimson, sapphire),
    ...Object.values(robes).flatMap(figureColours),
  ];
}
