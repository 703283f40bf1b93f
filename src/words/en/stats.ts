export const stats = {
  command: 'See a player’s record',
  options: { player: 'Whose record; yours unless you say' },
  heading: '**Record of** {player}',
  casual: {
    none: '**Games:** none yet',
    totals: '**Games:** {played} played · {won} won · {unassisted} unassisted',
    streak: 'Streak {current, plural, one {# win} other {# wins}} · best {best}',
  },
  daily: {
    none: '**Dailies:** none yet',
    totals: '**Dailies:** {played} played · {won} won · {unassisted} unassisted',
    streak: 'Streak {current, plural, one {# day} other {# days}} · best {best}',
  },
  streak: '🔥 Daily streak: **{current, plural, one {# day} other {# days}}** · best {best}',
  milestones: '🏅 Streak milestones: {days} days',
  nextMilestone: 'Next streak milestone: {days, plural, one {# day} other {# days}}',
  titles: {
    week: '🏆 Champion of the week **×{count}**',
    month: '🏆 Champion of the month **×{count}**',
    latest: 'Latest: {game}, {first} – {last}',
  },
  fewestMoves: 'fewest moves {moves}',
  recent: 'Recent dailies: {results}.',
  noneRecent: 'Recent dailies: none.',
} as const;
