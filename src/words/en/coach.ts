export const coach = {
  hint: '**{move}.** {reason}',
  noWayForward: 'I see no way forward. Try Undo, or “Can I still win?” under More.',
  reasons: {
    nothingHelps: 'No move on the table helps yet.',
    nothingMoves: 'Nothing else can move.',
    safe: 'No card will need it on the table.',
    shortWaste: 'That shortens the waste, which is never dealt again.',
    newCard: 'The stock refills its pile, so you get a new card without covering the waste.',
    emptiesPile: 'That empties a pile.',
    makesRoom: 'That makes room in the reserve.',
    uncovers: 'That uncovers {card}.',
    frees: {
      home: 'That frees {card} to go home.',
      build: 'That frees {card} to move on.',
      space: 'That frees {card} to fill a space.',
    },
    digs: 'That digs toward {card}, which can go home.',
    makesLanding: 'Then {card} can go on {onto}.',
    clearsPile: 'That starts to empty its pile.',
    prepares: 'That starts the way home for {card}.',
    offersLanding: 'That gives you a card to build on.',
  },
  winnable: {
    yes: 'I looked at the stock. **Yes, you can win.** {move}.',
    no: 'I looked at the stock. **No, not from here.** You can rewind to where I last found a win.',
    never: 'I looked at the stock. **No, not from here.** I found no win earlier on either.',
    unknown:
      'I looked at the stock. **I can’t tell:** I found no win, but can’t rule one out. Take a hint, and ask again in a few moves.',
  },
  thinking: {
    hint: '⏳ Looking for a move…',
    winnable: '⏳ Searching for a win. You can play on meanwhile.',
    review: '⏳ Reviewing this game…',
  },
  review: {
    meaning:
      'The chance is an estimate over every way the unseen cards could lie, so it can be low on a deal that can be won. Small dips mean little.',
    start:
      'Without seeing the stock, a good player wins {chance, plural, one {# game} other {# games}} in 100 that begin this way.',
    luckiest: 'Your luckiest card raised the chance from {from}% to {to}%.',
    unluckiest: 'Your unluckiest card cut the chance from {from}% to {to}%.',
    dip: 'One of your choices may have cut the chance from {from}% to {to}%.',
    steady: 'None of your choices lowered the chance by much.',
    mistakes: '**{count, plural, one {One choice} other {# choices}} could have been better.**',
    cleanWin: '**Well played:** I found no mistake.',
    cardsToBlame: '**The cards were to blame:** I found no mistake.',
    nothingProven: '**The cards were to blame**, as far as I can prove: no one move stands out as a mistake.',
    winSlipped: '**This game could be won** once every card was known. I can’t prove which move lost it.',
    leftEarly: '**I found no mistake.** The chance was still {chance}% when you stopped.',
    unwinnable: '**The cards were to blame.** Hindsight proves that this deal could not be won.',
    swing:
      '{by, select, cards {With the card turned at move {at}} other {Over your play up to move {at}}}, the chance went from {from}% to {to}%.',
    end: 'After move {moves} it was {chance}%.',
    mistake:
      '**Mistake {number}, at move {move}**, cost about {points, plural, one {# win} other {# wins}} in 100.',
    provenMistake: '**Mistake {number}, at move {move}**, lost a game that could be won.',
    lostHere: '**In hindsight**, the game was lost at move {move}.',
    stillWinnable: '**This game could still be won** where you left it.',
    stillWinnableInHindsight: '**In hindsight**, this game could still be won where you left it.',
    played: 'You played: {move}.',
    better: 'Better: **{move}.** {reason}',
    evidence: {
      'play-outs': 'I played both moves out on the same shuffles of the unseen cards.',
      search: 'The stock was gone, so a search could prove it.',
      'lost-here': 'Proven by looking at the stock, which you could not. It is no mistake.',
      'still-winnable': 'Proven by a search that sees every card.',
    },
    buttons: {
      graph: 'Graph',
      mistake: 'Mistake {number}',
      hindsight: 'Hindsight',
      lastTable: 'Last table',
      again: 'Try again from there',
    },
  },
  troubles: {
    busy: 'I’m still working on your last question. You can keep playing meanwhile.',
    crowded:
      'I have too many questions to think about just now. Your game is unchanged; ask again in a moment.',
    failed: 'I couldn’t finish working that out. Your game is unchanged; you can ask again.',
  },
} as const;
