export const table = {
  title: '{game}, {home} of {cards} home.',
  foundations: 'Foundations, up from {base}: {suits}.',
  suitComplete: '{suit} are complete',
  suitNeeds: '{suit} need {rank}',
  suitNeedsTwice: '{suit} need {rank} twice',
  suitNeedsBoth: '{suit} need {first} and {second}',
  stock: 'Stock: {count, plural, one {# card} other {# cards}}.',
  waste: 'Waste',
  reserve: 'Reserve, {count} of {capacity}',
  pile: 'Pile {pile}',
  empty: '{name}: empty.',
  oneCard: '{name}: {top}.',
  manyCards: '{name}: {top}, on {under}.',
  /** Ends a list of cards. */
  more: '{count} more',
  seen: '{title}, top cards first',
} as const;
