export const results = {
  home: '{home}/{cards} home',
  won: 'won in {moves, plural, one {# move} other {# moves}}',
} as const;
