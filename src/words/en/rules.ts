export const rules = {
  command: 'Learn to play in a minute',
  heading: '## How to play {game}',
  controls: `**Buttons** show each top card and what one press does: ↑ home, →3 onto pile 3, {reserve, plural, =0 {} other {↓ to the reserve, }}… choose where.`,
  spokenControls: '**Buttons** name each top card and what one press does with it.',
  helpers: `The menu starts with shortcuts, which make several moves in one press, and lists every legal move. **All home** sends home all that can go. **Skip** draws until the waste card can be played, and looks at no other card. Cards that are safe to send home go by themselves, unless you turn autoplay off.
The game is lost when the stock is gone and nothing can move. If only pointless moves are left, the board says it is a dead end.`,
  otherGame: '{game} rules',
} as const;
