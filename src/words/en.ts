/** The source of every catalogue: it decides which messages there are, and their arguments. */
export const en = {
  games: {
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
  },

  rules: {
    command: 'Learn to play in a minute',
    heading: '## How to play {game}',
    controls: `**Buttons** show each top card and what one press does: ↑ home, →3 onto pile 3, {reserve, plural, =0 {} other {↓ to the reserve, }}… choose where.`,
    spokenControls: '**Buttons** name each top card and what one press does with it.',
    helpers: `The menu starts with shortcuts, which make several moves in one press, and lists every legal move. **All home** sends home all that can go. **Skip** draws until the waste card can be played, and looks at no other card. Cards that are safe to send home go by themselves, unless you turn autoplay off.
The game is lost when the stock is gone and nothing can move. If only pointless moves are left, the board says it is a dead end.`,
    otherGame: '{game} rules',
  },

  picture: {
    table: {
      lost: 'Game over',
      deadEnd: 'Dead end',
      solved: 'Solved',
      waste: 'WASTE {count}',
      /** Over the cards under the top of the waste. */
      next: 'NEXT',
      reserve: 'RESERVE {count}/{capacity}',
      baseRank: 'BASE RANK',
      // Written in an empty place, in lines as narrow as a card.
      emptyStock: 'stock\nempty',
      emptyWaste: 'drawn\ncards',
      emptyReserve: 'any card\nfrom a\npile',
      emptyPile: 'any\ncard',
      /** Under the one rank that an empty pile takes. */
      only: 'only',
    },
    marks: {
      drawn: '{count, plural, =1 {drawn} other {# drawn}}',
      from: '{place, select, foundation {taken back} waste {from waste} reserve {from reserve} other {from {place}}}',
      severalFrom: '×{count} from {pile}',
      several: '{count, plural, one {# card} other {# cards}}',
      putBack: '{count, plural, =1 {put back} other {# put back}}',
      automatic: '{count, plural, =1 {auto} other {auto ×#}}',
      refill: 'refill',
      selected: 'selected',
      destination: 'here?',
      hint: 'hint',
      better: 'better',
      wins: 'wins',
      played: 'played',
      toHere: 'to here',
      toReserve: 'to reserve',
      goal: 'goal',
    },
    seen: {
      title: 'Cards seen',
      toCome:
        '{count, plural, =0 {Every card has been seen} one {# card still to come, counted by rank} other {# cards still to come, counted by rank}}',
      copies: '×{count}',
      // On a card that has been seen, where it lies.
      inWaste: 'W{place}',
      inReserve: 'Res',
      legend: { toCome: 'to come', home: 'home', pile: 'pile 2', waste: '3rd in waste', reserve: 'reserve' },
    },
    chances: {
      title: 'Review',
      axis: 'Chance to win for a good player who cannot see the stock',
      percent: '{share, number, percent}',
      moves: 'moves',
      cards: 'what the cards did',
      player: 'what you did',
      mistake: 'mistake',
    },
    rules: {
      foundation: 'foundation',
      pile: 'pile',
      stock: 'stock',
      waste: 'waste',
      reserve: 'reserve',
      upFromBase: 'Up in suit from the base. Fill all to win.',
      upFromRank: 'Up in suit from {rank}. Fill all to win.',
      down: 'Down in any suit, one card at a time.',
      kingOnAce: 'K goes on A.',
      nothingOnAce: 'Nothing goes on A.',
      spaceRefills: 'An empty pile refills from the stock.',
      spaceTakesAny: 'An empty pile takes any card.',
      spaceTakesRank: 'An empty pile takes only a {rank}.',
      draw: 'Draw to the waste, one card at a time, once through.',
      wastePlays: 'Its top card can play. The next ones wait to its right.',
      parks:
        'Parks up to {capacity, plural, one {# card} other {# cards}} from the piles: last in, first out.',
    },
    calendar: {
      title: 'DAILY DEALS',
      puzzle: 'Puzzle',
      today: 'Today',
      won: 'won',
      played: 'played: cards home',
      missed: 'missed',
    },
  },

  cards: {
    rank: '{rank, select, A {Ace} T {10} J {Jack} Q {Queen} K {King} other {{rank}}}',
    spoken:
      '{rank, select, A {Ace} T {10} J {Jack} Q {Queen} K {King} other {{rank}}} of {suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}',
    /** The card that another goes onto, which some languages put in another case. */
    spokenOnto:
      '{rank, select, A {Ace} T {10} J {Jack} Q {Queen} K {King} other {{rank}}} of {suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}',
    suits: { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' },
    /** In this and other messages, a place is `waste`, `reserve`, `foundation` or a pile's number. */
    place:
      '{place, select, waste {the waste} reserve {the reserve} foundation {a foundation} other {pile {place}}}',
  },

  moves: {
    draw: 'Draw a card',
    home: '{card} home',
    toReserve: '{card} to the reserve',
    onto: '{card} to {onto}',
    toSpace: '{card} to empty pile {pile}',
    backOnto: '{card} back to {onto}',
    backToSpace: '{card} back to empty pile {pile}',
    route:
      'From {from, select, waste {the waste} reserve {the reserve} foundation {a foundation} other {pile {from}}} to {to, select, reserve {the reserve} foundation {a foundation} other {pile {to}}}',
    drew: '{count, plural, =1 {Drew {card}} other {Drew # cards, ending with {card}}}',
    namedWentHome: '{cards} went home',
    manyWentHome: '{count, plural, one {# card} other {# cards}} went home',
    ran: '{run}, in {count, plural, one {# move} other {# moves}}',
    endedWith: '{count, plural, one {# move} other {# moves}}, ending with {move}',
    refilled: '{press}; {card} took its place',
    thenNamedWentHome: '{press}, then {cards} went home',
    thenManyWentHome: '{press}, then {count, plural, one {# card} other {# cards}} went home',
  },

  shortcuts: {
    allHome: 'All home: {count, plural, one {# card} other {# cards}}',
    run: '{cards} onto {onto}',
    runToSpace: '{cards} into empty pile {pile}',
    longRun: 'A run of {count, plural, one {# card} other {# cards}} from pile {from} onto pile {to}',
    cardHome: 'Send {card} home',
    playWaste: 'Play {card} from the waste',
    emptyPile: 'Empty pile {pile}',
    andMore: '{moves} and {count, plural, one {# more move} other {# more moves}}',
  },

  table: {
    title: '{game}, {home} of {cards} home.',
    foundations: 'Foundations, up from {base}: {suits}.',
    suitComplete: '{suit} are complete',
    suitNeeds: '{suit} need {rank}',
    suitNeedsTwice: '{suit} need {rank} twice',
    suitNeedsBoth: '{suit} need {first} and {second}',
    stock: 'Stock: {count, plural, one {# card} other {# cards}}.',
    waste: 'Waste',
    reserve: 'Reserve, {count} of {capacity}',
    pile: 'Pile {pile}',
    empty: '{name}: empty.',
    oneCard: '{name}: {top}.',
    manyCards: '{name}: {top}, on {under}.',
    /** Ends a list of cards. */
    more: '{count} more',
    toCome: 'Still to come in {suit}: {ranks}.',
    copies: '{count, plural, =1 {{rank}} other {{rank} twice}}',
    noneToCome: 'No card is still to come.',
    seen: '{title}, top cards first',
  },

  refusals: {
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
    locked:
      'Replays, practice and a review’s mistakes open {when}, when nobody can still be playing this deal.',
    notOurs: 'I don’t recognise that control, so nothing has changed. {commands} brings your game back.',
    gone: 'That game is no longer stored: it has expired or been deleted.',
    startAnother: '{commands} starts another.',
    notYours: 'That is {player}’s game, so only they can play it.',
    ahead:
      'That control doesn’t match your saved game, so nothing has changed. The board shows what is saved.',
    needsServer:
      'Dailies and races belong to a server, so they need Patience installed in it. {commands} work anywhere.',
    addToServer: 'Add to a server',
    needsManager: 'That needs the Manage Server permission.',
  },

  failures: {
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
  },

  options: {
    game: 'Which game',
    notAChoice: '`{option}` must be one of {values}.',
    notANumber: '`{option}` must be a whole number from {min, number} to {max, number}.',
    notAFlag: '`{option}` must be true or false.',
    notPicked: 'Pick `{option}` from the list that Discord offers.',
  },

  results: {
    home: '{home}/{cards} home',
    won: 'won in {moves, plural, one {# move} other {# moves}}',
  },

  board: {
    progress: '{home}/{cards} home · {moves, plural, one {# move} other {# moves}}',
    opening:
      'Send every card home: up in suit from {rank, select, A {Aces} T {10s} J {Jacks} Q {Queens} K {Kings} other {{rank}s}}. Piles build down, any suit.',
    whereTo: '**Where does {card} go?** Press ◎ for {places}, or ✕ to cancel.',
    cardInPile: '{card} (pile {pile})',
    placeName: '{place, select, waste {Waste} reserve {Reserve} other {Pile {place}}}',
    rewound:
      '{moves, plural, =0 {Restarted from the deal.} other {Rewound to move {moves}.}}{undone, plural, =0 {} other { Redo, under More, brings your moves back.}}',
    seen: 'The cards seen, and those still to come.',
    undone: 'Undone: back to {moves, plural, =0 {the deal} other {move {moves}}}.',
    stale: '**Nothing changed:** that press was out of date.',
    moved: 'This game has moved to a newer board.',
    lost: '**No moves left.** The game is lost.',
    deadEnd: '**Dead end.** No move leads anywhere.',
    noWayFound: '**A long search found no way on.** Try Undo, or end the game under More.',
    closed: {
      'gave-up': '**You gave up this game.**',
      replaced: '**Set aside for another deal.**',
      finished: '**Your attempt is over.**',
      'out-of-time': '**The day has closed**, and your attempt stands at what it reached.',
      struck: '**A server manager struck this result** from the standings.',
    },
    legend: '↑ home · →3 to pile 3 · … choose',
    legendWithReserve: '↑ home · → pile · ↓ reserve · … choose',
    winnableLooks: '“Can I still win?” looks at the stock.',
    /** For the text board, where nothing is a symbol. */
    spoken: {
      whereTo: '**Where does {card} go?** Choose {places}, or cancel.',
      empty: 'empty',
      idle: '{place}: {card}',
      move: '{place}: {move}',
      toPile: '{card} to pile {pile}',
      choose: '{place}: move {card}',
      cancel: '{place}: keep {card}',
      land: 'Put it {place, select, reserve {in the reserve} other {on pile {place}}}',
      hinted: 'Hint: {label}',
      final: '{label}, no Undo',
      allHome: '{count, plural, =0 {All home} other {All home (#)}}',
      follow: 'Do it',
      dailyTerms: 'No hints, and no Undo once a press reveals a card.',
    },
    buttons: {
      pile: 'Pile {pile}',
      waste: 'Waste',
      reserve: 'Res.',
      draw: 'Draw',
      skip: 'Skip',
      finish: 'Finish',
      undo: 'Undo',
      redo: 'Redo',
      redoAll: 'Redo all',
      allHome: '{count, plural, =0 {All home} other {All home (#)}}',
      table: 'The table',
      hint: 'Hint',
      follow: 'Do ★',
      more: 'More',
      end: 'End',
      review: 'Review',
      seen: 'Cards seen',
      rules: 'Rules',
      winnable: 'Can I still win?',
      rewind: 'Rewind to {moves, plural, =0 {the start} other {move {moves}}}',
      back: 'Back',
      bottom: 'Move board to the bottom',
      keepPlaying: 'No, keep playing',
    },
    /** Each has the button that asks it, and the one that agrees. */
    questions: {
      restart: {
        button: 'Restart',
        asks: '**Restart this deal?** Redo can bring your moves back.',
        yes: 'Yes, restart',
      },
      'next-try': {
        button: 'Restart',
        asks: '**Give up this try?** It counts as one of your tries.',
        yes: 'Yes, give it up',
      },
      'new-deal': {
        button: 'New deal',
        asks: '**Deal a new game?** This one is discarded.',
        yes: 'Yes, new deal',
      },
      'gave-up': {
        button: 'Give up',
        asks: '**Give up this game?** You can review it afterwards.',
        yes: 'Yes, give up',
      },
      finished: {
        button: 'End my attempt',
        asks: '**End your attempt?** It stands at what it reached, and you get no other.',
        yes: 'Yes, end it',
      },
    },
    menu: {
      allMoves: 'All moves',
      noMoves: 'No moves left',
      shortcuts: 'Shortcuts ({count})',
      otherMoves: 'Other moves ({count})',
      paged: '{title} · page {page} of {pages}',
      nextPage: 'More moves…',
      firstPage: 'Back to the first page',
      page: 'Page {page} of {pages}',
      stockLeft: '{count} left in the stock',
      noButton: 'no button for this',
      reveals: 'reveals a card',
    },
  },

  casual: {
    options: {
      deal: 'Play this numbered deal',
      level: 'How hard a new deal should be',
      private: 'Show the board only to you',
    },
    levelChoices: {
      easy: 'Easy: simple play wins',
      medium: 'Medium: careful play wins',
      hard: 'Hard: winnable, but not by the hints',
      random: 'Random: may not be winnable',
    },
    dealAndLevel: 'Give a `deal` or a `level`, not both: a number fixes the cards.',
    title: '**{game}** #{deal}',
    practiceTitle: '**{game}** practice, {date}',
    won: '👑 **You won** in {moves, plural, one {# move} other {# moves}}!',
    wonUnassisted: '👑 **You won** in {moves, plural, one {# move} other {# moves}}, unassisted!',
    levels: {
      easy: 'Easy deal: simple play wins it.',
      medium: 'Medium deal: careful play wins it.',
      hard: 'Hard deal: winnable, but not by hints.',
    },
    practice: 'Unranked practice: it can be won.',
    unchecked: 'Unchecked deal: no promise of a win.',
    noneReady: {
      easy: 'No easy deal was ready.',
      medium: 'No medium deal was ready.',
      hard: 'No hard deal was ready.',
    },
    toBeat: 'To beat: {player}, {result}.',
    assisted: '{result}, assisted',
    keptPrivate: 'This server keeps boards private.',
    inTheWay: 'You haven’t finished {title} ({progress}). Discard it for the new deal?',
    unreadable: 'I can’t read your saved {game} game, so I have left it as it is. You can start another.',
    below: 'Your board is below.',
    buttons: {
      play: 'Play {game}',
      myGame: 'My game',
      playAgain: 'Play again',
      newDeal: 'New deal',
      challenge: 'Play this deal',
      otherGame: 'Try {game}',
      myOwn: 'Start my own',
    },
  },

  coach: {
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
      nothingProven:
        '**The cards were to blame**, as far as I can prove: no one move stands out as a mistake.',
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
  },

  replay: {
    whose: {
      yours: 'your game',
      theirs: 'their game',
      par: 'the par line',
      winner: 'the winner, {name}',
    },
    progress: 'Move {at} of {length} · {home}/{cards} home',
    theDeal: 'The deal.',
    jump: 'Jump to…',
    stop: '{moves, plural, =0 {The deal} other {Move {moves}}}',
    theEnd: 'The end, at move {moves}',
    practiceIsUnranked: 'Playing on is practice, and counts in no statistics.',
    retrying: 'Trying again from {moves, plural, =0 {the deal} other {move {moves}}}.',
    tryingAgain: 'Back before move {move}, with the better move marked.',
    practising: 'Practice from {moves, plural, =0 {the deal} other {move {moves}}}.',
    refusals: {
      unfinished: 'A game can be replayed once it is over, and a challenge once both games are.',
      'not-yours':
        'Only its player can replay that game, or the friend they challenged once both games are over.',
      'no-winner': 'That day has no winner’s game to show.',
    },
    buttons: {
      open: 'Replay',
      line: 'Winning line',
      previous: 'Previous move',
      next: 'Next move',
      back: 'Back {moves}',
      ahead: 'Ahead {moves}',
      playOn: 'Play on from here',
      attempt: 'My game',
      theirs: 'Their game',
      par: 'Par line',
      'daily-solution': 'Solution',
      winner: 'Winner’s game',
    },
  },

  puzzle: {
    command: 'Solve a one-minute puzzle: send one card home in a few moves',
    options: { level: 'From 1, the easiest, to 5; your own level unless you say' },
    title: '**{game} puzzle**, level {level}',
    goal: '**Send {card} home in {moves, plural, one {# move} other {# moves}}.**',
    left: '**Send {card} home:** {moves, plural, one {# move} other {# moves}} left.',
    backAtStart: 'Back at the start.',
    failed: '**Out of moves**, and {card} is not home.',
    solved: '🧩 **Solved** in {moves, plural, one {# move} other {# moves}}!',
    solvedUnaided: '🧩 **Solved** in {moves, plural, one {# move} other {# moves}}, unaided!',
    terms: 'No drawing. The menu has every move.',
    record: 'Your level: {level} of {levels}. Solved unaided: {count}.',
    noHint: 'The moves left are too few from here. Undo, or restart.',
    notAllowed: 'A puzzle has no drawing, shortcuts or solver.',
    noneReady: 'I couldn’t prepare a puzzle just now. Please try again.',
    solution: 'The solution: move {at} of {length}',
    statsHeading: '### Puzzles',
    stats: '{unaided} solved unaided · level {level} of {levels}',
    buttons: {
      own: 'Try a puzzle',
      again: 'Try again',
      show: 'Show me',
      next: 'Next puzzle',
    },
  },

  lesson: {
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
  },

  daily: {
    command: 'Play this server’s puzzle and deals of the day',
    title: '**{game, select, puzzle {Daily puzzle} other {Daily {game}}}** {date}',
    won: '👑 **You won** in {moves, plural, one {# move} other {# moves}}, {side, select, under {{gap} under par} over {{gap} over par} other {level with par}}!',
    pressEnd: {
      lost: '**No moves left.** Press End to record your result.',
      'dead-end': '**Dead end.** Press End to record your result.',
    },
    terms: 'No hints. \\* reveals a card: no Undo.',
    parAndDeadline: 'Par {par, plural, one {# move} other {# moves}}. Ends {when}.',
    yourResult: 'Your result: {result}.',
    finish: {
      placeSoFar:
        '**{place, selectordinal, one {{place}st} two {{place}nd} few {{place}rd} other {{place}th}}** of {entrants, number} so far',
      place:
        '**{place, selectordinal, one {{place}st} two {{place}nd} few {{place}rd} other {{place}th}}** of {entrants, number}',
      streak: '🔥 {days, plural, one {Streak: # day} other {Streak: # days}}',
      milestone: '🏅 **{days, plural, one {# day} other {# days}} in a row!**',
      best: '⭐ Your best yet!',
      equalsBest: 'That equals your best.',
      yourBest: 'Your best: {result}.',
      allDone: 'You’ve played all of today’s. New ones {when}.',
    },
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
      about:
        'One puzzle and the same winnable deals for the whole server, one attempt each. New ones {when}.',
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
      provisional: 'Attempts begun yesterday have one more hour, so places may still change.',
      champions: {
        week: '### 🏆 Last week’s champions',
        month: '### 🏆 Last month’s champions',
      },
      provisionalChampions: 'Provisional until the last attempts end {when}.',
      others: '{count, plural, one {# other} other {# others}}',
    },
    gathered: {
      heading: '## Results for {date}',
      playing: 'still playing',
      more: 'And {count, number} more, under Standings.',
      none: 'No results stand.',
      open: 'This message keeps itself up to date. Attempts end {when}.',
      final: 'Final results.',
    },
    notify: {
      given: '🔔 You now have {role}, so the daily post will ping you. Press again to stop.',
      taken: '🔕 You no longer have {role}, so the daily post won’t ping you.',
      off: 'This server has turned that button off.',
      failed: 'I can’t give or take that role. A manager can see why in `/daily-setup`.',
    },
    archive: {
      none: 'There are no earlier days to show. A day is kept for {days, plural, one {# day} other {# days}} once someone opens it.',
      about: 'Open one for its replays, your review, or practice.',
      menu: 'Choose a day',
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
      archive: 'Earlier days',
      notify: 'Notify me',
    },
  },

  dailyPuzzle: {
    name: 'Puzzle',
    try: 'Try {at} of {tries}. No hints, no Undo. Ends {when}.',
    solved: '🧩 **Solved** on try {at} of {tries}!',
    unsolved: '**Not solved** this time.',
    solutionOpens: 'The solution opens {when}.',
    notAllowed:
      'The daily puzzle has {tries, plural, one {# try} other {# tries}}, with no drawing, hints or Undo.',
    result: { solved: 'solved on try {at}', unsolved: 'not solved' },
    totals:
      '{solved, plural, =0 {none solved} other {# solved in {tries, plural, one {# try} other {# tries}}}}',
    dayRanking: 'Solved, then fewest tries. Equal results share a place.',
    periodRanking: 'Most puzzles solved, then fewest tries over them.',
    stats: '**Dailies:** {played} played · {solved} solved',
  },

  race: {
    command: 'Open a race: one secret deal, one attempt each',
    options: {
      minutes: 'How long it lasts, 5 to 1,440 minutes. Usually 30',
      starts: 'Now, or within a week: 20:00, friday 8pm, in 2 hours',
    },
    heading: '## 🏁 {game} race',
    title: '**{game} race**',
    phases: {
      waiting: 'Starts {when}, on {time}, and lasts {minutes, plural, one {# minute} other {# minutes}}.',
      running: '**Under way.** It ends {when}.',
      over: '**The race is over.**',
      par: 'Par was {par, plural, one {# move} other {# moves}}.',
      cancelled: '**This race was cancelled.**',
    },
    about: 'One winnable deal, one private attempt each. Speed doesn’t count.',
    racers: '{count, plural, one {# racer} other {# racers}}',
    finishers: '{count, number} finished',
    nobodyYet: 'Nobody has joined yet.',
    allFinished: 'Everyone has finished. Whoever opened the race can end it under Standings.',
    finished: 'finished',
    noMove: 'no move',
    more: 'And {count, number} more, under Standings.',
    joined: 'You’re in. The race starts {when}. Press Play or Join then.',
    timeIsUp: '**The race is over**, and your attempt stands at what it reached.',
    watch: 'Replay a game…',
    whose: 'played by {name}',
    rematchIsOpen: 'The rematch is already open.',
    /** Each has the button that asks it, and the one that agrees. */
    stops: {
      end: {
        button: 'End now',
        asks: '**End this race now?** Everyone has finished. Nobody else will be able to join.',
        yes: 'Yes, end it',
      },
      cancel: {
        button: 'Cancel race',
        asks: '**Cancel this race?** Every attempt stops, and there is no podium.',
        yes: 'Yes, cancel it',
      },
    },
    refusals: {
      off: 'A manager has turned races off in this server.',
      serverLimit:
        'A server can have {most, number} races open at once. These must end or be cancelled first:',
      playerLimit:
        'You can have {most, number} races open at once here. These must end or be cancelled first:',
      noDeal: 'I couldn’t prepare a deal just now. Please try again.',
      gone: 'That race is no longer stored.',
      over: 'That race is over.',
      spent: 'You used your attempt in this race before deleting your data.',
      notNow: 'That can’t be done now: the race has moved on.',
      notAllowed: 'A race is one attempt, with no hints, solver or restart.',
    },
    starts: {
      unreadable: 'I can’t read {typed} as a time. Try `20:00`, `friday 8pm` or `in 2 hours`.',
      noTime: '{typed} needs a time of day too, such as `20:00`.',
      past: '{typed} has already passed in {zone}, this server’s time zone.',
      tooFar: '{typed} is more than a week away, and a race must start within one.',
      skipped: '{typed} doesn’t exist in {zone}: the clocks go forward over it.',
      ambiguous: '{typed} could mean {times}. Pick one from the list that `starts` offers.',
      repeated:
        '{typed} comes twice in {zone}, as the clocks go back. Pick one from the list that `starts` offers.',
    },
    buttons: {
      join: 'Join',
      play: 'Play',
      replays: 'Replays',
      rematch: 'Rematch',
      refresh: 'Refresh',
      no: 'No, race on',
    },
  },

  standings: {
    command: 'See this server’s daily standings',
    options: { period: 'Which days count', private: 'Show it only to you' },
    periods: {
      today: 'Today',
      yesterday: 'Yesterday',
      week: 'This week',
      'last-week': 'Last week',
      month: 'This month',
      'last-month': 'Last month',
      all: 'All time',
    },
    heading: '## {game, select, puzzle {Daily puzzle} other {Daily {game}}} · {period}',
    periodAndDate: '{period}, {date}',
    totals:
      '{home, plural, one {# card} other {# cards}} home{wins, plural, =0 {} one { · # win in {moves, plural, one {# move} other {# moves}}} other { · # wins in {moves, plural, one {# move} other {# moves}}}}',
    nobodyPlayed: 'Nobody played.',
    nobodyYet: 'Nobody has played yet. `/daily` starts your attempt.',
    ownPlace:
      '{player} is {place, selectordinal, one {{place}st} two {{place}nd} few {{place}rd} other {{place}th}} of {entrants, number}.',
    noResult: '{player} has no result here.',
    dayRanking: 'Most cards home; among winners, fewest moves. Equal results share a place.',
    periodRanking: 'Most cards home in all, then most wins, then fewest moves in those wins.',
    provisional: 'Places may still change: the last attempts end {when}.',
    page: 'Page {page} of {pages}.',
    periodMenu: 'Period',
    buttons: { standings: 'Standings', previous: 'Previous', next: 'Next', strikes: 'Strike a result' },
    strikes: {
      heading: '## Strike a result: {game, select, puzzle {puzzle} other {{game}}}, {date}',
      none: 'No results on this day.',
      asks: 'Strike {player}’s {game, select, puzzle {puzzle} other {{game}}} result of {date}? It leaves every table and their statistics, they get no new attempt, and it can’t be put back.',
      gone: 'That result is already gone, or too old to strike.',
      struck: 'Struck {player}’s result.',
      strike: 'Strike',
      yes: 'Yes, strike it',
      no: 'No',
      dayBefore: 'Day before',
      dayAfter: 'Day after',
    },
  },

  setup: {
    command: 'Set up this server’s daily post, time zone and boards',
    options: {
      channel: 'Where the daily post goes',
      timezone: 'A city, country or zone, such as Europe/Paris',
      hour: 'The hour the day turns, 0 to 23',
      role: 'A role for the daily post to ping',
      champions: 'A role that passes to each week’s champions',
      language: 'The language of posts, standings and races',
    },
    followDiscord: 'The server’s language in Discord',
    language: 'Posts are in {language}.',
    heading: '## Daily set-up',
    calendar: 'The day turns at **{time}** in {zone}. The deals of {date} close {when}.',
    missed: {
      'channel-gone':
        'The post of {date} was missed: its channel had been deleted. Choose another with `/daily-setup channel:`.',
      'no-permission': 'The post of {date} was missed: I wasn’t allowed to post there. I try once each day.',
      blocked: 'The post of {date} was missed: AutoMod blocked it. I try once each day.',
      'not-confirmed':
        'The post of {date} was missed: Discord didn’t confirm it, and I never risk posting twice.',
    },
    channelGone: 'That channel no longer exists. Choose another with `/daily-setup channel:`.',
    roleGone: 'The role to ping no longer exists.',
    lacks: 'In {channel} I lack {permissions}.',
    permissions: {
      view: 'View Channel',
      send: 'Send Messages',
      mention: 'Mention Everyone (or make the role mentionable)',
    },
    switches: {
      dailyPost: {
        on: '**Daily post: on**',
        off: '**Daily post: off**',
        about: 'It needs a channel: `/daily-setup channel:`',
      },
      resultCards: {
        on: '**Result cards: on**',
        off: '**Result cards: off**',
        about: 'A spoiler-free score, posted where a player finishes a daily.',
      },
      gatherResults: {
        on: '**One results message: on**',
        off: '**One results message: off**',
        about: 'The day’s results gather in the daily channel. When off, each is a card of its own.',
      },
      publicBoards: {
        on: '**Public boards: on**',
        off: '**Public boards: off**',
        about: 'When off, `/czarina` and `/zerline` show only to their player.',
      },
      notifyButton: {
        on: '**Notify me button: on**',
        off: '**Notify me button: off**',
        about: 'On the post. It lets players take or drop the ping role.',
      },
      races: {
        on: '**Races: on**',
        off: '**Races: off**',
        about: 'Anyone can open one with `/race`.',
      },
    },
    postsIn: 'Standings and Play buttons in {channel} as the day turns.',
    nextPost: 'The next post comes {when}.',
    postOnItsWay: 'Today’s post is on its way.',
    postNow: 'Post now',
    champions: 'Each week’s champions get {role}.',
    noChampions: 'Champions get no role. `/daily-setup champions:` chooses one.',
    noRole: 'No role',
    roleProblems: {
      gone: 'The champions’ role no longer exists.',
      'no-permission': 'To give {role} I need **Manage Roles**. Turn it on in Server Settings → Roles.',
      'too-high': 'To give {role}, my own role must be above it in Server Settings → Roles.',
      powerful: 'I won’t give {role}: it carries moderation powers. Choose a role with none.',
      reserved: 'Discord lets nobody give or take {role}. Choose another role.',
      shared: 'Anyone could take {role} with Notify me, so champions need a different role.',
      refused:
        'Discord refused my last change to the champions’ role, so I’m trying again. If this server requires two-factor sign-in, my owner needs it too.',
    },
    needsPingRole: 'Notify me needs a role to give: `/daily-setup role:`',
    striking: 'To strike a result, use `/leaderboard private:True`.',
    nothingChanged: 'Nothing has changed.',
    pings: 'It pings {role}.',
    pingsNobody: 'It pings nobody. `/daily-setup role:` chooses a role.',
    switchesElsewhere: '`/daily-setup` shows the switches.',
    turnedOn: 'Turned on',
    turnedOff: 'Turned off',
    turnOn: 'Turn on',
    turnOff: 'Turn off',
    noPing: 'No ping',
    unclearZone:
      '{typed} doesn’t name one time zone, so nothing has changed yet. Pick one to finish, or try the nearest big city.',
    unknownZone:
      '{typed} is no time zone that I know, so nothing has changed. Try the nearest big city, or your country.',
    zoneMenu: 'Did you mean…',
    unknownChannel: 'I can’t find that text channel in this server, so nothing has changed.',
  },

  settings: {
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
  },

  stats: {
    command: 'See a player’s record',
    options: { player: 'Whose record; yours unless you say' },
    heading: '**Record of** {player}',
    casual: {
      none: '**Games:** none yet',
      totals: '**Games:** {played} played · {won} won · {unassisted} unassisted',
      streak: 'Streak {current, plural, one {# win} other {# wins}} · best {best}',
    },
    daily: {
      none: '**Dailies:** none yet',
      totals: '**Dailies:** {played} played · {won} won · {unassisted} unassisted',
      streak: 'Streak {current, plural, one {# day} other {# days}} · best {best}',
    },
    streak: '🔥 Daily streak: **{current, plural, one {# day} other {# days}}** · best {best}',
    milestones: '🏅 Streak milestones: {days} days',
    nextMilestone: 'Next streak milestone: {days, plural, one {# day} other {# days}}',
    titles: {
      week: '🏆 Champion of the week **×{count}**',
      month: '🏆 Champion of the month **×{count}**',
      latest: 'Latest: {game}, {first} – {last}',
    },
    fewestMoves: 'fewest moves {moves}',
    recent: 'Recent dailies: {results}.',
    noneRecent: 'Recent dailies: none.',
  },

  privacy: {
    command: 'See what is stored about you, export it or delete it',
    policy: `## What Patience stores
Everything is kept under your Discord user id. No messages.
- **Games:** the deal and your moves, for {idleGame} days after the last press, or {finishedGame} days once finished. A review, for up to {review} days. Where your latest public board is.
- **Settings, statistics, your latest puzzle and the deal numbers you have played:** until you delete them.
- **Dailies and daily puzzles:** your moves for {daily} days. Results, standings, titles, any champions’ role I gave you and your display name in that server until you delete them, or {removedServer} days after I leave that server.
- **Races:** those you open or join, with your moves, result and display name, for up to {daily} days.
- **Challenges:** who challenged whom, until either deletes it, and a copy of your result in their game.

Anyone can see your \`/stats\`, and a server’s members see its standings. After a daily’s last hour they can replay its winner’s game, and after a race, every racer’s. Both players of a challenge can replay its two games once both are over.
-# Deleting removes all of it.`,
    marker:
      'If you have begun a daily today, one marker stays (your user id, the server, game and date) until that day’s last hour is over, so that nobody gets a second attempt. A race under way keeps one too, until it ends.',
    asks: '**Delete all your data?** Your games, settings, statistics, and your name, titles and places in every server’s standings go for good.',
    deleted: '**Your data is deleted.** Messages already posted stay in Discord.',
    exported: 'This is all that I store about you.',
    tooLarge:
      'Your data is more than Discord lets me send, even compressed. Ask whoever runs this bot for it.',
    withheld: 'Withheld until {time}, while the deal is open.',
    buttons: {
      export: 'Export my data',
      ask: 'Delete my data',
      erase: 'Yes, delete it all',
      show: 'No, keep it',
    },
  },
} as const;
