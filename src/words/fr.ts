import type { Catalogue } from './catalogue.ts';

/**
 * Model-translated. Stock: pioche; waste: défausse; pile: pile; foundation: fondation; reserve: réserve; base rank:
 * base; suit: famille; send home: monter; deal: donne; draw: piocher (Tirer on its button); move: coup; par: par;
 * daily: défi du jour; challenge: duel; puzzle: énigme; race: course; standings: classement; streak: série; review:
 * bilan; replay: revoir; hint: indice; board: plateau.
 */
export const fr: Catalogue = {
  games: {
    czarina: {
      pitch: 'Jouer à Czarina\u00A0: 52 cartes, cinq piles en croix, environ cinq minutes',
      rules: `**But\u00A0:** monter les 52 cartes sur les fondations, aux quatre coins.
- **Les fondations.** La première carte distribuée fixe la *base*. Chaque coin commence par une carte de cette valeur et monte par famille (pique, cœur…), l’As suivant le Roi.
- **La croix.** Déplace une carte du dessus à la fois, sur une carte de valeur juste supérieure, de n’importe quelle famille. Le Roi va sur l’As, quelle que soit la base.
- **Une pile vide** reçoit aussitôt une carte de la pioche. La pioche épuisée, toute carte du dessus peut y aller.
- **Tirer** retourne une carte sur la défausse, dont la carte du dessus est jouable. Tu peux toujours piocher, mais il n’y a qu’un passage.
- Une carte montée ne redescend pas. Rien n’oblige à monter tout de suite une carte de base\u00A0: la garder est parfois le seul moyen de gagner.

**Astuce\u00A0:** vider une pile apporte une nouvelle carte sans recouvrir la défausse.`,
      rulesPicture:
        'Une table de Czarina\u00A0: cinq piles en croix, une fondation à chaque coin et, à côté, la pioche et la défausse.',
      victory: 'Victoire',
    },
    zerline: {
      pitch: 'Jouer à Zerline\u00A0: 104 cartes, huit piles visibles et une réserve, environ quinze minutes',
      rules: `**But\u00A0:** monter les 104 cartes sur les huit fondations.
- **Les fondations.** Chacune commence par un Roi et monte par famille (pique, cœur…)\u00A0: K, A, 2 … J, Q. Sa carte du dessus peut redescendre sur les piles (par le menu).
- **Les piles.** Déplace une carte du dessus à la fois, sur une carte de valeur juste supérieure, de n’importe quelle famille. La Dame (Q) va sur le Roi (K)\u00A0; rien ne va sur un As.
- **Une pile vide** n’accepte qu’une Dame.
- **La réserve** garde quatre cartes\u00A0: dernière entrée, première sortie. Elle ne prend que des cartes des piles, jamais de la défausse ni d’une fondation.
- **Tirer** retourne une carte sur la défausse, dont la carte du dessus est jouable. Tu peux toujours piocher, mais il n’y a qu’un passage.

**Astuce\u00A0:** dégage tôt les Rois et les As, et garde de la place en réserve.`,
      rulesPicture:
        'Une table de Zerline\u00A0: huit fondations, huit piles aux cartes toutes visibles, la pioche, la défausse et la réserve.',
      victory: 'Bravo\u00A0!',
    },
  },
  rules: {
    command: 'Apprendre à jouer en une minute',
    heading: '## Comment jouer à {game}',
    controls:
      '**Les boutons** sont disposés comme les piles et montrent leur numéro, leur carte du dessus et l’effet d’un appui\u00A0: ↑ monter, →3 (›3) sur la pile 3, {reserve, plural, =0 {} other {↓ en réserve, }}… choisir où.',
    spokenControls: '**Les boutons** nomment chaque carte du dessus et l’effet d’un appui.',
    helpers: `Le menu propose d’abord des raccourcis, qui jouent plusieurs coups d’un seul appui, puis tous les coups permis. **Tout ↑** (ou **Monter**) monte tout ce qu’il peut. **Défiler** pioche jusqu’à une carte jouable, sans tenir compte des autres cartes. Celles qui peuvent monter sans risque le font toutes seules, sauf si tu désactives le jeu auto.
La partie est perdue quand la pioche est épuisée et que plus rien ne bouge. S’il ne reste que des coups inutiles, le plateau annonce une impasse.`,
    otherGame: 'Règles de {game}',
  },
  picture: {
    table: {
      lost: 'Perdu',
      deadEnd: 'Impasse',
      solved: 'Bravo',
      waste: 'DÉFAUSSE {count}',
      next: 'PUIS',
      reserve: 'RÉSERVE {count}/{capacity}',
      baseRank: 'BASE',
      emptyStock: 'pioche\nvide',
      emptyWaste: 'cartes\npiochées',
      emptyReserve: 'toute\ncarte des\npiles',
      emptyPile: 'toute\ncarte',
      only: 'requise',
    },
    marks: {
      drawn: '{count, plural, =1 {piochée} other {# piochées}}',
      from: '{place, select, foundation {reprise} waste {défausse} reserve {réserve} other {de {place}}}',
      severalFrom: '×{count} de {pile}',
      several: '{count, plural, one {# carte} other {# cartes}}',
      putBack: '{count, plural, =1 {remise} other {# remises}}',
      automatic: '{count, plural, =1 {auto} other {auto ×#}}',
      refill: 'nouvelle',
      selected: 'choisie',
      destination: 'ici\u00A0?',
      hint: 'indice',
      better: 'mieux',
      wins: 'gagne',
      played: 'joué',
      toHere: 'ici',
      toReserve: 'en réserve',
      goal: 'objectif',
      clear: 'à vider',
    },
    seen: {
      title: 'Cartes vues',
      toCome:
        '{count, plural, =0 {Toutes les cartes ont été vues} one {Encore # carte à venir} other {Encore # cartes à venir, comptées par valeur}}',
      copies: '×{count}',
      inWaste: 'D{place}',
      inReserve: 'Rés',
      legend: {
        toCome: 'à venir',
        home: 'montée',
        pile: 'pile 2',
        waste: '3e en défausse',
        reserve: 'réserve',
      },
    },
    chances: {
      title: 'Bilan',
      axis: 'Chances de gagner d’un bon joueur qui ne voit pas la pioche',
      percent: '{share, number, percent}',
      moves: 'coups',
      cards: 'l’effet des cartes',
      player: 'l’effet de ton jeu',
      mistake: 'erreur',
    },
    rules: {
      foundation: 'fondation',
      pile: 'pile',
      stock: 'pioche',
      waste: 'défausse',
      reserve: 'réserve',
      upFromBase: 'Monte par famille depuis la base. Remplis-les toutes.',
      upFromRank: 'Monte par famille depuis {rank}. Remplis-les toutes.',
      down: 'Descend carte par carte, familles mêlées.',
      kingOnAce: 'K va sur A.',
      nothingOnAce: 'Rien ne va sur A.',
      spaceRefills: 'La pioche remplit toute pile vide.',
      spaceTakesAny: 'Une pile vide accepte tout.',
      spaceTakesRank: 'Une pile vide n’accepte que {rank}.',
      draw: 'Vers la défausse, carte par carte, en un seul passage.',
      wastePlays: 'La carte du dessus se joue. Les suivantes sont à droite.',
      parks:
        'Garde {capacity, plural, one {# carte} other {# cartes}} des piles\u00A0: dernière entrée, première sortie.',
    },
    calendar: {
      title: 'DÉFIS DU JOUR',
      puzzle: 'Énigme',
      today: 'Auj.',
      won: 'gagné',
      played: 'joué\u00A0: cartes montées',
      missed: 'manqué',
    },
    course: { title: 'Cote aux énigmes', puzzles: 'énigmes' },
    posters: {
      count: '{count, number}',
      chance: 'chances de gain, coup par coup',
      tries: 'essais',
      level: 'niveau',
      results: 'Résultats',
      champions: 'Champions',
      try: 'essai {at}',
      unsolved: 'non résolue',
      won: 'victoire',
      solved: 'résolues : {count, number}',
      home: 'cartes : {count, number}',
      daily: '{game, select, puzzle {Énigme} other {{game}}} du jour',
      figures: {
        par: 'par',
        days: 'série de jours',
        wins: 'série de victoires',
        accuracy: 'précision',
        difficulty: 'difficulté',
        bestRun: 'meilleure ascension',
        unaided: 'résolues sans aide',
      },
      range: '{from}–{to} cartes',
    },
  },
  cards: {
    rank: '{rank, select, A {As} T {10} J {Valet} Q {Dame} K {Roi} other {{rank}}}',
    spoken:
      '{rank, select, A {As} T {10} J {Valet} Q {Dame} K {Roi} other {{rank}}} de {suit, select, C {trèfle} D {carreau} H {cœur} other {pique}}',
    spokenOnto:
      '{rank, select, A {As} T {10} J {Valet} Q {Dame} K {Roi} other {{rank}}} de {suit, select, C {trèfle} D {carreau} H {cœur} other {pique}}',
    suits: { C: 'trèfle', D: 'carreau', H: 'cœur', S: 'pique' },
    place:
      '{place, select, waste {la défausse} reserve {la réserve} foundation {une fondation} other {la pile {place}}}',
  },
  moves: {
    draw: 'Tirer une carte',
    home: '{card} en fondation',
    toReserve: '{card} en réserve',
    onto: '{card} sur {onto}',
    toSpace: '{card} sur la pile vide {pile}',
    backOnto: '{card} redescend sur {onto}',
    backToSpace: '{card} redescend sur la pile vide {pile}',
    route:
      '{from, select, waste {De la défausse} reserve {De la réserve} foundation {D’une fondation} other {De la pile {from}}} à {to, select, reserve {la réserve} foundation {une fondation} other {la pile {to}}}',
    drew: '{count, plural, =1 {Carte piochée\u00A0: {card}} other {# cartes piochées, jusqu’à {card}}}',
    namedWentHome: '{cards} en fondation',
    manyWentHome: '{count, plural, one {# carte montée} other {# cartes montées}}',
    ran: '{run}, en {count, plural, one {# coup} other {# coups}}',
    endedWith: '{count, plural, one {# coup} other {# coups}}, et pour finir\u00A0: {move}',
    refilled: '{press}\u00A0; {card} prend sa place',
    thenNamedWentHome: '{press}, puis {cards} en fondation',
    thenManyWentHome: '{press}, puis {count, plural, one {# carte montée} other {# cartes montées}}',
  },
  shortcuts: {
    allHome: 'Tout monter\u00A0: {count, plural, one {# carte} other {# cartes}}',
    run: '{cards} sur {onto}',
    runToSpace: '{cards} sur la pile vide {pile}',
    longRun: 'Une suite de {count, plural, one {# carte} other {# cartes}} de la pile {from} à la pile {to}',
    cardHome: 'Monter {card}',
    playWaste: 'Jouer {card} de la défausse',
    emptyPile: 'Vider la pile {pile}',
    andMore: '{moves} et {count, plural, one {# autre coup} other {# autres coups}}',
  },
  table: {
    title: '{game}, {home, plural, one {# carte montée} other {# cartes montées}} sur {cards}.',
    foundations: 'Fondations, base {base}\u00A0: {suits}.',
    suitComplete: '{suit} au complet',
    suitNeeds: '{suit} attend {rank}',
    suitNeedsTwice: '{suit} attend {rank} deux fois',
    suitNeedsBoth: '{suit} attend {first} et {second}',
    stock: 'Pioche\u00A0: {count, plural, one {# carte} other {# cartes}}.',
    waste: 'Défausse',
    reserve: 'Réserve, {count} sur {capacity}',
    pile: 'Pile {pile}',
    empty: '{name}\u00A0: vide.',
    oneCard: '{name}\u00A0: {top}.',
    manyCards: '{name}\u00A0: {top}, sur {under}.',
    more: '{count, plural, one {# autre} other {# autres}}',
    toCome: 'Encore à venir à {suit}\u00A0: {ranks}.',
    copies: '{count, plural, =1 {{rank}} other {{rank} deux fois}}',
    noneToCome: 'Plus aucune carte à venir.',
    seen: '{title}, cartes du dessus d’abord',
  },
  refusals: {
    stockEmpty: 'La pioche est vide, et il n’y a pas de second passage.',
    noSuchPile: 'Dans ce jeu, les piles vont de 1 à {piles}.',
    noReserve: 'Ce jeu n’a pas de réserve.',
    nothingThere:
      'Il n’y a aucune carte dans {place, select, waste {la défausse} reserve {la réserve} other {la pile {place}}}.',
    samePlace: 'La carte doit aller à un autre endroit.',
    wasteTakesNothing: 'Seule la pioche alimente la défausse.',
    noTakeBacks: 'Dans ce jeu, une carte montée ne redescend jamais.',
    notOnAFoundation: '{card} n’est pas au sommet d’une fondation.',
    foundationNotReady:
      '{card} ne peut pas encore monter\u00A0: la famille {suit} monte dans l’ordre, à partir {rank, select, A {de l’As} T {du 10} J {du Valet} Q {de la Dame} K {du Roi} other {du {rank}}}.',
    spaceNeedsRank:
      'Une pile vide n’accepte qu’{rank, select, A {un As} T {un 10} J {un Valet} Q {une Dame} K {un Roi} other {un {rank}}}.',
    nothingOnAce: 'Dans les piles de ce jeu, rien ne va sur un As.',
    doesNotBuild: '{card} ne va pas sur {onto}\u00A0: les piles descendent d’une valeur à la fois.',
    reserveFromTableauOnly: 'La réserve ne prend que des cartes des piles.',
    reserveFull:
      'La réserve est pleine\u00A0: elle garde {capacity, plural, one {# carte} other {# cartes}}.',
    tooManyPresses:
      'Cette partie a atteint la limite de {presses, number} appuis. Annule un coup, ou ouvre Plus pour y mettre fin.',
    gameOver: 'Cette partie est finie\u00A0: on ne peut plus y jouer.',
    notNow: 'Impossible dans cette position.',
    cardRevealed: 'Dans un défi du jour, un appui qui a révélé une carte ne s’annule pas.',
    locked:
      'Parties à revoir, entraînement et erreurs du bilan s’ouvrent {when}, une fois les tentatives closes.',
    notOurs: 'Je ne reconnais pas cette action, donc rien n’a changé. Retrouve ta partie avec {commands}.',
    gone: 'Cette partie n’est plus conservée\u00A0: elle a expiré ou a été supprimée.',
    startAnother: 'Lances-en une autre avec {commands}.',
    notYours: 'Cette partie appartient à une autre personne, qui seule peut la jouer.',
    ahead:
      'Cette action ne correspond pas à ta partie enregistrée, donc rien n’a changé. Le plateau montre ce qui est enregistré.',
    needsServer:
      'Les défis du jour, les tables communes et les courses se jouent sur un serveur où Patience est installé. {commands} fonctionnent partout.',
    addToServer: 'Ajouter à un serveur',
    needsManager: 'Il faut pour cela la permission Gérer le serveur.',
  },
  failures: {
    'store-down':
      'Mon stockage ne répond pas\u00A0: cette action n’a peut-être pas été enregistrée. Réessaie dans un instant, le prochain appui montrera la partie telle qu’elle est.',
    unreadable:
      'Je n’arrive pas à lire ces données, alors je n’y ai pas touché. La personne qui gère ce bot en verra la raison dans son journal.',
    bug: 'Un problème est survenu de mon côté. Ta partie est intacte\u00A0: appuie de nouveau, ou relance sa commande pour la retrouver.',
    unknownCommand: 'Cette commande n’existe plus.',
    tooFast:
      'Tu joues plus vite que je ne distribue\u00A0! Ta partie est enregistrée, tu pourras reprendre {when}.',
    crowded: 'J’ai trop d’appuis en attente, donc celui-ci n’a rien changé. Réessaie dans une minute.',
    messageGone: 'Ce message a été supprimé, mais rien n’est perdu\u00A0: sa commande le fait revenir.',
    ready: 'C’est prêt.',
  },
  options: {
    game: 'Quel jeu',
    notAChoice: '`{option}` doit valoir {values}.',
    notANumber: '`{option}` doit être un nombre entier de {min, number} à {max, number}.',
    notAFlag: '`{option}` doit valoir vrai ou faux.',
    notPicked: 'Choisis `{option}` dans la liste proposée par Discord.',
  },
  results: {
    home: '{home}/{cards} montées',
    won: 'victoire en {moves, plural, one {# coup} other {# coups}}',
  },
  board: {
    progress: '{home}/{cards} montées · {moves, plural, one {# coup} other {# coups}}',
    opening:
      'Monte tout par famille, depuis {rank, select, A {l’As} T {le 10} J {le Valet} Q {la Dame} K {le Roi} other {le {rank}}}. Les piles descendent, familles mêlées.',
    whereTo: '**Où va {card}\u00A0?** Appuie sur ◎ pour {places}, ou sur ✕ pour renoncer.',
    cardInPile: '{card} (pile {pile})',
    placeName: '{place, select, waste {Défausse} reserve {Réserve} other {Pile {place}}}',
    rewound:
      '{moves, plural, =0 {Retour au début.} other {Retour au coup {moves}.}}{undone, plural, =0 {} other { Récupère tes coups avec Rétablir, dans Plus.}}',
    seen: 'Les cartes vues, et celles à venir.',
    undone: 'Annulé\u00A0: retour {moves, plural, =0 {au début} other {au coup {moves}}}.',
    stale: '**Rien n’a changé\u00A0:** ce bouton n’était plus à jour.',
    moved: 'Cette partie continue sur un plateau plus récent.',
    lost: '**Plus aucun coup.** La partie est perdue.',
    deadEnd: '**Impasse.** Aucun coup ne fait avancer.',
    noWayFound:
      '**J’ai longtemps cherché sans trouver d’issue.** Essaie Annuler, ou arrête la partie dans Plus.',
    closed: {
      'gave-up': '**Tu as abandonné cette partie.**',
      replaced: '**Partie laissée pour une autre donne.**',
      finished: '**Ta tentative est terminée.**',
      'out-of-time': '**La journée est close**\u00A0: ta tentative compte telle quelle.',
      struck: '**Un responsable du serveur a rayé ce résultat** du classement.',
    },
    legend: '↑ monter · →3 pile 3 · … choisir',
    legendWithReserve: '↑ monter · › pile · ↓ réserve · … choix',
    winnableLooks: '«\u00A0Encore gagnable\u00A0?\u00A0» regarde la pioche.',
    spoken: {
      whereTo: '**Où va {card}\u00A0?** Choisis {places}, ou renonce.',
      empty: 'vide',
      idle: '{place}\u00A0: {card}',
      move: '{place}\u00A0: {move}',
      toPile: '{card} sur la pile {pile}',
      choose: '{place}\u00A0: déplacer {card}',
      cancel: '{place}\u00A0: laisser {card}',
      land: 'Poser {place, select, reserve {en réserve} other {sur la pile {place}}}',
      hinted: 'Indice\u00A0: {label}',
      final: '{label}, définitif',
      allHome: 'Monter',
      follow: 'Jouer ce coup',
      dailyTerms: 'Pas d’indice, et révéler une carte est définitif.',
    },
    buttons: {
      waste: 'Défausse',
      reserve: 'Rés.',
      draw: 'Tirer',
      skip: 'Défiler',
      finish: 'Finir',
      undo: 'Annuler',
      redo: 'Rétablir',
      redoAll: 'Tout rétablir',
      allHome: 'Tout ↑',
      table: 'La table',
      hint: 'Indice',
      follow: 'Jouer ★',
      more: 'Plus',
      end: 'Arrêter',
      review: 'Bilan',
      seen: 'Cartes vues',
      rules: 'Règles',
      winnable: 'Encore gagnable\u00A0?',
      rewind: 'Revenir {moves, plural, =0 {au début} other {au coup {moves}}}',
      back: 'Retour',
      bottom: 'Déplacer le plateau tout en bas',
      keepPlaying: 'Non, continuer',
    },
    questions: {
      restart: {
        button: 'Rejouer',
        asks: '**Rejouer cette donne depuis le début\u00A0?** Rétablir pourra te rendre tes coups.',
        yes: 'Oui, rejouer',
      },
      'next-try': {
        button: 'Rejouer',
        asks: '**Abandonner cet essai\u00A0?** Il comptera quand même.',
        yes: 'Oui, abandonner',
      },
      'new-deal': {
        button: 'Redonner',
        asks: '**Distribuer une nouvelle donne\u00A0?** Celle-ci sera abandonnée.',
        yes: 'Oui, redonner',
      },
      'gave-up': {
        button: 'Abandon',
        asks: '**Abandonner cette partie\u00A0?** Tu pourras ensuite en voir le bilan.',
        yes: 'Oui, abandonner',
      },
      finished: {
        button: 'Arrêter ma tentative',
        asks: '**Arrêter ta tentative\u00A0?** Elle comptera telle quelle, et tu n’en auras pas d’autre.',
        yes: 'Oui, arrêter',
      },
    },
    menu: {
      allMoves: 'Tous les coups',
      noMoves: 'Plus aucun coup',
      shortcuts: 'Raccourcis ({count})',
      otherMoves: 'Autres coups ({count})',
      paged: '{title} · page {page}/{pages}',
      nextPage: 'Voir la suite…',
      firstPage: 'Retour à la première page',
      page: 'Page {page} sur {pages}',
      stockLeft: 'Encore {count} dans la pioche',
      noButton: 'sans bouton',
      reveals: 'révèle une carte',
    },
  },
  casual: {
    options: {
      deal: 'Jouer la donne qui porte ce numéro',
      level: 'La difficulté de tes donnes, à partir de maintenant',
      private: 'Ne montrer le plateau qu’à toi',
    },
    levelChoices: {
      easy: 'Facile\u00A0: les donnes les plus clémentes',
      medium: 'Moyenne\u00A0: il faut prévoir un peu',
      hard: 'Difficile\u00A0: rarement gagnée, mais les indices gagnent',
      expert: 'Expert\u00A0: gagnable, mais pas en suivant les indices',
      random: 'Au hasard\u00A0: pas forcément gagnable',
      auto: 'Auto\u00A0: selon tes résultats',
    },
    dealAndLevel: 'Indique `deal` ou `level`, pas les deux\u00A0: le numéro détermine les cartes.',
    title: '**{game}** n°\u00A0{deal}',
    practiceTitle: '**{game}**, entraînement du {date}',
    won: '👑 **Tu as gagné** en {moves, plural, one {# coup} other {# coups}}\u00A0!',
    wonUnassisted: '👑 **Tu as gagné** en {moves, plural, one {# coup} other {# coups}}, sans aide\u00A0!',
    levels: {
      easy: 'Donne facile\u00A0: le plus souvent gagnée.',
      medium: 'Donne moyenne\u00A0: gagnée une fois sur deux.',
      hard: 'Difficile\u00A0: ardue, mais les indices gagnent.',
      expert: 'Expert\u00A0: gagnable, pas par les indices.',
    },
    levelsWithoutOdds: {
      easy: 'Facile\u00A0: clémente, et les indices gagnent.',
      medium: 'Moyenne\u00A0: un plan ou les indices gagnent.',
    },
    nudge: '💡 Il y a mieux à faire que piocher.',
    practice: '🎯 Entraînement : rien à perdre.',
    unchecked: 'Non vérifiée\u00A0: pas forcément gagnable.',
    noneReady: {
      easy: 'Aucune donne facile n’était prête.',
      medium: 'Aucune donne moyenne n’était prête.',
      hard: 'Aucune donne difficile n’était prête.',
      expert: 'Aucune donne expert n’était prête.',
    },
    toBeat: 'À battre\u00A0: {player}, {result}.',
    assisted: '{result}, avec aide',
    keptPrivate: 'Sur ce serveur, les plateaux sont privés.',
    inTheWay: 'Tu n’as pas fini {title} ({progress}). L’abandonner pour la nouvelle donne\u00A0?',
    unreadable:
      'Je n’arrive pas à lire ta partie de {game}, alors je l’ai laissée telle quelle. Tu peux en lancer une autre.',
    below: 'Ton plateau est ci-dessous.',
    buttons: {
      play: 'Jouer à {game}',
      myGame: 'Ma partie',
      playAgain: 'Autre partie',
      newDeal: 'Autre donne',
      challenge: 'Même donne',
      otherGame: 'Essayer {game}',
      myOwn: 'Lancer ma partie',
    },
    practiceHeading: 'Entraînement',
    practiceOf: '**{game}**, entraînement, #{deal}',
    win: {
      par: 'Le par est de {par}.',
      noPar: 'Pas de par : les indices perdent cette donne.',
      helped: 'Aide utilisée : {help}.',
      hints: '{count, plural, one {# indice} other {# indices}}',
      undos: '{count, plural, one {# retour en arrière} other {# retours en arrière}}',
      assisted: 'Cela compte comme victoire avec aide.',
      first: '🎉 Ta première victoire à {game} !',
      best: '🏅 Ta victoire la plus courte à {game} !',
    },
    practising: '🎯 Entraînement. Ma partie : dans Plus.',
  },
  coach: {
    hint: '**{move}.** {reason}',
    noWayForward:
      'Je ne vois pas d’issue. Essaie Annuler, ou «\u00A0Encore gagnable\u00A0?\u00A0» dans Plus.',
    reasons: {
      nothingHelps: 'Aucun coup sur la table n’aide pour l’instant.',
      nothingMoves: 'Rien d’autre ne peut bouger.',
      safe: 'Cette carte ne servira plus sur la table.',
      shortWaste: 'Cela réduit la défausse, qui n’est jamais redistribuée.',
      newCard: 'La pioche remplit la pile\u00A0: une nouvelle carte, sans recouvrir la défausse.',
      emptiesPile: 'Cela vide une pile.',
      makesRoom: 'Cela fait de la place en réserve.',
      uncovers: 'Cela découvre {card}.',
      frees: {
        home: 'Cela libère {card}, qui peut monter.',
        build: 'Cela libère {card}, qui peut bouger.',
        space: 'Cela libère {card} pour une pile vide.',
      },
      digs: 'Cela aide à dégager {card}, qui peut monter.',
      makesLanding: 'Ensuite, {card} pourra aller sur {onto}.',
      clearsPile: 'Cela commence à vider sa pile.',
      prepares: 'C’est un premier pas pour monter {card}.',
      offersLanding: 'Cela te donne une carte sur laquelle construire.',
    },
    winnable: {
      yes: 'J’ai regardé la pioche. **Oui, tu peux gagner.** {move}.',
      no: 'J’ai regardé la pioche. **Non, plus maintenant.** Tu peux revenir à la dernière position gagnante que j’ai trouvée.',
      never:
        'J’ai regardé la pioche. **Non, pas dans cette position.** Aucune victoire trouvée plus tôt non plus.',
      unknown:
        'J’ai regardé la pioche. **Je ne sais pas\u00A0:** aucune victoire en vue, mais rien n’est exclu. Prends un indice et redemande plus tard.',
      undecided:
        '**Aucune victoire trouvée d’ici**, même si rien n’est exclu. {back, select, yes {Tu peux revenir à la dernière position gagnante que j’ai trouvée.} other {Aucune plus tôt non plus.}}',
    },
    thinking: {
      hint: '⏳ Je cherche un coup…',
      winnable: '⏳ Je cherche comment gagner. Tu peux jouer en attendant.',
      review: '⏳ Je fais le bilan de cette partie…',
    },
    review: {
      start:
        'Sans voir la pioche, un bon joueur gagne {chance, plural, one {# partie} other {# parties}} sur 100 avec ce départ.',
      meaning: 'C’est une estimation sur tous les ordres des cartes cachées.',
      verdicts: {
        won: '**Tu as gagné cette partie.**',
        play: '**Ton jeu a décidé de cette partie**, plus que les cartes.',
        winLeft:
          '**Ton jeu a décidé de cette partie\u00A0:** elle était encore gagnable là où tu l’as laissée.',
        winLost:
          '**Ton jeu a décidé de cette partie\u00A0:** elle était gagnable une fois toutes les cartes connues.',
        cards: '**C’est la faute des cartes\u00A0:** ton jeu n’a rien coûté, ou presque.',
        both: '**Les cartes et ton jeu ont tous deux décidé de cette partie.**',
        autoplay:
          '**Le mode rapide a coûté plus cher que tes propres coups.** `/settings eager` le désactive.',
        unfinished: '**Tu as arrêté avant que la partie soit jouée**, avec {chance}\u00A0% de chances.',
      },
      unwinnable:
        '**C’est la faute des cartes.** Avec le recul, c’est prouvé\u00A0: cette donne était ingagnable.',
      accuracy: 'Précision\u00A0: **{accuracy}** sur 100',
      habit: 'Habitude la plus coûteuse\u00A0: **{habit}**, {count, plural, one {une fois} other {# fois}}',
      habits: {
        'drew-past': 'piocher malgré un bon coup',
        buried: 'enterrer une carte sur le point de monter',
        'too-soon': 'monter une carte trop tôt',
        clogged: 'encombrer la réserve',
      },
      example: 'Par exemple, au coup {move}\u00A0:',
      luckiest: 'Meilleur tirage\u00A0: **{card}**, de {from}\u00A0% à {to}\u00A0%',
      unluckiest: 'Pire tirage\u00A0: **{card}**, de {from}\u00A0% à {to}\u00A0%',
      swing:
        '{by, select, cards {Avec la carte retournée au coup {at}} other {Au fil de ton jeu jusqu’au coup {at}}}, tes chances sont passées de {from}\u00A0% à {to}\u00A0%.',
      byAutoplay:
        'Avec le mode rapide au coup {at}, tes chances sont passées de {from}\u00A0% à {to}\u00A0%.',
      end: 'Après le coup {moves}, les chances étaient de {chance}\u00A0%.',
      mistake:
        '**L’erreur {number}, au coup {move}**, a coûté environ {points, plural, one {# victoire} other {# victoires}} sur 100.',
      provenMistake: '**L’erreur {number}, au coup {move}**, a fait perdre une partie gagnable.',
      lostHere: '**Avec le recul**, la partie s’est perdue au coup {move}.',
      lostByAutoplay: '**Le mode rapide** a perdu la partie au coup {move}.',
      stillWinnable: '**Cette partie était encore gagnable** là où tu l’as laissée.',
      stillWinnableInHindsight:
        '**Avec le recul**, cette partie était encore gagnable là où tu l’as laissée.',
      played: 'Tu as joué\u00A0: {move}.',
      faults: {
        drewPast: 'Une nouvelle carte est sortie alors que {card} avait un bon coup.',
        drewOver: 'La carte piochée a recouvert {card}, qui pouvait quitter la défausse.',
        buried:
          '{card} a recouvert {under}, {wait, plural, =0 {la prochaine carte à monter} one {à # carte de monter} other {à # cartes de monter}}.',
        tooSoon: 'La carte {card} est montée alors qu’elle servait encore sur la table.',
        needed: 'La carte {card} est montée avant d’avoir pu recevoir {needed}.',
        clogged: '{card} a pris dans la réserve une place qu’il valait mieux garder.',
        shutIn: '{card} a bloqué {under} dans la réserve.',
        blocked: '{card} a recouvert {under}, qu’il valait mieux laisser libre.',
        filledSpace: '{card} a pris une pile vide qui pouvait mieux servir.',
        tookBack: 'La carte {card} est redescendue sur la table, où elle gênait.',
      },
      better: 'Mieux\u00A0: **{move}.** {reason}',
      evidence: {
        'play-outs': 'J’ai joué les deux coups jusqu’au bout, sur les mêmes mélanges des cartes cachées.',
        search: 'Toutes les cartes étant connues, une recherche a pu le prouver.',
        estimate: 'Les chances estimées ont baissé ici. Cela suggère une erreur, sans la prouver.',
        'lost-by-autoplay': 'Tu n’as pas choisi ce coup\u00A0: ce n’est pas ton erreur.',
        'lost-here': 'Prouvé en regardant la pioche, que tu ne voyais pas. Ce n’est pas une erreur.',
        'still-winnable': 'Prouvé par une recherche qui voit toutes les cartes.',
      },
      buttons: {
        graph: 'Courbe',
        habit: 'Habitude',
        mistake: 'Erreur {number}',
        hindsight: 'Avec le recul',
        lastTable: 'Table finale',
        again: 'Réessayer d’ici',
      },
    },
    troubles: {
      busy: 'Je réfléchis encore à ta dernière question. Tu peux jouer en attendant.',
      crowded:
        'J’ai trop de questions à traiter en ce moment. Ta partie n’a pas changé\u00A0; redemande dans un instant.',
      failed: 'Je n’ai pas pu finir ce calcul. Ta partie n’a pas changé\u00A0; tu peux redemander.',
    },
  },
  replay: {
    whose: {
      yours: 'ta partie',
      theirs: 'sa partie',
      par: 'la solution du par',
      winner: 'la meilleure partie, par {name}',
      win: 'une façon de gagner',
    },
    progress: 'Coup {at} sur {length} · {home}/{cards} montées',
    theDeal: 'La donne de départ.',
    jump: 'Aller à…',
    stop: '{moves, plural, =0 {Le début} other {Coup {moves}}}',
    theEnd: 'La fin, au coup {moves}',
    practiceIsUnranked: 'Continuer, c’est s’entraîner : ta partie et ta série ne changent pas.',
    tryingAgain: 'Retour avant le coup {move}\u00A0: le meilleur coup est indiqué.',
    practising: 'Entraînement depuis {moves, plural, =0 {le début} other {le coup {moves}}}.',
    refusals: {
      unfinished: 'On peut revoir une partie une fois finie, et un duel une fois ses deux parties finies.',
      'not-yours':
        'Seule la personne qui a joué cette partie peut la revoir, ou son adversaire en duel une fois les deux parties finies.',
      'no-winner': 'Il n’y a pas de meilleure partie à montrer pour ce jour-là.',
      'no-win': 'Impossible de gagner avec ces cartes, quoi qu’on joue. Tu n’y es pour rien.',
      'no-win-found':
        'Une longue recherche n’a trouvé aucune victoire avec ces cartes, sans pouvoir l’exclure.',
      busy: 'Je n’ai pas pu chercher de victoire pour l’instant. Réessaie dans un moment.',
    },
    buttons: {
      open: 'Revoir',
      line: 'Comment gagner',
      previous: 'Coup précédent',
      next: 'Coup suivant',
      back: 'Reculer de {moves}',
      ahead: 'Avancer de {moves}',
      playOn: 'Jouer à partir d’ici',
      attempt: 'Ma partie',
      theirs: 'Sa partie',
      par: 'Solution du par',
      'daily-solution': 'Solution',
      winner: 'Meilleure partie',
      wayBack: 'Revenir là où tu pouvais gagner',
      watchWin: 'Voir une victoire',
    },
    winnableHere: 'D’ici, on peut gagner. Le prochain coup est marqué.',
    winnableByStock:
      'D’ici on peut gagner, peut-être pas avec les indices. Joue ★, puis «\u00A0Encore gagnable\u00A0?\u00A0» dans Plus.',
  },
  puzzle: {
    command: 'Résoudre une courte énigme adaptée à ta cote',
    options: {
      level: 'De 1, le plus facile, à 5\u00A0; ton niveau par défaut',
      run: 'Ascension\u00A0: des énigmes de plus en plus dures, jusqu’au premier échec',
    },
    title: '**Énigme {game}**, niveau {level}',
    backAtStart: 'Retour au début.',
    solved: '🧩 **Résolue** en {moves, plural, one {# coup} other {# coups}}\u00A0!',
    solvedUnaided: '🧩 **Résolue** en {moves, plural, one {# coup} other {# coups}}, sans aide\u00A0!',
    terms: 'Sans pioche. Le menu liste les coups.',
    record: 'Ton niveau\u00A0: {level} sur {levels}. Résolues sans aide\u00A0: {count}.',
    notAllowed: 'Une énigme se joue sans pioche, sans raccourcis et sans solveur.',
    noneReady: 'Je n’ai pas pu préparer d’énigme. Réessaie.',
    solution: 'La solution\u00A0: coup {at} sur {length}',
    statsHeading: '### Énigmes',
    stats: '{unaided, plural, one {# résolue} other {# résolues}} sans aide · niveau {level} sur {levels}',
    rating: {
      atStake: 'Cotée\u00A0: retour ou aide vaut échec.',
      gained: 'Ta cote\u00A0: **{rating}** ({change})',
      missed: 'Échec. Ta cote\u00A0: **{rating}** ({change})',
      unrated: 'Non cotée.',
      passedOver: 'L’énigme que tu avais commencée compte comme un échec ({change}).',
      difficulty: 'Difficulté\u00A0: {rating}.',
      stats: 'Cote **{rating}**',
      course: 'Cote au fil de {count, plural, one {# énigme} other {# énigmes}}\u00A0: {ratings}.',
    },
    ending: {
      title: '**Ta finale de {game}**',
      deal: 'De ta partie #{deal}, après le coup {moves}.',
      daily: 'De ton défi du {date}, après le coup {moves}.',
      race: 'De ta course du {date}, après le coup {moves}.',
    },
    run: {
      title: '**Ascension {game}**, énigme {at}',
      titleOver: '**Ascension {game}**',
      terms: 'Un échec arrête l’ascension.',
      solved: '🧩 **Résolue\u00A0!** Et de {count}.',
      over: '**Fin de l’ascension.** Résolues\u00A0: {count}.',
      best: 'Ta meilleure ascension\u00A0: {best}.',
      newBest: '🏅 Ta meilleure ascension\u00A0!',
      shared: 'ascension de {count, plural, one {# énigme} other {# énigmes}}',
      stats: 'meilleure ascension\u00A0: {best}',
      asks: '**Arrêter l’ascension\u00A0?** Ce que tu as résolu reste acquis.',
      yes: 'Oui, arrêter',
      notAllowed: 'Une ascension se joue sans pioche, sans retour et sans indice.',
      noLevel: 'Une ascension choisit son niveau\u00A0: n’indique pas `level`.',
      button: 'Ascension',
    },
    buttons: {
      own: 'Essayer une énigme',
      again: 'Réessayer',
      show: 'Solution',
      next: 'Énigme suivante',
    },
  },
  aims: {
    home: {
      goal: '**Monte {card} en {moves, plural, one {# coup} other {# coups}}.**',
      left: '**Monte {card}\u00A0:** encore {moves, plural, one {# coup} other {# coups}}.',
      failed: '**Coups épuisés**, et {card} n’est pas en fondation.',
    },
    clear: {
      goal: '**Vide {place, select, waste {la défausse} reserve {la réserve} other {la pile {place}}} en {moves, plural, one {# coup} other {# coups}}.**',
      left: '**Vide {place, select, waste {la défausse} reserve {la réserve} other {la pile {place}}}\u00A0:** encore {moves, plural, one {# coup} other {# coups}}.',
      failed:
        '**Coups épuisés**, et {place, select, waste {la défausse} reserve {la réserve} other {la pile {place}}} n’est pas vide.',
    },
    win: {
      goal: '**Gagne cette finale.** Le coup évident perd.',
      left: '**Gagne cette finale**, sans limite de coups.',
      failed: '**Impasse.** Impossible de gagner d’ici.',
      solved: 'Toutes les cartes peuvent maintenant monter.',
    },
    tooFewMoves: 'Il reste trop peu de coups. Essaie Annuler ou Rejouer.',
    noWinSeen: 'Je ne vois pas de victoire d’ici. Essaie Annuler ou Rejouer.',
    marked:
      'Carte marquée\u00A0: {card}, dans {place, select, waste {la défausse} reserve {la réserve} other {la pile {place}}}, {over, plural, =0 {sur le dessus} one {sous # carte} other {sous # cartes}}.',
  },
  lesson: {
    title: '**Tutoriel {game}**',
    step: '{step} sur {steps}',
    topics: {
      base: 'La première carte, {other}, fixe la base. À partir d’elle, chaque coin monte par famille\u00A0: **monte {card}.**',
      refill:
        'La pioche a aussitôt rempli la pile vide avec {other}. Maintenant, **ouvre un autre coin avec {card}**, une carte de base.',
      kings:
        'Chaque fondation commence par un Roi et monte par famille, K, A, 2… jusqu’à Q\u00A0: **monte {card}.**',
      build:
        'On empile en descendant d’une valeur, une carte à la fois, peu importe la famille\u00A0: **pose {card} sur {onto}.**',
      reserve:
        'La réserve garde quatre cartes des piles, et la dernière entrée sort la première\u00A0: **mets-y {card}.**',
      queens: 'Seule une Dame peut occuper une pile vide\u00A0: **poses-y {card}.**',
      draw: 'Quand aucun coup n’aide, **tire une carte**. Attention\u00A0: il n’y a qu’un passage.',
      keepShort:
        '{card} peut aller sur deux piles\u00A0: **appuie dessus, puis choisis {onto}**, pour que {other} reste à part, dans une pile facile à vider.',
      keepFree:
        '{card} peut aller sur deux piles\u00A0: **appuie dessus, puis choisis {onto}**, car {other} couvre un Roi qui te servira.',
      emptyFirst:
        'Le bon réflexe\u00A0: vider une pile avant de piocher, pour gagner une carte sans recouvrir la défausse. **Pose {card} sur {onto}.**',
      dig: 'Le bon réflexe\u00A0: dégager Rois et As sans remplir la réserve. **Pose {card} sur {onto}** pour atteindre {other}.',
      reward: 'Voilà {card}, qui suit {other}\u00A0: **monte cette carte.**',
      aceAfterKing:
        'Une fondation ne s’arrête pas au Roi, car l’As vient après {other}\u00A0: **monte {card}.**',
      skip: 'Rien ne peut bouger, alors **appuie sur {button}**\u00A0: tu pioches jusqu’à une carte jouable.',
      kingOnAce:
        'Les valeurs bouclent aussi sur les piles, donc un Roi va sur un As\u00A0: **pose {card} sur {onto}.**',
    },
    notThatOne:
      '{move, select, draw {Piocher est permis, mais recouvre la défausse\u00A0: joue d’abord sur la table.} foundation {Dans une partie, cette carte pourrait déjà monter. Ici, elle peut attendre.} reserve {C’est permis, mais la réserve est petite\u00A0: chaque place compte.} other {Ce coup est permis aussi, mais cette étape en montre un autre.}}',
    instead: 'À cette étape\u00A0: **{move}.**',
    done: '🎓 **Et voilà, tu sais tout.** En jeu, Indice et Annuler sont toujours là.',
    unranked: 'Tutoriel hors statistiques.',
    notAllowed: 'Le tutoriel avance une étape à la fois.',
    buttons: {
      learn: 'Tutoriel',
      learnGame: 'Tutoriel {game}',
      leave: 'Passer au jeu',
      play: 'Jouer une donne facile',
    },
  },
  daily: {
    command: 'Jouer l’énigme et les donnes du jour de ce serveur',
    title: '**{game, select, puzzle {Énigme du jour} other {{game} du jour}}** {date}',
    won: '👑 **Tu as gagné** en {moves, plural, one {# coup} other {# coups}}, {side, select, under {{gap} sous le par} over {{gap} au-dessus du par} other {juste dans le par}}\u00A0!',
    pressEnd: {
      lost: '**Plus aucun coup.** Valide avec Arrêter.',
      'dead-end': '**Impasse.** Valide avec Arrêter.',
    },
    terms: 'Sans indice. \\* carte révélée\u00A0: définitif.',
    parAndDeadline: 'Par\u00A0: {par, plural, one {# coup} other {# coups}}. Fin {when}.',
    yourResult: 'Ton résultat\u00A0: {result}.',
    finish: {
      placeSoFar:
        '**{place, selectordinal, one {{place}re} other {{place}e}} place** sur {entrants, number} pour l’instant',
      place: '**{place, selectordinal, one {{place}re} other {{place}e}} place** sur {entrants, number}',
      streak: '🔥 Série\u00A0: {days, plural, one {# jour} other {# jours}}',
      milestone: '🏅 **{days, plural, one {# jour} other {# jours}} d’affilée\u00A0!**',
      best: '⭐ Nouveau record personnel\u00A0!',
      equalsBest: 'Tu égales ton record.',
      yourBest: 'Ton record\u00A0: {result}.',
      allDone: 'Tu as joué tous les défis du jour. Les prochains arrivent {when}.',
    },
    notAllowed: 'Un défi du jour, c’est une seule tentative, sans indice, sans solveur et sans recommencer.',
    noDealYet: 'Je n’ai pas pu préparer la donne du jour. Réessaie.',
    oldMessage: 'Ce message était ancien\u00A0: voici le défi du jour.',
    spent:
      'Tu as utilisé ta tentative du jour avant de supprimer tes données. La prochaine donne arrive {when}.',
    closed: 'Les défis du {date} sont clos, donc je n’ai rien ouvert. `/daily` montre ceux d’aujourd’hui.',
    noAttempt:
      '{game, select, puzzle {**Énigme**} other {**Défi {game}**}} du {date}\u00A0: tu n’y as pas joué.',
    heading: '## Défis du {date}',
    yesterdays: '{game, select, puzzle {Énigme d’hier} other {{game} d’hier}}',
    players: '{count, plural, one {# joueur} other {# joueurs}}',
    panel: {
      about: 'Les mêmes pour tout le serveur, une tentative chacun. Les prochains arrivent {when}.',
      streak: 'Série du serveur\u00A0: {days, plural, one {# jour} other {# jours}}.',
      spent: 'Tentative utilisée',
      notPlayed: 'Pas joué',
      struck: 'Résultat rayé du classement',
      unreadable: 'Je n’arrive pas à lire les données de cette partie',
      opened: 'Partie ouverte, aucun coup joué',
      playing:
        'En cours\u00A0: {result} · {place, selectordinal, one {{place}re} other {{place}e}} place sur {entrants}',
      finished:
        'Terminé\u00A0: {result} · {place, selectordinal, one {{place}re} other {{place}e}} place sur {entrants}',
    },
    post: {
      streak: '🔥 Série du serveur\u00A0: **{days, plural, one {# jour} other {# jours}}**',
      noStreak: 'Joue aujourd’hui pour lancer la série du serveur.',
      par: 'par {par}',
      champions: {
        week: '### 🏆 Champions de la semaine dernière',
        month: '### 🏆 Champions du mois dernier',
      },
      provisionalChampions: 'Provisoire\u00A0: les dernières tentatives se terminent {when}.',
      others: '{count, plural, one {# autre} other {# autres}}',
      puzzle: 'Une énigme de solitaire par jour. Fin {when}.',
      deals: 'Un solitaire par jour, les mêmes cartes pour tous. Fin {when}.',
      length: '{game} · {minutes} min',
      yesterday: '**Hier**',
      yesterdaySoFar: '**Hier**, provisoire',
      rest: 'Et {count, plural, one {# autre résultat} other {# autres résultats}}.',
      topFirst: 'Carte du dessus en premier :',
      podium: 'Des figures couronnées de lauriers, une par titre.',
      remarks: {
        tempted:
          '🪤 Le faux départ le plus tentant : **{move}** ({count, plural, one {# joueur} other {# joueurs}}).',
        won: '{game, select, puzzle {Énigme résolue au 1er essai} other {Victoires à {game}}} : {count, number} sur {entrants, number}.',
      },
    },
    gathered: {
      heading: '## Résultats du {date}',
      playing: 'en cours',
      more: 'Et {count, plural, one {# autre} other {# autres}}, dans Classement.',
      none: 'Aucun résultat retenu.',
      open: 'Ce message se met à jour tout seul. Les tentatives se terminent {when}.',
      final: 'Résultats définitifs.',
      chart: '{name}, joueurs par résultat : {bars}.',
      bar: '{label} ({count, number})',
    },
    notify: {
      given:
        '🔔 Tu as maintenant {role}\u00A0: l’annonce du jour te mentionnera. Appuie de nouveau pour arrêter.',
      taken: '🔕 Tu n’as plus {role}\u00A0: l’annonce du jour ne te mentionnera plus.',
      off: 'Ce serveur a désactivé ce bouton.',
      failed: 'Je ne peux ni donner ni retirer ce rôle. Un responsable verra pourquoi dans `/daily-setup`.',
    },
    archive: {
      none: 'Aucun jour précédent à montrer. Un défi que quelqu’un a ouvert est conservé {days, plural, one {# jour} other {# jours}}.',
      about: 'Ouvre un jour pour revoir ses parties, voir ton bilan ou t’entraîner.',
      menu: 'Choisis un jour',
    },
    card: {
      won: '👑 victoire en {moves, plural, one {# coup} other {# coups}}, {side, select, under {{gap} sous le par} over {{gap} au-dessus du par} other {juste dans le par}}',
    },
    buttons: {
      play: '{game, select, puzzle {Tenter l’énigme} other {Jouer à {game}}}',
      playTodays: '{game, select, puzzle {Tenter l’énigme du jour} other {Jouer au défi {game} du jour}}',
      otherGame: '{game, select, puzzle {Énigme du jour} other {{game} du jour}}',
      continue: 'Continuer',
      open: 'Ouvrir',
      practice: 'S’entraîner',
      archive: 'Jours précédents',
      notify: 'Me prévenir',
    },
    share: {
      button: 'Partager',
      same: 'Jouer la même',
      already: 'Tu as déjà partagé ce résultat.',
      keptPrivate: 'Ce serveur n’en affiche pas dans ses salons : tu le vois en privé.',
      gone: 'Cette énigme n’est plus conservée.',
      helped: 'Avec de l’aide.',
      figure: '{label} : {value}',
      solved: 'résolue en {moves, plural, one {# coup} other {# coups}}',
    },
  },
  dailyPuzzle: {
    name: 'Énigme',
    try: 'Essai {at} sur {tries}. Ni Indice ni Annuler. Fin {when}.',
    solved: '🧩 **Résolue** à l’essai {at} sur {tries}\u00A0!',
    unsolved: '**Pas résolue** cette fois.',
    solutionOpens: 'La solution sera visible {when}.',
    notAllowed:
      'L’énigme du jour se joue en {tries, plural, one {# essai} other {# essais}}, sans pioche, sans indice et sans annuler.',
    result: {
      solved: 'résolue au {at, selectordinal, one {#er} other {#e}} essai',
      unsolved: 'non résolue',
      firstTry: 'résolue au 1er essai',
    },
    totals:
      '{solved, plural, =0 {aucune résolue} one {# résolue en {tries, plural, one {# essai} other {# essais}}} other {# résolues en {tries, plural, one {# essai} other {# essais}}}}',
    dayRanking: 'Énigme résolue, puis le moins d’essais. À résultat égal, même place.',
    periodRanking: 'Le plus d’énigmes résolues, puis le moins d’essais pour y arriver.',
    stats:
      '**Défis du jour\u00A0:** {played, plural, one {# joué} other {# joués}} · {solved, plural, one {# résolu} other {# résolus}}',
    rule: 'Les fondations montent par famille. Les piles descendent, toutes familles, carte par carte.',
  },
  race: {
    command: 'Lancer une course\u00A0: une donne secrète, une tentative par personne',
    options: {
      minutes: 'Sa durée, de 5 à 1\u00A0440 minutes. 30 par défaut',
      starts: 'Maintenant, ou d’ici une semaine\u00A0: 20h30, vendredi 20h, dans 2 heures',
      weekly: 'Pour les responsables\u00A0: la répéter chaque semaine à la même heure',
    },
    heading: '## 🏁 Course {game}',
    title: '**Course {game}**',
    phases: {
      waiting: 'Départ {when}, le {time}, pour {minutes, plural, one {# minute} other {# minutes}}.',
      running: '**C’est parti.** La course se termine {when}.',
      over: '**La course est terminée.**',
      par: 'Le par était de {par, plural, one {# coup} other {# coups}}.',
      cancelled: '**Cette course a été annulée.**',
    },
    about: 'Une donne gagnable, une tentative privée par personne. La vitesse ne compte pas.',
    racers: '{count, plural, one {# participant} other {# participants}}',
    finishers: '{count, plural, one {# a fini} other {# ont fini}}',
    nobodyYet: 'Personne ne participe encore.',
    allFinished: 'Tout le monde a fini. La personne qui a lancé la course peut la clore dans Classement.',
    finished: 'a fini',
    noMove: 'aucun coup',
    more: 'Et {count, plural, one {# autre} other {# autres}}, dans Classement.',
    joined: 'C’est noté. La course commence {when}. Appuie alors sur Jouer ou Participer.',
    joinedForPing: 'C’est noté. La course commence {when}, et je te préviendrai ici.',
    started: '## 🏁 La course {game} a commencé',
    podium: {
      heading: '## 🏆 Course {game}\u00A0: le podium',
      picture: 'Un podium avec les meilleurs résultats.',
      moves: 'coups\u00A0: {count, number}',
    },
    weekly: {
      repeats: '🔁 Elle revient chaque semaine.',
      lapsed:
        'Personne n’est venu {times, plural, one {# fois} other {# fois de suite}}, elle ne reviendra donc plus.',
      cancels: 'Elle ne reviendra plus non plus.',
      cannotPost:
        'Pour répéter une course, il me faut ici les permissions Voir le salon et Envoyer des messages.',
      menu: 'Répétition',
      off: 'Ne pas répéter',
      on: 'Répéter chaque semaine',
      about:
        'Jusqu’à ce que tu l’arrêtes, ou que personne ne vienne {times, plural, one {# fois} other {# fois de suite}}',
    },
    timeIsUp: '**La course est terminée**\u00A0: ta tentative compte telle quelle.',
    watch: 'Revoir une partie…',
    whose: 'jouée par {name}',
    rematchIsOpen: 'La revanche est déjà lancée.',
    stops: {
      end: {
        button: 'Clore',
        asks: '**Clore cette course maintenant\u00A0?** Tout le monde a fini. Personne d’autre ne pourra participer.',
        yes: 'Oui, la clore',
      },
      cancel: {
        button: 'Annuler la course',
        asks: '**Annuler cette course\u00A0?** Toutes les tentatives s’arrêtent, et il n’y aura pas de podium.',
        yes: 'Oui, l’annuler',
      },
    },
    refusals: {
      off: 'Un responsable a désactivé les courses sur ce serveur.',
      serverLimit:
        'Un serveur peut avoir {most, plural, one {# course ouverte} other {# courses ouvertes}} à la fois. Celles-ci doivent d’abord finir ou être annulées\u00A0:',
      playerLimit:
        'Tu peux avoir ici {most, plural, one {# course ouverte} other {# courses ouvertes}} à la fois. Celles-ci doivent d’abord finir ou être annulées\u00A0:',
      noDeal: 'Je n’ai pas pu préparer de donne. Réessaie.',
      gone: 'Cette course n’est plus conservée.',
      over: 'Cette course est terminée.',
      spent: 'Tu as utilisé ta tentative dans cette course avant de supprimer tes données.',
      notNow: 'Ce n’est plus possible\u00A0: la course n’en est plus là.',
      notAllowed: 'Une course, c’est une seule tentative, sans indice, sans solveur et sans recommencer.',
      elsewhere: 'Cette course se déroule dans un autre salon.',
      wrongClock:
        'Mon horloge est déréglée, je ne peux donc pas minuter une course. La personne qui m’héberge doit la remettre à l’heure.',
    },
    starts: {
      read: 'Voici comment je lis {typed}. Vérifie, puis ouvre la course.',
      unread: 'Je n’ai pas tout compris dans {typed}. Choisis le jour et l’heure, puis ouvre la course.',
      past: 'Cette heure est passée. Choisis-en une autre.',
      tooFar: 'Une course doit commencer d’ici une semaine. Choisis un autre moment.',
      chosen:
        'Départ le **{time}** à ton heure ({when}), pour {minutes, plural, one {# minute} other {# minutes}}.',
      zone: 'Les menus suivent {zone}, le fuseau horaire de ce serveur.',
      hour: 'Heure\u00A0: {hour}',
      minute: 'Minutes\u00A0: {minute}',
      menus: { day: 'Jour', hour: 'Heure', minute: 'Minutes' },
      open: 'Ouvrir la course',
      opened: 'La course est ouverte.',
    },
    buttons: {
      join: 'Participer',
      play: 'Jouer',
      replays: 'Revoir',
      rematch: 'Revanche',
      refresh: 'Actualiser',
      no: 'Non, continuer',
    },
    list: {
      heading: 'Ouvertes dans ce salon. Participer rouvre aussi ta partie.',
      another: 'Ouvrir une autre course',
      ownElsewhere: 'Ta course dans un autre salon',
      elsewhere: '{count, plural, one {# course dans un autre salon} other {# courses dans d’autres salons}}',
    },
  },
  together: {
    option: 'Un plateau pour ce salon, où tout le monde peut jouer',
    notPrivate: 'Choisis `together` ou `private`, pas les deux : une table commune est visible de tous.',
    title: '**{game}** ensemble, #{deal}',
    by: '**{player} :** {move}',
    anyoneMoves: 'Tout le monde ici peut jouer.',
    takingTurns: 'Chacun son tour, ou {seconds} s d’attente.',
    countsForNobody: 'Une table commune ne compte dans les statistiques de personne.',
    won: '👑 **Vous avez gagné ensemble** en {moves, plural, one {# coup} other {# coups}} !',
    gaveUp: '**La table a abandonné cette partie.**',
    played: 'À la table : {players}.',
    mostHome: '🏅 Le plus de cartes montées : {players} ({count}).',
    others: '{count, plural, one {# autre} other {# autres}}',
    beaten: '{player} a joué en premier : ton appui n’a rien changé.',
    notYourTurn: 'Ici, c’est chacun son tour. Laisse quelqu’un d’autre jouer, ou reprends {when}.',
    alreadyHere: 'Ce salon a déjà une table, je l’ai donc ramenée. Pour une autre donne, appuie sur Plus.',
    full: 'Ce serveur a déjà {most} tables communes en cours. Une place se libère à la fin d’une partie, ou après un jour sans coup.',
    refusals: {
      off: 'Ce serveur a désactivé les tables communes ou les plateaux publics. Un responsable peut changer cela dans `/daily-setup`.',
      'no-commands':
        'Seules les personnes qui peuvent utiliser des commandes dans ce salon jouent à sa table.',
      'not-here': 'Ceci est ta propre vue de la table. Joue sur le plateau du salon.',
      'not-own-press': 'À une table commune, tu ne peux annuler ou rétablir que ton dernier coup.',
      'not-opener':
        'C’est réservé à qui a ouvert la table ou gère le serveur, ou à tout le monde après un jour sans coup.',
    },
    buttons: {
      newTable: 'Nouvelle table',
      takeTurns: 'Chacun son tour',
      freeTurns: 'Sans tours',
    },
    whose: 'la partie de la table',
  },
  standings: {
    command: 'Voir le classement des défis du jour sur ce serveur',
    options: { period: 'Les jours qui comptent', private: 'Ne le montrer qu’à toi' },
    periods: {
      today: 'Aujourd’hui',
      yesterday: 'Hier',
      week: 'Cette semaine',
      'last-week': 'La semaine dernière',
      month: 'Ce mois-ci',
      'last-month': 'Le mois dernier',
      all: 'Depuis le début',
    },
    heading: '## {game, select, puzzle {Énigme du jour} other {{game} du jour}} · {period}',
    periodAndDate: '{period}, {date}',
    totals:
      '{home, plural, one {# carte montée} other {# cartes montées}}{wins, plural, =0 {} one { · # victoire en {moves, plural, one {# coup} other {# coups}}} other { · # victoires en {moves, plural, one {# coup} other {# coups}}}}',
    nobodyPlayed: 'Personne n’a joué.',
    nobodyYet: 'Personne n’a encore joué. Lance ta tentative avec `/daily`.',
    ownPlace:
      '{player} est à la {place, selectordinal, one {{place}re} other {{place}e}} place sur {entrants, number}.',
    noResult: '{player} n’a pas de résultat ici.',
    dayRanking:
      'Le plus de cartes montées\u00A0; entre gagnants, le moins de coups. À résultat égal, même place.',
    periodRanking:
      'Le plus de cartes montées au total, puis le plus de victoires, puis le moins de coups dans ces victoires.',
    provisional: 'Le classement peut encore changer\u00A0: les dernières tentatives se terminent {when}.',
    page: 'Page {page} sur {pages}.',
    periodMenu: 'Période',
    buttons: {
      standings: 'Classement',
      previous: 'Précédente',
      next: 'Suivante',
      strikes: 'Rayer un résultat',
    },
    strikes: {
      heading: '## Rayer un résultat\u00A0: {game, select, puzzle {énigme} other {{game}}}, {date}',
      none: 'Aucun résultat ce jour-là.',
      asks: 'Rayer le résultat de {player} {game, select, puzzle {à l’énigme} other {au défi {game}}} du {date}\u00A0? Il disparaîtra de tous les classements et de ses statistiques, sans nouvelle tentative. C’est définitif.',
      gone: 'Ce résultat a déjà disparu, ou il est trop ancien pour être rayé.',
      struck: 'Le résultat de {player} est rayé.',
      strike: 'Rayer',
      yes: 'Oui, le rayer',
      no: 'Non',
      dayBefore: 'Jour précédent',
      dayAfter: 'Jour suivant',
    },
    tied: '{result}, avec {count, plural, one {# autre} other {# autres}}',
    top: 'top {share, number, percent}',
  },
  setup: {
    command: 'Régler l’annonce du jour, le fuseau horaire et les plateaux de ce serveur',
    options: {
      channel: 'Le salon de l’annonce du jour',
      timezone: 'Une ville, un pays ou un fuseau, comme Europe/Paris',
      hour: 'L’heure du changement de jour, de 0 à 23',
      role: 'Un rôle à mentionner dans l’annonce du jour',
      champions: 'Un rôle qui passe aux champions de chaque semaine',
      language: 'La langue des annonces, des classements et des courses',
    },
    followDiscord: 'La langue du serveur dans Discord',
    language: 'Langue des annonces\u00A0: {language}.',
    heading: '### Réglages des défis du jour',
    calendar: 'Le jour change à **{time}**, fuseau {zone}.',
    missed: {
      'channel-gone': 'L’annonce du {date} n’a pas été publiée\u00A0: son salon avait été supprimé.',
      'no-permission':
        'L’annonce du {date} n’a pas été publiée\u00A0: je n’avais pas le droit d’écrire dans ce salon. J’essaie une fois par jour.',
      blocked:
        'L’annonce du {date} n’a pas été publiée\u00A0: AutoMod l’a bloquée. J’essaie une fois par jour.',
      'not-confirmed':
        'L’annonce du {date} n’est pas parue\u00A0: Discord ne l’a pas confirmée, et je ne risque jamais un doublon.',
    },
    channelGone: 'Ce salon n’existe plus.',
    roleGone: 'Le rôle à mentionner n’existe plus.',
    lacks: 'Dans {channel}, il me manque {permissions}.',
    permissions: {
      view: 'Voir le salon',
      send: 'Envoyer des messages',
      mention: 'Mentionner @everyone, @here et tous les rôles (ou que le rôle soit mentionnable)',
      attach: 'Joindre des fichiers (pour les images)',
    },
    switches: {
      dailyPost: {
        label: 'Annonce du jour',
        on: '✅ Annonce du jour\u00A0: activée',
        off: '⬜ Annonce du jour\u00A0: désactivée',
        about: 'Les défis du jour et les résultats de la veille, au changement de jour.',
      },
      publicBoards: {
        label: 'Plateaux publics',
        on: '✅ Plateaux publics\u00A0: activés',
        off: '⬜ Plateaux publics\u00A0: désactivés',
        about: 'Sans cette option, /czarina et /zerline ne s’affichent que pour la personne qui joue.',
      },
      notifyButton: {
        label: 'Bouton Me prévenir',
        on: '✅ Bouton Me prévenir\u00A0: activé',
        off: '⬜ Bouton Me prévenir\u00A0: désactivé',
        about: 'Sur l’annonce. Il permet de prendre ou de rendre le rôle mentionné.',
      },
      races: {
        label: 'Courses',
        on: '✅ Courses\u00A0: activées',
        off: '⬜ Courses\u00A0: désactivées',
        about: 'Tout le monde peut en lancer une avec /race.',
      },
      sharedTables: {
        label: 'Tables communes',
        on: '✅ Tables communes : activées',
        off: '⬜ Tables communes : désactivées',
        about: 'Une partie que tout un salon joue ensemble.',
      },
    },
    postsIn: 'L’annonce du jour paraît dans {channel}.',
    nextPost: 'Prochaine annonce {when}.',
    postOnItsWay: 'L’annonce du jour arrive.',
    postNow: 'Publier',
    champions: 'Les champions reçoivent {role}.',
    noChampions: 'Les champions ne reçoivent aucun rôle.',
    noRole: 'Sans rôle de champion',
    roleProblems: {
      gone: 'Le rôle des champions n’existe plus.',
      'no-permission':
        'Pour donner {role}, il me faut **Gérer les rôles**. Active cette permission dans Paramètres du serveur → Rôles.',
      'too-high':
        'Pour donner {role}, mon propre rôle doit être au-dessus dans Paramètres du serveur → Rôles.',
      powerful:
        'Je ne donnerai pas {role}\u00A0: ce rôle a des pouvoirs de modération. Choisis-en un qui n’en a pas.',
      reserved: 'Discord ne laisse personne donner ni retirer {role}. Choisis un autre rôle.',
      shared:
        'Tout le monde pourrait prendre {role} avec Me prévenir\u00A0: il faut un autre rôle aux champions.',
      refused:
        'Discord a refusé ma dernière modification du rôle des champions, alors je réessaie. Si ce serveur exige l’authentification à deux facteurs, mon propriétaire doit l’activer aussi.',
      loud: 'Je ne donnerai pas {role} : il peut mentionner tout le monde. Choisis un autre rôle.',
      'not-yours': 'Pour que je donne {role}, il te faut **Gérer les rôles** et un rôle plus élevé.',
    },
    needsPingRole: 'Le bouton Me prévenir a besoin d’un rôle à donner.',
    striking: 'Pour rayer un résultat, utilise `/leaderboard private:True`.',
    nothingChanged: 'Rien n’a changé.',
    pings: 'L’annonce mentionne {role}.',
    pingsNobody: 'L’annonce ne mentionne personne.',
    switchesElsewhere: '`/daily-setup` affiche les options.',
    noPing: 'Sans mention',
    unclearZone:
      '{typed} ne désigne pas un fuseau horaire précis, donc rien n’a encore changé. Choisis-en un pour finir, ou essaie la grande ville la plus proche.',
    unknownZone:
      'Je ne connais pas le fuseau horaire {typed}, donc rien n’a encore changé. Choisis-en un d’après l’heure qu’il y est. Si le tien manque, indique dans `timezone` l’heure qu’il est chez toi, comme `14:05`.',
    zoneMenu: 'Tu voulais dire…',
    unknownChannel: 'Je ne trouve pas ce salon textuel sur ce serveur, donc rien n’a changé.',
    notRun:
      'Ce serveur ne propose pas {game, select, puzzle {l’énigme du jour} other {le défi {game} du jour}}. Voici ce qu’il y a aujourd’hui.',
    noChannel: '**Choisis un salon** pour l’annonce du jour.',
    postOff: 'L’annonce du jour est **désactivée** ; active-la dans Plus.',
    pingsAndOffers: 'Me prévenir donne {role}, que l’annonce mentionne.',
    results: {
      gathered: {
        label: 'Résultats : un message par jour',
        description: 'Tenu à jour dans le salon de l’annonce. Sans salon, des fiches.',
      },
      cards: {
        label: 'Résultats : une fiche chacun',
        description: 'Un score qui ne dévoile rien, là où chacun termine.',
      },
      none: {
        label: 'Résultats : non publiés',
        description: 'Le classement et l’annonce du jour les montrent toujours.',
      },
    },
    menus: {
      channel: 'Salon de l’annonce du jour',
      dailies: 'Les défis du jour de ce serveur',
      results: 'Affichage des résultats',
      role: 'Ou choisir un rôle à mentionner',
      championsRole: 'Ou choisir un rôle de champion',
      switches: 'Choisir ce qui est activé',
      zone: 'Fuseau : quelle heure est-il ?',
    },
    otherZones: '`/daily-setup timezone:` accepte toute ville.',
    newRole: 'Créer un rôle',
    preview: 'Aperçu',
    more: 'Plus',
    back: 'Retour',
    confirm: 'Confirmer',
    previewNote: 'Aperçu de l’annonce du jour. Personne n’est notifié.',
    unchecked:
      'Un nouveau rôle n’a aucune permission. J’ignore ce que font les autres rôles dans les salons que je ne vois pas.',
    unconfirmed:
      'Je ne donne {roles} à personne sans la confirmation d’un responsable ayant Gérer les rôles et un rôle plus élevé.',
    creating: {
      notYours: 'Pour que je crée un rôle, il te faut **Gérer les rôles**.',
      noPermission:
        'Pour créer un rôle, il me faut **Gérer les rôles**. Active cette permission pour mon rôle dans Paramètres du serveur → Rôles.',
      refused:
        'Discord a refusé de créer le rôle. Le serveur en a peut-être trop, ou exige l’authentification à deux facteurs de mon propriétaire.',
    },
    roleNames: {
      role: 'Solitaire du jour',
      championsRole: 'Champions de solitaire',
    },
    hello: {
      heading: '### Bonjour ! Je suis Patience.',
      about:
        'Je distribue des solitaires ici même, avec chaque jour un nouveau défi pour tout le serveur. Essaie celui du jour, ou choisis-lui un salon.',
      commands: 'Joue à tout moment avec {commands}.',
      play: 'Jouer',
      setUp: 'Configurer',
    },
  },
  settings: {
    command: 'Choisir l’aspect et le fonctionnement de tes parties',
    heading: '## Tes réglages',
    applies: 'Les changements s’appliquent dès ton prochain appui, sur tous les serveurs.',
    autoplay: {
      option: 'Monter les cartes quand c’est sans risque',
      state:
        '**Jeu auto\u00A0: {value, select, true {activé} other {désactivé}}.** Il monte une carte quand cela ne peut pas coûter la partie, et termine une partie gagnée.',
      buttons: { true: 'Activé', false: 'Désactivé' },
    },
    eager: {
      option: 'Laisser le jeu auto monter tout ce qu’il peut, au risque de coûter une victoire',
      state:
        '**Mode rapide\u00A0: {value, select, true {activé} other {désactivé}}.** Le jeu auto, s’il est activé, monte alors tout ce qu’il peut, sauf une carte que tu as redescendue. Cela peut coûter une victoire.',
      buttons: { true: 'Rapide', false: 'Prudent' },
      tip: 'Moins d’appuis\u00A0: `/settings eager`.',
      accepted: 'Le mode rapide s’applique dès ton prochain appui. `/settings eager` le désactive.',
    },
    shortcuts: {
      option: 'Proposer plusieurs coups en un seul appui',
      state:
        '**Raccourcis\u00A0: {value, select, true {activés} other {désactivés}}.** Tout ↑, les suites et les objectifs jouent plusieurs coups d’un seul appui.',
      buttons: { true: 'Les proposer', false: 'Les masquer' },
    },
    nudges: {
      option: 'Signaler quand il y a mieux à faire que piocher',
      state:
        '**Coups de pouce\u00A0: {value, select, easy {sur les donnes faciles} always {toujours} other {jamais}}.** Le plateau signale quand piocher coûterait cher. Jamais en partie classée.',
      buttons: { easy: 'Si facile', always: 'Toujours', never: 'Jamais' },
    },
    private: {
      option: 'Ne montrer tes plateaux et statistiques qu’à toi',
      state:
        '**Plateaux\u00A0: {value, select, true {privés} other {publics}}.** Le mode privé cache aussi tes `/stats` et tes résultats. Tu restes au classement.',
      buttons: { false: 'Publics', true: 'Privés' },
    },
    deck: {
      option: 'Les couleurs des familles',
      state:
        '**Cartes\u00A0: {value, select, classic {normales} fourColour {quatre teintes} other {contraste élevé}}.**',
      buttons: { classic: 'Normal', 'four-colour': '4 teintes', 'high-contrast': 'Contraste' },
      choices: { classic: 'Normal', 'four-colour': 'Quatre teintes', 'high-contrast': 'Contraste élevé' },
    },
    board: {
      option: 'Afficher la table en image ou en texte',
      state:
        '**Plateau\u00A0: {value, select, text {texte} other {image}}.** Le texte convient aux lecteurs d’écran.',
      buttons: { picture: 'Image', text: 'Texte' },
      choices: { picture: 'Image', text: 'Texte, pour les lecteurs d’écran' },
    },
    language: {
      option: 'La langue dans laquelle je te parle',
      state: '**Langue\u00A0: {language}.**',
      auto: 'Comme dans Discord',
    },
  },
  stats: {
    command: 'Voir le palmarès de quelqu’un',
    options: { player: 'La personne à afficher\u00A0; toi par défaut' },
    heading: '**Palmarès de** {player}',
    casual: {
      none: '**Parties\u00A0:** aucune pour l’instant',
      totals:
        '**Parties\u00A0:** {played, plural, one {# jouée} other {# jouées}} · {won, plural, one {# gagnée} other {# gagnées}} · {unassisted} sans aide',
      streak: 'Série\u00A0: {current, plural, one {# victoire} other {# victoires}} · record\u00A0: {best}',
    },
    daily: {
      none: '**Défis du jour\u00A0:** aucun pour l’instant',
      totals:
        '**Défis du jour\u00A0:** {played, plural, one {# joué} other {# joués}} · {won, plural, one {# gagné} other {# gagnés}} · {unassisted} sans aide',
      streak: 'Série\u00A0: {current, plural, one {# jour} other {# jours}} · record\u00A0: {best}',
    },
    streak:
      '🔥 Série de défis\u00A0: **{current, plural, one {# jour} other {# jours}}** · record\u00A0: {best}',
    milestones: '🏅 Paliers de série\u00A0: {days} jours',
    nextMilestone: 'Prochain palier de série\u00A0: {days, plural, one {# jour} other {# jours}}',
    titles: {
      week: '🏆 Titre de la semaine **×{count}**',
      month: '🏆 Titre du mois **×{count}**',
      latest: 'Le dernier\u00A0: {game}, {first} – {last}',
    },
    fewestMoves: 'meilleure victoire\u00A0: {moves, plural, one {# coup} other {# coups}}',
    accuracy: 'Précision récente **{mean}**',
    recent: 'Derniers défis\u00A0: {results}.',
    noneRecent: 'Derniers défis\u00A0: aucun.',
    keptPrivate: '{player} garde ses statistiques privées.',
  },
  privacy: {
    command: 'Voir ce qui est conservé sur toi, l’exporter ou le supprimer',
    policy: `## Ce que Patience conserve
Tout est conservé sous ton identifiant Discord. Aucun message.
- **Parties\u00A0:** la donne, tes coups et ton nom d’affichage, pendant {idleGame} jours après le dernier appui, ou {finishedGame} jours une fois la partie finie. Son bilan et sa précision, jusqu’à {review} jours. L’emplacement de ton dernier plateau public, et tes derniers partages.
- **Réglages, statistiques et numéros des donnes jouées\u00A0:** jusqu’à ce que tu les supprimes.
- **Énigmes\u00A0:** ta cote et son évolution, ta meilleure ascension, tes dernières énigmes et quelques finales de parties dont tu as vu le bilan, qui reviennent en énigmes. Jusqu’à ce que tu les supprimes.
- **Défis et énigmes du jour\u00A0:** tes coups pendant {daily} jours. Résultats, classements, titres, tout rôle de champion que je t’ai donné et ton nom d’affichage sur ce serveur, jusqu’à ce que tu les supprimes, ou {removedServer} jours après mon départ du serveur.
- **Courses\u00A0:** celles que tu lances ou rejoins, avec tes coups, ton résultat et ton nom d’affichage, jusqu’à {daily} jours.
- **Tables communes\u00A0:** celles que tu ouvres ou rejoins, avec tes coups et ton nom, {sharedTable} jours après la donne. Après suppression, tes coups y restent sans nom.
- **Duels\u00A0:** qui a défié qui, jusqu’à ce que l’un des deux le supprime, et une copie de ton nom et de ton résultat dans la partie de l’autre.
- **Noms\u00A0:** si quelqu’un a le même nom d’affichage que toi, ton nom d’utilisateur est conservé et affiché avec.

Tout le monde peut voir tes \`/stats\`, sauf si tu actives \`private\`, et les membres d’un serveur voient son classement. Après la dernière heure d’un défi du jour, ils peuvent revoir la partie arrivée en tête, et après une course, celles de tous les participants. Les deux joueurs d’un duel peuvent revoir ses deux parties une fois qu’elles sont finies.
-# La suppression efface tout cela.`,
    marker:
      'Si tu as commencé un défi aujourd’hui, une trace (ton identifiant, le serveur, le jeu et la date) reste jusqu’à la fin de la dernière heure de ce défi, pour que personne n’ait de seconde tentative. Une course en cours en garde une aussi, jusqu’à sa fin.',
    asks: '**Supprimer toutes tes données\u00A0?** Tes parties, réglages et statistiques, ainsi que ton nom, tes titres et tes places dans les classements de tous les serveurs, disparaîtront pour de bon.',
    deleted: '**Tes données sont supprimées.** Les messages déjà publiés restent dans Discord.',
    exported: 'Voici tout ce que je conserve sur toi.',
    tooLarge:
      'Même compressées, tes données dépassent ce que Discord me laisse envoyer. Demande-les à la personne qui gère ce bot.',
    withheld: 'Masqué jusqu’au {time}, tant que la donne est ouverte.',
    solutionWithheld: 'Masquée jusqu’à ce que tu résolves l’énigme ou demandes à la voir.',
    tooOften: 'Tu viens d’exporter tes données plusieurs fois. Tu pourras recommencer {when}.',
    buttons: {
      export: 'Exporter mes données',
      ask: 'Supprimer mes données',
      erase: 'Oui, tout supprimer',
      show: 'Non, les garder',
    },
  },
};
