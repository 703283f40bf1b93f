export const failures = {
  'store-down':
    'I can’t reach my storage just now, so that may not have been saved. Try again in a moment: the next press shows the game as it really is.',
  unreadable:
    'I can’t read what is stored for that, so I have left it untouched. Whoever runs this bot can see why in its log.',
  bug: 'Something went wrong on my side. Your game is safe: press again, or run its command to bring it back.',
  unknownCommand: 'That command is no longer one of mine.',
  tooFast: 'That’s faster than I can deal! Your game is saved, and you can go on {when}.',
  crowded:
    'I have more presses waiting than I can answer, so that one changed nothing. Please try again in a minute.',
  messageGone: 'That message has been deleted, but nothing is lost: its command brings it back.',
  ready: 'Ready.',
} as const;
