export const rules = {
  command: 'Learn to play in a minute',
  heading: '## How to play {game}',
  controls: `**Buttons** show each top card and what one press does: ↑ home, → onto a pile, ↓ to the reserve, … choose where. The menu lists every legal move. **Skip** draws until a card can be played.
The game is lost when the stock is gone and nothing can move. If only pointless moves are left, the board says it is a dead end.`,
  otherGame: '{game} rules',
} as const;
