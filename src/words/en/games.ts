export const games = {
  czarina: {
    pitch: 'Play Czarina: one deck, a cross of five piles, about five minutes',
    rules: `**Goal:** send all 52 cards home to the four corners.
- **Home.** The first card dealt sets the *base* rank. Each corner starts with a base card and goes up in suit, with Ace after King.
- **The cross.** Move one top card at a time onto a card one rank higher, of any suit. A King goes on an Ace, whatever the base.
- **Empty piles** are refilled from the stock at once. When the stock is gone, any top card may fill one.
- **Draw** turns a card onto the waste, whose top card can be played. You may always draw, but there is no second pass.
- A card that goes home stays there. You needn’t send a base card up at once: holding it back can be the only way to win.

**Tip:** emptying a pile brings a new card without burying the waste.`,
    rulesPicture:
      'A Czarina table: five piles in a cross, a foundation in each corner, and the stock and waste beside them.',
    victory: 'Victory',
  },
  zerline: {
    pitch: 'Play Zerline: two decks, eight open piles and a reserve, about fifteen minutes',
    rules: `**Goal:** send all 104 cards home to the eight foundations.
- **Home.** Each foundation starts with a King and goes up in suit: K, A, 2 … J, Q. Its top card may come back to the piles (use the menu).
- **The piles.** Move one top card at a time onto a card one rank higher, of any suit. A Queen goes on a King; nothing goes on an Ace.
- **Empty piles** take only a Queen.
- **The reserve** holds four cards, last in, first out. It takes cards only from the piles, never from the waste or a foundation.
- **Draw** turns a card onto the waste, whose top card can be played. You may always draw, but there is no second pass.

**Tip:** dig for Kings and Aces early, and keep room in the reserve.`,
    rulesPicture:
      'A Zerline table: eight foundations, eight piles with every card showing, the stock, the waste and the reserve.',
    victory: 'Bravo!',
  },
} as const;
