export const cards = {
  rank: '{rank, select, A {Ace} T {10} J {Jack} Q {Queen} K {King} other {{rank}}}',
  spoken:
    '{rank, select, A {Ace} T {10} J {Jack} Q {Queen} K {King} other {{rank}}} of {suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}',
  suits: { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' },
  /** In this and other messages, a place is `waste`, `reserve`, `foundation` or a pile's number. */
  place:
    '{place, select, waste {the waste} reserve {the reserve} foundation {a foundation} other {pile {place}}}',
} as const;
