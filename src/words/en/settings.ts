export const settings = {
  command: 'Choose how your games look and play',
  heading: '## Your settings',
  applies: 'Changes apply from your next press, in every server.',
  autoplay: {
    option: 'Send cards home when that is safe',
    state:
      '**Autoplay: {value, select, true {on} other {off}}.** It sends a card home when that can’t cost the game, and finishes a won one.',
    buttons: { true: 'On', false: 'Off' },
  },
  eager: {
    option: 'Make autoplay send home every card it can, which can cost a win',
    state:
      '**Eager: {value, select, true {on} other {off}}.** With autoplay on, it sends home every card it can, except one you took back. That can cost a win.',
    buttons: { true: 'Eager', false: 'Careful' },
    offer:
      '**Want fewer presses?** Eager autoplay sends home every card it can, not only the safe ones. That can cost a win now and then. A card that you take back stays down.\n-# I won’t ask again: it is in `/settings`.',
    accept: 'Turn on eager autoplay',
    accepted: 'Eager autoplay is on from your next press. `/settings eager` turns it off.',
  },
  shortcuts: {
    option: 'Offer several moves in one press',
    state:
      '**Shortcuts: {value, select, true {on} other {off}}.** All home, runs and goals make several moves in one press.',
    buttons: { true: 'Offer them', false: 'Hide them' },
  },
  private: {
    option: 'Show new boards only to you',
    state: '**New boards: {value, select, true {private} other {public}}.** Only you see a private board.',
    buttons: { false: 'Public', true: 'Private' },
  },
  deck: {
    option: 'The colours of the suits',
    state: '**Deck: {value, select, classic {classic} fourColour {four-colour} other {high-contrast}}.**',
    buttons: { classic: 'Classic', 'four-colour': '4-colour', 'high-contrast': 'Contrast' },
    choices: { classic: 'Classic', 'four-colour': 'Four-colour', 'high-contrast': 'High-contrast' },
  },
  board: {
    option: 'Show the table as a picture or in words',
    state: '**Board: {value, select, text {text} other {picture}}.** Text suits a screen reader.',
    buttons: { picture: 'Picture', text: 'Text' },
    choices: { picture: 'Picture', text: 'Text, for screen readers' },
  },
  language: {
    option: 'The language that I speak to you',
    state: '**Language: {language}.**',
    auto: 'Same as Discord',
  },
} as const;
