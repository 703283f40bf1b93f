export const refusals = {
  stockEmpty: 'The stock is empty, and there is no redeal.',
  noSuchPile: 'This game has piles 1 to {piles}.',
  noReserve: 'This game has no reserve.',
  nothingThere:
    'There is no card in {place, select, waste {the waste} reserve {the reserve} other {pile {place}}}.',
  samePlace: 'A card must move to another place.',
  wasteTakesNothing: 'Only the stock puts cards on the waste.',
  noTakeBacks: 'In this game a card never comes back from a foundation.',
  notOnAFoundation: '{card} is not on top of a foundation.',
  foundationNotReady:
    '{card} cannot go home yet: {suit} go up in order, starting with {rank, select, A {an Ace} 8 {an 8} T {a 10} J {a Jack} Q {a Queen} K {a King} other {a {rank}}}.',
  spaceNeedsRank:
    'Only {rank, select, A {an Ace} 8 {an 8} T {a 10} J {a Jack} Q {a Queen} K {a King} other {a {rank}}} can fill an empty pile.',
  nothingOnAce: 'Nothing goes on an Ace in this game’s tableau.',
  doesNotBuild: '{card} cannot go on {onto}: piles build down by one rank.',
  reserveFromTableauOnly: 'The reserve takes cards only from the tableau.',
  reserveFull: 'The reserve is full: it holds {capacity, plural, one {# card} other {# cards}}.',
  tooManyPresses:
    'A game can be {presses, number} presses long, and this one is. Undo, or open More to end it.',
  gameOver: 'This game is over, so it takes no more moves.',
  notNow: 'That can’t be done in this position.',
  cardRevealed: 'In a daily, a press that revealed a card can’t be undone.',
  locked: 'Mistakes, replays and practice open {when}, when nobody can still be playing this deal.',
  notOurs: 'I don’t recognise that control, so nothing has changed. {commands} brings your game back.',
  gone: 'That game is no longer stored: it has expired or been deleted.',
  startAnother: '{commands} starts another.',
  notYours: 'That is {player}’s game, so only they can play it.',
  ahead: 'That control doesn’t match your saved game, so nothing has changed. The board shows what is saved.',
  needsServer:
    'Dailies and races belong to a server, so they need Patience installed in it. {commands} work anywhere.',
  addToServer: 'Add to a server',
  needsManager: 'That needs the Manage Server permission.',
} as const;
