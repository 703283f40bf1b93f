export const shortcuts = {
  allHome: 'All home: {count, plural, one {# card} other {# cards}}',
  run: '{cards} onto {onto}',
  runToSpace: '{cards} into empty pile {pile}',
  longRun: 'A run of {count, plural, one {# card} other {# cards}} from pile {from} onto pile {to}',
  cardHome: 'Send {card} home',
  playWaste: 'Play {card} from the waste',
  emptyPile: 'Empty pile {pile}',
  andMore: '{moves} and {count, plural, one {# more move} other {# more moves}}',
} as const;
