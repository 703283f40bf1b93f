export const daily = {
  command: 'Play this server’s puzzle and deals of the day',
  title: '**{game, select, puzzle {Daily puzzle} other {Daily {game}}}** {date}',
  won: '👑 **You won** in {moves, plural, one {# move} other {# moves}}, {side, select, under {{gap} under par} over {{gap} over par} other {level with par}}!',
  pressEnd: {
    lost: '**No moves left.** Press End to record your result.',
    'dead-end': '**Dead end.** Press End to record your result.',
  },
  terms: 'No hints. \\* reveals a card: no Undo.',
  parAndDeadline: 'Par {par, plural, one {# move} other {# moves}}. Ends {when}.',
  yourResult: 'Your result: {result}. Par {par}.',
  notAllowed: 'A daily is one attempt, with no hints, solver or restart.',
  noDealYet: 'I couldn’t prepare today’s deal just now. Please try again.',
  spent: 'You used today’s attempt before deleting your data. The next deal comes {when}.',
  closed: 'The deals of {date} have closed, so I opened nothing. `/daily` shows today’s.',
  noAttempt:
    'You have no attempt at the **{game, select, puzzle {daily puzzle} other {Daily {game}}}** of {date}.',
  heading: '## Dailies for {date}',
  yesterdays: '{game, select, puzzle {Yesterday’s puzzle} other {Yesterday’s {game}}}',
  players: '{count, plural, one {# player} other {# players}}',
  panel: {
    about: 'One puzzle and the same winnable deals for the whole server, one attempt each. New ones {when}.',
    streak: 'Server streak: {days, plural, one {# day} other {# days}}.',
    spent: 'Attempt used',
    notPlayed: 'Not played',
    struck: 'Struck from the standings',
    unreadable: 'I can’t read what is stored for this game',
    opened: 'Opened, no move made',
    playing:
      'In progress: {result} · {place, selectordinal, one {{place}st} two {{place}nd} few {{place}rd} other {{place}th}} of {entrants}',
    finished:
      'Finished: {result} · {place, selectordinal, one {{place}st} two {{place}nd} few {{place}rd} other {{place}th}} of {entrants}',
  },
  post: {
    newDeals: 'A new puzzle and new deals are out: one attempt each, closing {when}.',
    streak: '🔥 Server streak: **{days, plural, one {# day} other {# days}}**',
    noStreak: 'Play today to start a server streak.',
    par: 'par {par}',
    nobody: 'Nobody played yesterday.',
    noResults: 'Yesterday has no results to show, but the streak stands.',
    provisional: 'Attempts begun yesterday have one more hour, so places may still change.',
  },
  card: {
    won: '👑 won in {moves, plural, one {# move} other {# moves}}, {side, select, under {{gap} under par} over {{gap} over par} other {level with par}}',
  },
  buttons: {
    play: '{game, select, puzzle {Play the puzzle} other {Play {game}}}',
    playTodays: '{game, select, puzzle {Play today’s puzzle} other {Play today’s {game}}}',
    otherGame: '{game, select, puzzle {Daily puzzle} other {Daily {game}}}',
    continue: 'Continue',
    open: 'Open',
    practice: 'Practice',
  },
} as const;
