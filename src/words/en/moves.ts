export const moves = {
  draw: 'Draw a card',
  home: '{card} home',
  toReserve: '{card} to the reserve',
  onto: '{card} to {onto}',
  toSpace: '{card} to empty pile {pile}',
  backOnto: '{card} back to {onto}',
  backToSpace: '{card} back to empty pile {pile}',
  route:
    'From {from, select, waste {the waste} reserve {the reserve} foundation {a foundation} other {pile {from}}} to {to, select, reserve {the reserve} foundation {a foundation} other {pile {to}}}',
  drew: '{count, plural, =1 {Drew {card}} other {Drew # cards, ending with {card}}}',
  namedWentHome: '{cards} went home',
  manyWentHome: '{count, plural, one {# card} other {# cards}} went home',
  ran: '{run}, in {count, plural, one {# move} other {# moves}}',
  endedWith: '{count, plural, one {# move} other {# moves}}, ending with {move}',
  refilled: '{press}; {card} took its place',
  thenNamedWentHome: '{press}, then {cards} went home',
  thenManyWentHome: '{press}, then {count, plural, one {# card} other {# cards}} went home',
} as const;
