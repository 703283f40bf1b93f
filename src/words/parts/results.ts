import type { Translation } from '../compile.ts';

export const en = {
  home: '{home}/{cards} home',
  won: 'won in {moves, plural, one {# move} other {# moves}}',
} as const;

export const es: Translation<typeof en> = {
  home: '{home}/{cards} subidas',
  won: 'victoria en {moves, plural, one {# jugada} other {# jugadas}}',
};

export const pt: Translation<typeof en> = {
  home: '{home}/{cards} nas bases',
  won: 'vitória em {moves, plural, one {# jogada} other {# jogadas}}',
};

export const fr: Translation<typeof en> = {
  home: '{home}/{cards} montées',
  won: 'victoire en {moves, plural, one {# coup} other {# coups}}',
};

export const de: Translation<typeof en> = {
  home: '{home}/{cards} im Ziel',
  won: 'Sieg in {moves, plural, one {# Zug} other {# Zügen}}',
};

export const ru: Translation<typeof en> = {
  home: '{home}/{cards} в доме',
  won: 'победа за {moves, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}',
};

export const pl: Translation<typeof en> = {
  home: '{home}/{cards} na bazach',
  won: 'wygrana w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}',
};

export const tr: Translation<typeof en> = {
  home: '{home}/{cards} yuvada',
  won: '{moves, plural, one {# hamlede} other {# hamlede}} galibiyet',
};
