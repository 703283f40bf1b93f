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
  private: {
    option: 'Show new boards only to you',
    state: '**New boards: {value, select, true {private} other {public}}.** Only you see a private board.',
    buttons: { false: 'Public', true: 'Private' },
  },
  deck: {
    option: 'The colours of the suits',
    state: '**Deck: {value}.**',
    buttons: { classic: 'Classic', 'four-colour': 'Four-colour', 'high-contrast': 'High-contrast' },
  },
  board: {
    option: 'Show the table as a picture or in words',
    state: '**Board: {value, select, text {text} other {picture}}.** Text suits a screen reader.',
    buttons: { picture: 'Picture', text: 'Text' },
    choices: { picture: 'Picture', text: 'Text, for screen readers' },
  },
} as const;
