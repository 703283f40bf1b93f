import type { Translation } from '../compile.ts';

export const en = {
  rank: '{rank, select, A {Ace} T {10} J {Jack} Q {Queen} K {King} other {{rank}}}',
  spoken:
    '{rank, select, A {Ace} T {10} J {Jack} Q {Queen} K {King} other {{rank}}} of {suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}',
  /** The card that another goes onto, which some languages put in another case. */
  spokenOnto:
    '{rank, select, A {Ace} T {10} J {Jack} Q {Queen} K {King} other {{rank}}} of {suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}',
  suits: { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' },
  /** In this and other messages, a place is `waste`, `reserve`, `foundation` or a pile's number. */
  place:
    '{place, select, waste {the waste} reserve {the reserve} foundation {a foundation} other {pile {place}}}',
} as const;

export const es: Translation<typeof en> = {
  rank: '{rank, select, A {As} T {10} J {Jota} Q {Reina} K {Rey} other {{rank}}}',
  spoken:
    '{rank, select, A {As} T {10} J {Jota} Q {Reina} K {Rey} other {{rank}}} de {suit, select, C {tréboles} D {diamantes} H {corazones} other {picas}}',
  spokenOnto:
    '{rank, select, A {As} T {10} J {Jota} Q {Reina} K {Rey} other {{rank}}} de {suit, select, C {tréboles} D {diamantes} H {corazones} other {picas}}',
  suits: { C: 'tréboles', D: 'diamantes', H: 'corazones', S: 'picas' },
  place:
    '{place, select, waste {el descarte} reserve {la reserva} foundation {una base} other {la pila {place}}}',
};

export const pt: Translation<typeof en> = {
  rank: '{rank, select, A {Ás} T {10} J {Valete} Q {Dama} K {Rei} other {{rank}}}',
  spoken:
    '{rank, select, A {Ás} T {10} J {Valete} Q {Dama} K {Rei} other {{rank}}} de {suit, select, C {paus} D {ouros} H {copas} other {espadas}}',
  spokenOnto:
    '{rank, select, A {Ás} T {10} J {Valete} Q {Dama} K {Rei} other {{rank}}} de {suit, select, C {paus} D {ouros} H {copas} other {espadas}}',
  suits: { C: 'paus', D: 'ouros', H: 'copas', S: 'espadas' },
  place:
    '{place, select, waste {o descarte} reserve {a reserva} foundation {uma base} other {a pilha {place}}}',
};

export const fr: Translation<typeof en> = {
  rank: '{rank, select, A {As} T {10} J {Valet} Q {Dame} K {Roi} other {{rank}}}',
  spoken:
    '{rank, select, A {As} T {10} J {Valet} Q {Dame} K {Roi} other {{rank}}} de {suit, select, C {trèfle} D {carreau} H {cœur} other {pique}}',
  spokenOnto:
    '{rank, select, A {As} T {10} J {Valet} Q {Dame} K {Roi} other {{rank}}} de {suit, select, C {trèfle} D {carreau} H {cœur} other {pique}}',
  suits: { C: 'trèfle', D: 'carreau', H: 'cœur', S: 'pique' },
  place:
    '{place, select, waste {la défausse} reserve {la réserve} foundation {une fondation} other {la pile {place}}}',
};

export const de: Translation<typeof en> = {
  rank: '{rank, select, A {Ass} T {10} J {Bube} Q {Dame} K {König} other {{rank}}}',
  spoken:
    '{suit, select, C {Kreuz} D {Karo} H {Herz} other {Pik}}-{rank, select, A {Ass} T {10} J {Bube} Q {Dame} K {König} other {{rank}}}',
  spokenOnto:
    '{suit, select, C {Kreuz} D {Karo} H {Herz} other {Pik}}-{rank, select, A {Ass} T {10} J {Bube} Q {Dame} K {König} other {{rank}}}',
  suits: { C: 'Kreuz', D: 'Karo', H: 'Herz', S: 'Pik' },
  place:
    '{place, select, waste {die Ablage} reserve {die Reserve} foundation {das Ziel} other {Stapel {place}}}',
};

export const ru: Translation<typeof en> = {
  rank: '{rank, select, A {туз} T {10} J {валет} Q {дама} K {король} other {{rank}}}',
  spoken:
    '{rank, select, A {туз} T {10} J {валет} Q {дама} K {король} other {{rank}}} {suit, select, C {треф} D {бубен} H {червей} other {пик}}',
  spokenOnto:
    '{rank, select, A {туза} T {10} J {валета} Q {даму} K {короля} other {{rank}}} {suit, select, C {треф} D {бубен} H {червей} other {пик}}',
  suits: { C: 'трефы', D: 'бубны', H: 'червы', S: 'пики' },
  place: '{place, select, waste {сброс} reserve {резерв} foundation {дом} other {стопка {place}}}',
};

export const pl: Translation<typeof en> = {
  rank: '{rank, select, A {as} T {10} J {walet} Q {dama} K {król} other {{rank}}}',
  spoken:
    '{rank, select, A {as} T {10} J {walet} Q {dama} K {król} other {{rank}}} {suit, select, C {trefl} D {karo} H {kier} other {pik}}',
  spokenOnto:
    '{rank, select, A {asa} T {10} J {waleta} Q {damę} K {króla} other {{rank}}} {suit, select, C {trefl} D {karo} H {kier} other {pik}}',
  suits: { C: 'trefle', D: 'kara', H: 'kiery', S: 'piki' },
  place: '{place, select, waste {dobrane} reserve {rezerwa} foundation {baza} other {stos {place}}}',
};

export const tr: Translation<typeof en> = {
  rank: '{rank, select, A {As} T {10} J {Vale} Q {Kız} K {Papaz} other {{rank}}}',
  spoken:
    '{suit, select, C {Sinek} D {Karo} H {Kupa} other {Maça}} {rank, select, A {Ası} T {10} J {Valesi} Q {Kızı} K {Papazı} other {{rank}}}',
  spokenOnto:
    '{suit, select, C {Sinek} D {Karo} H {Kupa} other {Maça}} {rank, select, A {Ası} T {10} J {Valesi} Q {Kızı} K {Papazı} other {{rank}}}',
  suits: { C: 'Sinek', D: 'Karo', H: 'Kupa', S: 'Maça' },
  place: '{place, select, waste {ıskarta} reserve {yedek} foundation {yuva} other {{place}. sütun}}',
};
