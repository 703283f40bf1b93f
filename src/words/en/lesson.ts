export const lesson = {
  title: '**{game} lesson**',
  step: '{step} of {steps}',
  /** One sentence for each step. The card to move is `card`. */
  topics: {
    base: 'The first card dealt, {other}, sets the base rank, and each corner goes up in suit from it: **send {card} home.**',
    refill:
      'The stock refilled the empty pile at once, with {other}; now **start another corner with {card}**, a base card.',
    kings:
      'Each foundation starts with a King and goes up in suit, K, A, 2 and on to Q: **send {card} home.**',
    build: 'Piles build down by one, in any suit, a card at a time: **put {card} on {onto}.**',
    reserve:
      'The reserve holds four cards from the piles, and the last one in comes out first: **put {card} there.**',
    queens: 'Only a Queen can fill an empty pile: **move {card} into it.**',
    draw: 'When no move helps, **draw a card**, but remember that the stock is dealt only once.',
    keepShort:
      '{card} fits two piles: **press it, then choose {onto}**, so that {other} stays alone and its pile is easy to empty.',
    keepFree:
      '{card} fits two piles: **press it, then choose {onto}**, because {other} lies on a King that you will want.',
    emptyFirst:
      'The habit that wins is to empty a pile before you draw, for a new card with none buried in the waste: **put {card} on {onto}.**',
    dig: 'The habit that wins is to dig out Kings and Aces by building, which keeps the reserve free: **put {card} on {onto}** to reach {other}.',
    reward: 'That gave you {card}, which follows {other}: **send it home.**',
  },
  notThatOne:
    '{move, select, draw {You may always draw, but that buries the waste, and the table has a move first.} foundation {That card can go home, and in a game it could go now. Here it can wait.} reserve {That is allowed, but the reserve is small, so each place in it counts.} other {That move is allowed too, but this step is about another one.}}',
  instead: 'This step: **{move}.**',
  done: '🎓 **That is all there is to it.** In a game, Hint and Undo are always there.',
  unranked: 'A lesson counts in no statistics.',
  notAllowed: 'A lesson goes one step at a time.',
  buttons: {
    learn: 'Learn',
    learnGame: 'Learn {game}',
    leave: 'Just play',
    play: 'Play an easy deal',
  },
} as const;
