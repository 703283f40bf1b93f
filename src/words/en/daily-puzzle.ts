export const dailyPuzzle = {
  name: 'Puzzle',
  try: 'Try {at} of {tries}. No hints, no Undo. Ends {when}.',
  solved: '🧩 **Solved** on try {at} of {tries}!',
  unsolved: '**Not solved** this time.',
  solutionOpens: 'The solution opens {when}.',
  notAllowed:
    'The daily puzzle has {tries, plural, one {# try} other {# tries}}, with no drawing, hints or Undo.',
  result: { solved: 'solved on try {at}', unsolved: 'not solved' },
  totals:
    '{solved, plural, =0 {none solved} other {# solved in {tries, plural, one {# try} other {# tries}}}}',
  dayRanking: 'Solved, then fewest tries. Equal results share a place.',
  periodRanking: 'Most puzzles solved, then fewest tries over them.',
  stats: '**Dailies:** {played} played · {solved} solved',
} as const;
