import type { Catalogue } from './catalogue.ts';

/**
 * Model-translated. Stock: Talon; waste: Ablage; pile: Stapel; foundation: Zielstapel; reserve: Reserve; base rank:
 * Startwert; send home: ins Ziel; deal: Spiel; a game played: Partie; draw: ziehen; move: Zug; par: Par; daily:
 * Tagesspiel; challenge: Duell; puzzle: Rätsel; race: Rennen; standings: Rangliste; streak: Serie; review: Analyse;
 * replay: Replay; hint: Tipp; board: Spielfeld.
 */
export const de: Catalogue = {
  games: {
    czarina: {
      pitch: 'Czarina spielen: 52 Karten, ein Kreuz aus fünf Stapeln, etwa fünf Minuten',
      rules: `**Aufgabe:** Bring alle 52 Karten ins Ziel, auf die vier Ecken.
- **Das Ziel.** Die erste Karte bestimmt den *Startwert*. Jede Ecke beginnt mit diesem Wert und wird in einer Farbe (Pik, Herz …) aufwärts gebaut. Auf den König folgt das Ass.
- **Das Kreuz.** Leg die oberste Karte eines Stapels auf eine um eins höhere, Farbe egal, und immer nur eine auf einmal. Der König passt bei jedem Startwert auf das Ass.
- **Leere Stapel** werden sofort vom Talon aufgefüllt. Ist er aufgebraucht, darf jede oberste Karte dorthin.
- **Ziehen** legt eine Karte offen auf die Ablage, deren oberste Karte spielbar ist. Ziehen darfst du immer, aber es gibt nur einen Durchgang.
- Was im Ziel liegt, bleibt dort. Eine Karte mit dem Startwert muss nicht sofort hinein: Manchmal gewinnst du nur, wenn du sie zurückhältst.

**Übrigens:** Wer einen Stapel leert, bekommt eine neue Karte, ohne die Ablage zuzudecken.`,
      rulesPicture:
        'Ein Czarina-Tisch: fünf Stapel im Kreuz, in jeder Ecke ein Zielstapel, daneben Talon und Ablage.',
      victory: 'Gewonnen',
    },
    zerline: {
      pitch: 'Zerline spielen: 104 Karten, acht offene Stapel und eine Reserve, etwa fünfzehn Minuten',
      rules: `**Aufgabe:** Bring alle 104 Karten ins Ziel, auf die acht Zielstapel.
- **Das Ziel.** Jeder Zielstapel beginnt mit einem König und wird in einer Farbe (Pik, Herz …) aufwärts gebaut: K, A, 2 … J, Q. Seine oberste Karte darf zurück auf die Stapel (über das Menü).
- **Die Stapel.** Leg die oberste Karte eines Stapels auf eine um eins höhere, Farbe egal, und immer nur eine auf einmal. Die Dame (Q) passt auf den König, auf ein Ass passt nichts.
- **Leere Stapel** nehmen nur eine Dame auf.
- **Die Reserve** fasst vier Karten, die letzte kommt zuerst wieder heraus. Sie nimmt nur Karten von den Stapeln, nie von der Ablage oder aus dem Ziel.
- **Ziehen** legt eine Karte offen auf die Ablage, deren oberste Karte spielbar ist. Ziehen darfst du immer, aber es gibt nur einen Durchgang.

**Übrigens:** Spiel Könige und Asse früh frei und lass Platz in der Reserve.`,
      rulesPicture:
        'Ein Zerline-Tisch: acht Zielstapel, acht Stapel mit offenen Karten, Talon, Ablage und Reserve.',
      victory: 'Bravo!',
    },
  },

  rules: {
    command: 'Die Regeln in einer Minute lernen',
    heading: '## So geht {game}',
    controls:
      '**Die Buttons** zeigen jede oberste Karte und was ein Klick bewirkt: ↑ ins Ziel, →3 auf Stapel 3, {reserve, plural, =0 {} other {↓ in die Reserve, }}… Platz wählen.',
    spokenControls: '**Die Buttons** nennen jede oberste Karte und was ein Klick mit ihr macht.',
    helpers: `Das Menü zeigt zuerst Kombis, also mehrere Züge mit einem Klick, und dann jeden erlaubten Zug. **Alle ↑** bringt alles ins Ziel, was hinein kann. **Blättern** zieht, bis die Karte auf der Ablage spielbar ist, und beachtet keine andere Karte. Was gefahrlos ins Ziel kann, geht von selbst, solange du die Automatik nicht ausschaltest.
Die Partie ist verloren, wenn der Talon leer ist und nichts mehr geht. Bleiben nur sinnlose Züge, meldet das Spielfeld eine Sackgasse.`,
    otherGame: '{game}-Regeln',
  },

  picture: {
    table: {
      lost: 'Verloren',
      deadEnd: 'Sackgasse',
      solved: 'Geschafft',
      waste: 'ABLAGE {count}',
      next: 'DANN',
      reserve: 'RESERVE {count}/{capacity}',
      baseRank: 'STARTWERT',
      emptyStock: 'Talon\nleer',
      emptyWaste: 'gezogene\nKarten',
      emptyReserve: 'jede\nStapel-\nkarte',
      emptyPile: 'jede\nKarte',
      only: 'nötig',
    },
    marks: {
      drawn: '{count, plural, =1 {gezogen} other {# gezogen}}',
      from: '{place, select, foundation {vom Ziel} waste {von Ablage} reserve {aus Res.} other {von {place}}}',
      severalFrom: '×{count} von {pile}',
      several: '{count, plural, one {# Karte} other {# Karten}}',
      putBack: '{count, plural, =1 {zurück} other {# zurück}}',
      automatic: '{count, plural, =1 {auto} other {auto ×#}}',
      refill: 'neu',
      selected: 'gewählt',
      destination: 'hierhin?',
      hint: 'Tipp',
      better: 'besser',
      wins: 'gewinnt',
      played: 'gespielt',
      toHere: 'hierhin',
      toReserve: 'in Reserve',
      goal: 'Aufgabe',
    },
    seen: {
      title: 'Gesehen',
      toCome:
        '{count, plural, =0 {Alle Karten waren zu sehen} one {# Karte kommt noch} other {# Karten kommen noch, nach Wert gezählt}}',
      copies: '×{count}',
      inWaste: 'Ab{place}',
      inReserve: 'Res',
      legend: {
        toCome: 'kommt noch',
        home: 'im Ziel',
        pile: 'Stapel 2',
        waste: '3. der Ablage',
        reserve: 'Reserve',
      },
    },
    chances: {
      title: 'Analyse',
      axis: 'Siegchance bei gutem Spiel ohne Blick in den Talon',
      percent: '{share, number, percent}',
      moves: 'Züge',
      cards: 'durch die Karten',
      player: 'durch dein Spiel',
      mistake: 'Fehler',
    },
    rules: {
      foundation: 'Zielstapel',
      pile: 'Stapel',
      stock: 'Talon',
      waste: 'Ablage',
      reserve: 'Reserve',
      upFromBase: 'Je Farbe aufwärts ab Startwert. Alle voll: Sieg.',
      upFromRank: 'Je Farbe aufwärts ab {rank}. Alle voll: Sieg.',
      down: 'Abwärts, Farbe egal, Karte für Karte.',
      kingOnAce: 'K passt auf A.',
      nothingOnAce: 'Auf A passt nichts.',
      spaceRefills: 'Der Talon füllt leere Stapel auf.',
      spaceTakesAny: 'Auf leere Stapel darf jede Karte.',
      spaceTakesRank: 'Auf leere Stapel darf nur {rank}.',
      draw: 'Einzeln auf die Ablage ziehen, nur ein Durchgang.',
      wastePlays: 'Die oberste Karte ist spielbar. Die nächsten warten rechts.',
      parks:
        'Parkt bis zu {capacity, plural, one {# Stapelkarte} other {# Stapelkarten}}. Die letzte geht zuerst.',
    },
    calendar: {
      title: 'TAGESSPIELE',
      puzzle: 'Rätsel',
      today: 'Heute',
      won: 'gewonnen',
      played: 'gespielt: Karten im Ziel',
      missed: 'verpasst',
    },
  },

  cards: {
    rank: '{rank, select, A {Ass} T {10} J {Bube} Q {Dame} K {König} other {{rank}}}',
    spoken:
      '{suit, select, C {Kreuz} D {Karo} H {Herz} other {Pik}}-{rank, select, A {Ass} T {10} J {Bube} Q {Dame} K {König} other {{rank}}}',
    spokenOnto:
      '{suit, select, C {Kreuz} D {Karo} H {Herz} other {Pik}}-{rank, select, A {Ass} T {10} J {Bube} Q {Dame} K {König} other {{rank}}}',
    suits: { C: 'Kreuz', D: 'Karo', H: 'Herz', S: 'Pik' },
    place:
      '{place, select, waste {die Ablage} reserve {die Reserve} foundation {das Ziel} other {Stapel {place}}}',
  },

  moves: {
    draw: 'Karte ziehen',
    home: '{card} ins Ziel',
    toReserve: '{card} in die Reserve',
    onto: '{card} auf {onto}',
    toSpace: '{card} auf den leeren Stapel {pile}',
    backOnto: '{card} zurück auf {onto}',
    backToSpace: '{card} zurück auf den leeren Stapel {pile}',
    route:
      '{from, select, waste {Von der Ablage} reserve {Aus der Reserve} foundation {Aus dem Ziel} other {Von Stapel {from}}} {to, select, reserve {in die Reserve} foundation {ins Ziel} other {auf Stapel {to}}}',
    drew: '{count, plural, =1 {{card} gezogen} other {# Karten gezogen, zuletzt {card}}}',
    namedWentHome: '{cards} ins Ziel',
    manyWentHome: '{count, plural, one {# Karte} other {# Karten}} ins Ziel',
    ran: '{run}, in {count, plural, one {# Zug} other {# Zügen}}',
    endedWith: '{count, plural, one {# Zug} other {# Züge}}, zuletzt: {move}',
    refilled: '{press}; {card} rückt nach',
    thenNamedWentHome: '{press}, dann {cards} ins Ziel',
    thenManyWentHome: '{press}, dann {count, plural, one {# Karte} other {# Karten}} ins Ziel',
  },

  shortcuts: {
    allHome: 'Alle ins Ziel: {count, plural, one {# Karte} other {# Karten}}',
    run: '{cards} auf {onto}',
    runToSpace: '{cards} auf den leeren Stapel {pile}',
    longRun: 'Folge aus {count, plural, one {# Karte} other {# Karten}} von Stapel {from} auf Stapel {to}',
    cardHome: '{card} ins Ziel bringen',
    playWaste: '{card} von der Ablage spielen',
    emptyPile: 'Stapel {pile} leeren',
    andMore: '{moves} und {count, plural, one {# weiterer Zug} other {# weitere Züge}}',
  },

  table: {
    title: '{game}, {home} von {cards} im Ziel.',
    foundations: 'Zielstapel, aufwärts ab {base}: {suits}.',
    suitComplete: '{suit} ist fertig',
    suitNeeds: '{suit} braucht {rank}',
    suitNeedsTwice: '{suit} braucht zweimal {rank}',
    suitNeedsBoth: '{suit} braucht {first} und {second}',
    stock: 'Talon: {count, plural, one {# Karte} other {# Karten}}.',
    waste: 'Ablage',
    reserve: 'Reserve, {count} von {capacity}',
    pile: 'Stapel {pile}',
    empty: '{name}: leer.',
    oneCard: '{name}: {top}.',
    manyCards: '{name}: {top}, darunter {under}.',
    more: '{count} weitere',
    toCome: 'In {suit} kommt noch: {ranks}.',
    copies: '{count, plural, =1 {{rank}} other {zweimal {rank}}}',
    noneToCome: 'Es kommt keine Karte mehr.',
    seen: '{title}, oberste Karten zuerst',
  },

  refusals: {
    stockEmpty: 'Der Talon ist leer, und es gibt keinen zweiten Durchgang.',
    noSuchPile: 'Dieses Spiel hat die Stapel 1 bis {piles}.',
    noReserve: 'Dieses Spiel hat keine Reserve.',
    nothingThere:
      '{place, select, waste {Auf der Ablage} reserve {In der Reserve} other {Auf Stapel {place}}} liegt keine Karte.',
    samePlace: 'Eine Karte muss an einen anderen Platz.',
    wasteTakesNothing: 'Auf die Ablage kommen nur Karten vom Talon.',
    noTakeBacks: 'In diesem Spiel kommt keine Karte aus dem Ziel zurück.',
    notOnAFoundation: '{card} liegt nicht oben auf einem Zielstapel.',
    foundationNotReady:
      '{card} kann noch nicht ins Ziel: {suit} wird der Reihe nach aufgebaut, beginnend mit {rank, select, A {dem Ass} T {der 10} J {dem Buben} Q {der Dame} K {dem König} other {der {rank}}}.',
    spaceNeedsRank:
      'Auf einen leeren Stapel darf nur {rank, select, A {ein Ass} T {eine 10} J {ein Bube} Q {eine Dame} K {ein König} other {eine {rank}}}.',
    nothingOnAce: 'Auf den Stapeln dieses Spiels passt nichts auf ein Ass.',
    doesNotBuild: '{card} passt nicht auf {onto}: Auf den Stapeln geht es immer um eins abwärts.',
    reserveFromTableauOnly: 'Die Reserve nimmt nur Karten von den Stapeln.',
    reserveFull: 'Die Reserve ist voll: Sie fasst {capacity, plural, one {# Karte} other {# Karten}}.',
    tooManyPresses:
      'Diese Partie hat die Grenze von {presses, number} Klicks erreicht. Drück „Zurück“ oder beende sie unter „Mehr“.',
    gameOver: 'Diese Partie ist vorbei, es geht kein Zug mehr.',
    notNow: 'Das geht in dieser Stellung nicht.',
    cardRevealed: 'Im Tagesspiel kannst du keinen Klick zurücknehmen, der eine Karte aufgedeckt hat.',
    locked: 'Fehleranalyse, Replays und Training gibt es {when}, wenn alle Versuche beendet sind.',
    notOurs:
      'Diese Aktion kenne ich nicht, es hat sich nichts geändert. {commands} holt deine Partie zurück.',
    gone: 'Diese Partie ist nicht mehr gespeichert: Sie ist abgelaufen oder wurde gelöscht.',
    startAnother: '{commands} startet eine neue.',
    notYours: 'Diese Partie gehört {player}, niemand sonst kann sie spielen.',
    ahead:
      'Diese Aktion passt nicht zu deiner gespeicherten Partie, es hat sich nichts geändert. Das Spielfeld zeigt den gespeicherten Stand.',
    needsServer:
      'Tagesspiele und Rennen gibt es nur auf Servern, auf denen Patience installiert ist. {commands} gehen überall.',
    addToServer: 'Zu einem Server hinzufügen',
    needsManager: 'Dafür brauchst du die Berechtigung „Server verwalten“.',
  },

  failures: {
    'store-down':
      'Ich erreiche meinen Speicher gerade nicht, vielleicht wurde das also nicht gespeichert. Versuch es gleich noch mal: Der nächste Klick zeigt den echten Stand der Partie.',
    unreadable:
      'Ich kann nicht lesen, was dazu gespeichert ist, und habe es nicht angerührt. Wer diesen Bot betreibt, findet den Grund im Log.',
    bug: 'Bei mir ist etwas schiefgegangen. Deine Partie ist sicher: Drück noch mal oder hol sie mit ihrem Befehl zurück.',
    unknownCommand: 'Diesen Befehl gibt es bei mir nicht mehr.',
    tooFast: 'So schnell komme ich nicht mit! Deine Partie ist gespeichert, weiter geht es {when}.',
    crowded:
      'Bei mir warten mehr Klicks, als ich beantworten kann, deshalb hat dieser nichts geändert. Versuch es bitte in einer Minute noch mal.',
    messageGone:
      'Diese Nachricht wurde gelöscht, aber nichts ist verloren: Mit demselben Befehl holst du sie zurück.',
    ready: 'Fertig.',
  },

  options: {
    game: 'Welches Spiel',
    notAChoice: '`{option}` muss {values} sein.',
    notANumber: '`{option}` muss eine ganze Zahl von {min, number} bis {max, number} sein.',
    notAFlag: '`{option}` muss True oder False sein.',
    notPicked: 'Wähle `{option}` aus der Liste, die Discord anbietet.',
  },

  results: {
    home: '{home}/{cards} im Ziel',
    won: 'Sieg in {moves, plural, one {# Zug} other {# Zügen}}',
  },

  board: {
    progress: '{home}/{cards} im Ziel · {moves, plural, one {# Zug} other {# Züge}}',
    opening:
      'Alles ins Ziel: je Farbe aufwärts ab {rank, select, A {Ass} T {10} J {Bube} Q {Dame} K {König} other {{rank}}}. Auf den Stapeln abwärts, Farbe egal.',
    whereTo: '**Wohin soll {card}?** Drück ◎ für {places}. ✕ bricht ab.',
    cardInPile: '{card} (Stapel {pile})',
    placeName: '{place, select, waste {Ablage} reserve {Reserve} other {Stapel {place}}}',
    rewound:
      '{moves, plural, =0 {Zurück am Anfang.} other {Zurück bei Zug {moves}.}}{undone, plural, =0 {} other { „Vorwärts“ unter „Mehr“ stellt deine Züge wieder her.}}',
    seen: 'Was zu sehen war und was noch kommt.',
    undone: 'Zurück {moves, plural, =0 {am Anfang} other {bei Zug {moves}}}.',
    stale: '**Nichts geändert:** Der Button war veraltet.',
    moved: 'Diese Partie geht auf einem neueren Spielfeld weiter.',
    lost: '**Nichts geht mehr.** Die Partie ist verloren.',
    deadEnd: '**Sackgasse.** Kein Zug führt weiter.',
    noWayFound: '**Eine lange Suche fand keinen Ausweg.** Drück „Zurück“ oder gib unter „Mehr“ auf.',
    closed: {
      'gave-up': '**Du hast diese Partie aufgegeben.**',
      replaced: '**Für ein anderes Spiel beiseitegelegt.**',
      finished: '**Dein Versuch ist beendet.**',
      'out-of-time': '**Der Tag ist vorbei.** Dein Versuch zählt mit dem erreichten Stand.',
      struck: '**Die Serverleitung hat dieses Ergebnis gestrichen.** Es steht in keiner Rangliste.',
    },
    legend: '↑ Ziel · →3 auf Stapel 3 · … wählen',
    legendWithReserve: '↑ Ziel · → Stapel · ↓ Reserve · … Wahl',
    winnableLooks: '„Noch lösbar?“ schaut in den Talon.',
    spoken: {
      whereTo: '**Wohin soll {card}?** Wähle {places}. Oder brich ab.',
      empty: 'leer',
      idle: '{place}: {card}',
      move: '{place}: {move}',
      toPile: '{card} auf Stapel {pile}',
      choose: '{place}: {card} umlegen',
      cancel: '{place}: {card} liegen lassen',
      land: '{place, select, reserve {In die Reserve} other {Auf Stapel {place}}} legen',
      hinted: 'Tipp: {label}',
      final: '{label}, final',
      allHome: '{count, plural, =0 {Alle ins Ziel} other {Alle ins Ziel (#)}}',
      follow: 'Zug spielen',
      dailyTerms: 'Keine Tipps, und kein Zurück, sobald eine Karte aufgedeckt wird.',
    },
    buttons: {
      pile: 'Stapel {pile}',
      waste: 'Ablage',
      reserve: 'Res.',
      draw: 'Ziehen',
      skip: 'Blättern',
      finish: 'Auflösen',
      undo: 'Zurück',
      redo: 'Vorwärts',
      redoAll: 'Ganz vor',
      allHome: '{count, plural, =0 {Alle ↑} other {Alle ↑ (#)}}',
      table: 'Der Tisch',
      hint: 'Tipp',
      follow: '★ spielen',
      more: 'Mehr',
      end: 'Beenden',
      review: 'Analyse',
      seen: 'Gesehene Karten',
      rules: 'Regeln',
      winnable: 'Noch lösbar?',
      rewind: 'Zurück {moves, plural, =0 {zum Anfang} other {zu Zug {moves}}}',
      back: 'Fertig',
      bottom: 'Spielfeld nach unten holen',
      keepPlaying: 'Weiterspielen',
    },
    questions: {
      restart: {
        button: 'Reset',
        asks: '**Dieses Spiel von vorn beginnen?** „Vorwärts“ kann deine Züge wiederherstellen.',
        yes: 'Ja, von vorn',
      },
      'next-try': {
        button: 'Reset',
        asks: '**Diesen Versuch aufgeben?** Er zählt trotzdem mit.',
        yes: 'Ja, aufgeben',
      },
      'new-deal': {
        button: 'Neu geben',
        asks: '**Ein neues Spiel geben?** Diese Partie wird verworfen.',
        yes: 'Ja, neu geben',
      },
      'gave-up': {
        button: 'Aufgeben',
        asks: '**Diese Partie aufgeben?** Danach kannst du sie analysieren lassen.',
        yes: 'Ja, aufgeben',
      },
      finished: {
        button: 'Versuch beenden',
        asks: '**Deinen Versuch beenden?** Es zählt der erreichte Stand, einen weiteren Versuch gibt es nicht.',
        yes: 'Ja, beenden',
      },
    },
    menu: {
      allMoves: 'Alle Züge',
      noMoves: 'Kein Zug mehr möglich',
      shortcuts: 'Kombis ({count})',
      otherMoves: 'Andere Züge ({count})',
      paged: '{title} · Seite {page}/{pages}',
      nextPage: 'Weitere Züge …',
      firstPage: 'Zur ersten Seite',
      page: 'Seite {page} von {pages}',
      stockLeft: 'Noch {count} im Talon',
      noButton: 'ohne Button',
      reveals: 'deckt eine Karte auf',
    },
  },

  casual: {
    options: {
      deal: 'Das Spiel mit dieser Nummer spielen',
      level: 'Wie schwer ein neues Spiel sein soll',
      private: 'Das Spielfeld nur dir zeigen',
    },
    levelChoices: {
      easy: 'Leicht: ohne Kniffe lösbar',
      medium: 'Mittel: mit Umsicht lösbar',
      hard: 'Schwer: lösbar, aber nicht mit den Tipps allein',
      random: 'Zufällig: vielleicht nicht lösbar',
    },
    dealAndLevel: 'Gib `deal` oder `level` an, nicht beides: Die Nummer legt die Karten fest.',
    title: '**{game}** Nr.\u00A0{deal}',
    practiceTitle: '**{game}**-Training, {date}',
    won: '👑 **Gewonnen** in {moves, plural, one {# Zug} other {# Zügen}}!',
    wonUnassisted: '👑 **Gewonnen** in {moves, plural, one {# Zug} other {# Zügen}}, ganz ohne Hilfe!',
    levels: {
      easy: 'Leichtes Spiel: ohne Kniffe lösbar.',
      medium: 'Mittleres Spiel: mit Umsicht lösbar.',
      hard: 'Schwer: lösbar, Tipps reichen nicht.',
    },
    practice: 'Training ohne Wertung: lösbar.',
    unchecked: 'Ungeprüft: vielleicht nicht lösbar.',
    noneReady: {
      easy: 'Es lag kein leichtes Spiel bereit.',
      medium: 'Es lag kein mittleres Spiel bereit.',
      hard: 'Es lag kein schweres Spiel bereit.',
    },
    toBeat: 'Zu schlagen: {player}, {result}.',
    assisted: '{result}, mit Hilfe',
    keptPrivate: 'Auf diesem Server sind Spielfelder privat.',
    inTheWay: 'Du bist mit {title} noch nicht fertig ({progress}). Für das neue Spiel verwerfen?',
    unreadable:
      'Ich kann deine gespeicherte {game}-Partie nicht lesen und habe sie nicht angerührt. Du kannst eine neue starten.',
    below: 'Dein Spielfeld steht unten.',
    buttons: {
      play: '{game} spielen',
      myGame: 'Meine Partie',
      playAgain: 'Noch eins',
      newDeal: 'Neues Spiel',
      challenge: 'Nachspielen',
      otherGame: '{game} probieren',
      myOwn: 'Selbst spielen',
    },
  },

  coach: {
    hint: '**{move}.** {reason}',
    noWayForward: 'Ich sehe keinen Ausweg. Drück „Zurück“ oder frag unter „Mehr“: „Noch lösbar?“',
    reasons: {
      nothingHelps: 'Auf dem Tisch hilft noch kein Zug.',
      nothingMoves: 'Sonst lässt sich nichts bewegen.',
      safe: 'Auf dem Tisch wird die Karte nicht mehr gebraucht.',
      shortWaste: 'Das baut die Ablage ab: Es gibt nur einen Durchgang.',
      newCard: 'Der Talon füllt den Stapel auf: eine neue Karte, ohne die Ablage zuzudecken.',
      emptiesPile: 'Das leert einen Stapel.',
      makesRoom: 'Das schafft Platz in der Reserve.',
      uncovers: 'Das legt {card} frei.',
      frees: {
        home: 'Dann kann {card} ins Ziel.',
        build: 'Dann kann {card} umgelegt werden.',
        space: 'Dann kann {card} auf einen leeren Stapel.',
      },
      digs: 'So kommst du näher an {card}: Die Karte passt schon ins Ziel.',
      makesLanding: 'Dann passt {card} auf {onto}.',
      clearsPile: 'So beginnst du, den Stapel zu leeren.',
      prepares: 'Das ebnet {card} den Weg ins Ziel.',
      offersLanding: 'So bekommst du eine Karte zum Anlegen.',
    },
    winnable: {
      yes: 'Ich habe in den Talon geschaut. **Ja, du kannst gewinnen.** {move}.',
      no: 'Ich habe in den Talon geschaut. **Nein, von hier nicht.** Du kannst dorthin zurück, wo ich zuletzt einen Sieg fand.',
      never:
        'Ich habe in den Talon geschaut. **Nein, von hier nicht.** Auch davor habe ich keinen Sieg gefunden.',
      unknown:
        'Ich habe in den Talon geschaut. **Unklar:** kein Sieg gefunden, aber auch keiner ausgeschlossen. Hol dir einen Tipp und frag später neu.',
    },
    thinking: {
      hint: '⏳ Ich suche einen Zug …',
      winnable: '⏳ Ich suche einen Weg zum Sieg. Du kannst solange weiterspielen.',
      review: '⏳ Ich analysiere die Partie …',
    },
    review: {
      meaning:
        'Die Chance ist eine Schätzung über alle Verteilungen der verdeckten Karten und kann auch bei lösbaren Spielen gering sein. Kleine Rückgänge sagen wenig.',
      start: 'Wer gut spielt und den Talon nicht sieht, gewinnt {chance} von 100 Partien, die so beginnen.',
      luckiest: 'Dein größtes Kartenglück hob die Chance von {from}\u00A0% auf {to}\u00A0%.',
      unluckiest: 'Dein größtes Kartenpech senkte die Chance von {from}\u00A0% auf {to}\u00A0%.',
      dip: 'Einer deiner Züge hat die Chance vielleicht von {from}\u00A0% auf {to}\u00A0% gesenkt.',
      steady: 'Keiner deiner Züge hat die Chance stark gesenkt.',
      mistakes: '**{count, plural, one {An einer Stelle} other {An # Stellen}} gab es einen besseren Zug.**',
      cleanWin: '**Gut gespielt:** Ich habe keinen Fehler gefunden.',
      cardsToBlame: '**Es lag an den Karten:** Ich habe keinen Fehler gefunden.',
      nothingProven: '**Es lag an den Karten**, soweit ich es beweisen kann: Kein Zug fällt als Fehler auf.',
      winSlipped:
        '**Diese Partie war lösbar**, als alle Karten bekannt waren. Welcher Zug den Sieg kostete, kann ich nicht beweisen.',
      leftEarly:
        '**Ich habe keinen Fehler gefunden.** Als du aufgehört hast, lag die Chance noch bei {chance}\u00A0%.',
      unwinnable: '**Es lag an den Karten.** Im Rückblick steht fest: Dieses Spiel war nicht lösbar.',
      swing:
        '{by, select, cards {Mit der in Zug {at} aufgedeckten Karte} other {Durch dein Spiel bis Zug {at}}} ging die Chance von {from}\u00A0% auf {to}\u00A0%.',
      end: 'Nach Zug {moves} lag sie bei {chance}\u00A0%.',
      mistake:
        '**Fehler {number}, in Zug {move}**, kostete etwa {points, plural, one {# Sieg} other {# Siege}} in 100 Partien.',
      provenMistake: '**Fehler {number}, in Zug {move}**, kostete den möglichen Sieg.',
      lostHere: '**Im Rückblick** ging die Partie in Zug {move} verloren.',
      stillWinnable: '**Diese Partie war noch lösbar**, als du aufgehört hast.',
      stillWinnableInHindsight: '**Im Rückblick** war diese Partie noch lösbar, als du aufgehört hast.',
      played: 'Dein Zug: {move}.',
      better: 'Besser: **{move}.** {reason}',
      evidence: {
        'play-outs': 'Ich habe beide Züge mit denselben Verteilungen der verdeckten Karten zu Ende gespielt.',
        search: 'Der Talon war leer, deshalb konnte eine Suche es beweisen.',
        'lost-here': 'Bewiesen mit einem Blick in den Talon, den du nicht hattest. Das ist kein Fehler.',
        'still-winnable': 'Bewiesen durch eine Suche, die jede Karte sieht.',
      },
      buttons: {
        graph: 'Verlauf',
        mistake: 'Fehler {number}',
        hindsight: 'Rückblick',
        lastTable: 'Endstand',
        again: 'Ab dort neu versuchen',
      },
    },
    troubles: {
      busy: 'Ich sitze noch an deiner letzten Frage. Du kannst solange weiterspielen.',
      crowded:
        'Ich habe gerade zu viele Fragen auf einmal. Deine Partie ist unverändert, frag gleich noch mal.',
      failed:
        'Ich konnte das nicht zu Ende rechnen. Deine Partie ist unverändert, du kannst noch mal fragen.',
    },
  },

  replay: {
    whose: {
      yours: 'deine Partie',
      theirs: 'die Gegenpartie',
      par: 'der Par-Weg',
      winner: 'Platz 1, {name}',
    },
    progress: 'Zug {at} von {length} · {home}/{cards} im Ziel',
    theDeal: 'Die Ausgangslage.',
    jump: 'Springen zu …',
    stop: '{moves, plural, =0 {Anfang} other {Zug {moves}}}',
    theEnd: 'Ende, bei Zug {moves}',
    practiceIsUnranked: 'Weiterspielen ist Training und zählt in keiner Statistik.',
    retrying: 'Neuer Versuch {moves, plural, =0 {von Anfang an} other {ab Zug {moves}}}.',
    tryingAgain: 'Wieder vor Zug {move}. Der bessere Zug ist markiert.',
    practising: 'Training {moves, plural, =0 {von Anfang an} other {ab Zug {moves}}}.',
    refusals: {
      unfinished: 'Ein Replay gibt es, wenn die Partie vorbei ist, im Duell erst nach beiden Partien.',
      'not-yours':
        'Dieses Replay sieht nur, wer die Partie gespielt hat, und im Duell auch die Gegenseite, sobald beide Partien vorbei sind.',
      'no-winner': 'Für diesen Tag gibt es keine Siegerpartie.',
    },
    buttons: {
      open: 'Replay',
      line: 'Lösungsweg',
      previous: 'Voriger Zug',
      next: 'Nächster Zug',
      back: '{moves} zurück',
      ahead: '{moves} vor',
      playOn: 'Ab hier weiterspielen',
      attempt: 'Meine Partie',
      theirs: 'Gegenpartie',
      par: 'Par-Weg',
      'daily-solution': 'Lösung',
      winner: 'Siegerpartie',
    },
  },

  puzzle: {
    command: 'Ein Minutenrätsel lösen: Bring eine Karte in wenigen Zügen ins Ziel',
    options: { level: 'Von 1 (am leichtesten) bis 5; ohne Angabe deine eigene Stufe' },
    title: '**{game}-Rätsel**, Stufe {level}',
    goal: '**Bring {card} in {moves, plural, one {# Zug} other {# Zügen}} ins Ziel.**',
    left: '**Bring {card} ins Ziel:** noch {moves, plural, one {# Zug} other {# Züge}}.',
    backAtStart: 'Zurück am Anfang.',
    failed: '**Keine Züge mehr**, und {card} ist nicht im Ziel.',
    solved: '🧩 **Gelöst** in {moves, plural, one {# Zug} other {# Zügen}}!',
    solvedUnaided: '🧩 **Gelöst** in {moves, plural, one {# Zug} other {# Zügen}}, ganz ohne Hilfe!',
    terms: 'Kein Ziehen. Alle Züge stehen im Menü.',
    record: 'Deine Stufe: {level} von {levels}. Ohne Hilfe gelöst: {count}.',
    noHint: 'Von hier reichen die Züge nicht mehr. Drück „Zurück“ oder „Reset“.',
    notAllowed: 'Im Rätsel gibt es kein Ziehen, keine Kombis und keine Lösbarkeitsprüfung.',
    noneReady: 'Ich konnte gerade kein Rätsel vorbereiten. Versuch es bitte noch mal.',
    solution: 'Die Lösung: Zug {at} von {length}',
    statsHeading: '### Rätsel',
    stats: '{unaided} ohne Hilfe gelöst · Stufe {level} von {levels}',
    buttons: {
      own: 'Selbst rätseln',
      again: 'Noch mal',
      show: 'Lösung',
      next: 'Nächstes Rätsel',
    },
  },

  lesson: {
    title: '**{game} lernen**',
    step: '{step} von {steps}',
    topics: {
      base: 'Die erste Karte, {other}, bestimmt den Startwert. Von dort geht es in jeder Ecke in einer Farbe aufwärts: **Bring {card} ins Ziel.**',
      refill:
        'Der Talon hat den leeren Stapel sofort mit {other} aufgefüllt. **Eröffne jetzt eine weitere Ecke mit {card}**, die Karte hat den Startwert.',
      kings:
        'Jeder Zielstapel geht in einer Farbe vom König aufwärts (K, A, 2 … Q): **Bring {card} ins Ziel.**',
      build:
        'Auf den Stapeln geht es um eins abwärts, Karte für Karte, Farbe egal: **Leg {card} auf {onto}.**',
      reserve:
        'Die Reserve fasst vier Karten von den Stapeln, die letzte kommt zuerst heraus: **Leg {card} hinein.**',
      queens: 'Auf einen leeren Stapel darf nur eine Dame: **Leg {card} dorthin.**',
      draw: 'Wenn kein Zug hilft, **zieh eine Karte**. Aber denk dran: Es gibt nur einen Durchgang.',
      keepShort:
        '{card} passt auf zwei Stapel: **Drück die Karte und wähle {onto}.** So bleibt {other} allein und der Stapel leicht zu leeren.',
      keepFree:
        '{card} passt auf zwei Stapel: **Drück die Karte und wähle {onto}**, denn unter {other} liegt ein König, den du brauchst.',
      emptyFirst:
        'So gewinnst du: Leere einen Stapel, bevor du ziehst. Das bringt eine neue Karte und deckt die Ablage nicht zu. **Leg {card} auf {onto}.**',
      dig: 'So gewinnst du: Spiel Könige und Asse frei und schone die Reserve. **Leg {card} auf {onto}**, um an {other} zu kommen.',
      reward: 'Jetzt liegt {card} frei und folgt auf {other}: **Bring die Karte ins Ziel.**',
    },
    notThatOne:
      '{move, select, draw {Ziehen geht immer, deckt aber die Ablage zu. Spiel erst auf dem Tisch.} foundation {In einer Partie könnte die Karte jetzt ins Ziel. Hier kann sie warten.} reserve {Das ist erlaubt, aber die Reserve ist klein: Jeder Platz zählt.} other {Auch das ist erlaubt, aber hier geht es um einen anderen Zug.}}',
    instead: 'Jetzt ist dran: **{move}.**',
    done: '🎓 **Das ist schon alles.** In einer Partie helfen dir jederzeit „Tipp“ und „Zurück“.',
    unranked: 'Die Lektion wird nicht gewertet.',
    notAllowed: 'Die Lektion geht Schritt für Schritt.',
    buttons: {
      learn: 'Lernen',
      learnGame: '{game} lernen',
      leave: 'Einfach spielen',
      play: 'Leichtes Spiel starten',
    },
  },

  daily: {
    command: 'Das Rätsel und die Spiele des Tages auf diesem Server spielen',
    title: '**{game, select, puzzle {Tagesrätsel} other {Tages-{game}}}** {date}',
    won: '👑 **Gewonnen** in {moves, plural, one {# Zug} other {# Zügen}}, {side, select, under {{gap} unter Par} over {{gap} über Par} other {genau Par}}!',
    pressEnd: {
      lost: '**Kein Zug mehr.** Schließ mit „Beenden“ ab.',
      'dead-end': '**Sackgasse.** Schließ mit „Beenden“ ab.',
    },
    terms: 'Keine Tipps. \\* deckt auf: kein Zurück.',
    parAndDeadline: 'Par: {par, plural, one {# Zug} other {# Züge}}. Endet {when}.',
    yourResult: 'Dein Ergebnis: {result}.',
    finish: {
      placeSoFar: 'Bisher **Platz {place}** von {entrants, number}',
      place: '**Platz {place}** von {entrants, number}',
      streak: '🔥 Serie: {days, plural, one {# Tag} other {# Tage}}',
      milestone: '🏅 **{days, plural, one {# Tag} other {# Tage}} in Folge!**',
      best: '⭐ Dein neuer Rekord!',
      equalsBest: 'Damit stellst du deinen Rekord ein.',
      yourBest: 'Dein Rekord: {result}.',
      allDone: 'Für heute hast du alles gespielt. Neues gibt es {when}.',
    },
    notAllowed: 'Im Tagesspiel hast du einen Versuch, ohne Tipps, Lösbarkeitsprüfung oder Reset.',
    noDealYet: 'Ich konnte das heutige Spiel gerade nicht vorbereiten. Versuch es bitte noch mal.',
    spent:
      'Du hast den heutigen Versuch verbraucht, bevor du deine Daten gelöscht hast. Das nächste Spiel kommt {when}.',
    closed:
      'Die Spiele vom {date} sind vorbei, deshalb habe ich nichts geöffnet. `/daily` zeigt die heutigen.',
    noAttempt:
      'Du hast {game, select, puzzle {das **Tagesrätsel**} other {das **Tagesspiel {game}**}} vom {date} nicht gespielt.',
    heading: '## Tagesspiele vom {date}',
    yesterdays: '{game, select, puzzle {Rätsel von gestern} other {{game} von gestern}}',
    players: '{count, plural, one {# Person} other {# Personen}}',
    panel: {
      about:
        'Ein Rätsel und dieselben lösbaren Spiele für den ganzen Server, jedes nur einmal spielbar. Neue gibt es {when}.',
      streak: 'Server-Serie: {days, plural, one {# Tag} other {# Tage}}.',
      spent: 'Versuch verbraucht',
      notPlayed: 'Nicht gespielt',
      struck: 'Aus der Rangliste gestrichen',
      unreadable: 'Ich kann nicht lesen, was zu dieser Partie gespeichert ist',
      opened: 'Geöffnet, noch kein Zug',
      playing: 'Läuft: {result} · Platz {place} von {entrants}',
      finished: 'Beendet: {result} · Platz {place} von {entrants}',
    },
    post: {
      newDeals: 'Ein neues Rätsel und neue Spiele sind da, jedes nur einmal spielbar. Schluss ist {when}.',
      streak: '🔥 Server-Serie: **{days, plural, one {# Tag} other {# Tage}}**',
      noStreak: 'Spiel heute mit und starte eine Server-Serie.',
      par: 'Par {par}',
      provisional: 'Gestern begonnene Versuche laufen noch eine Stunde, die Plätze können sich also ändern.',
      champions: {
        week: '### 🏆 Champions der letzten Woche',
        month: '### 🏆 Champions des letzten Monats',
      },
      provisionalChampions: 'Vorläufig: Die letzten Versuche enden {when}.',
      others: '{count, plural, one {# weitere Person} other {# weitere}}',
    },
    gathered: {
      heading: '## Ergebnisse vom {date}',
      playing: 'spielt noch',
      more: 'Und noch {count, number} unter „Rangliste“.',
      none: 'Keine gültigen Ergebnisse.',
      open: 'Diese Nachricht aktualisiert sich selbst. Die Versuche enden {when}.',
      final: 'Endstand.',
    },
    notify: {
      given:
        '🔔 Du hast jetzt {role}, der Tagesbeitrag pingt dich also an. Drück noch mal, um das abzustellen.',
      taken: '🔕 Du hast {role} nicht mehr, der Tagesbeitrag pingt dich also nicht mehr an.',
      off: 'Dieser Server hat den Button ausgeschaltet.',
      failed:
        'Ich kann diese Rolle weder geben noch entziehen. Die Serverleitung sieht den Grund in `/daily-setup`.',
    },
    archive: {
      none: 'Es gibt keine früheren Tage. Ein Tag bleibt {days, plural, one {# Tag} other {# Tage}} gespeichert, sobald ihn jemand öffnet.',
      about: 'Öffne einen Tag für Replays, deine Analyse oder zum Training.',
      menu: 'Tag wählen',
    },
    card: {
      won: '👑 Sieg in {moves, plural, one {# Zug} other {# Zügen}}, {side, select, under {{gap} unter Par} over {{gap} über Par} other {genau Par}}',
    },
    buttons: {
      play: '{game, select, puzzle {Rätsel lösen} other {{game} spielen}}',
      playTodays: '{game, select, puzzle {Tagesrätsel lösen} other {Tages-{game} spielen}}',
      otherGame: '{game, select, puzzle {Tagesrätsel} other {Tages-{game}}}',
      continue: 'Fortsetzen',
      open: 'Öffnen',
      practice: 'Training',
      archive: 'Frühere Tage',
      notify: 'Erinnere mich',
    },
  },

  dailyPuzzle: {
    name: 'Rätsel',
    try: 'Versuch {at} von {tries}. Kein Tipp, kein Zurück. Endet {when}.',
    solved: '🧩 **Gelöst** im {at}. von {tries} Versuchen!',
    unsolved: 'Diesmal **nicht gelöst**.',
    solutionOpens: 'Die Lösung gibt es {when}.',
    notAllowed:
      'Im Tagesrätsel hast du {tries, plural, one {# Versuch} other {# Versuche}}, ohne Ziehen, Tipps oder Zurück.',
    result: { solved: 'im {at}. Versuch gelöst', unsolved: 'nicht gelöst' },
    totals:
      '{solved, plural, =0 {keins gelöst} other {# gelöst in {tries, plural, one {# Versuch} other {# Versuchen}}}}',
    dayRanking: 'Wer mit weniger Versuchen löst, liegt vorn. Gleiches Ergebnis, gleicher Platz.',
    periodRanking: 'Die meisten gelösten Rätsel, dann die wenigsten Versuche dafür.',
    stats: '**Tagesrätsel:** {played} gespielt · {solved} gelöst',
  },

  race: {
    command: 'Ein Rennen eröffnen: ein geheimes Spiel, ein Versuch pro Person',
    options: {
      minutes: 'Wie lange es dauert, 5 bis 1.440 Minuten. Ohne Angabe 30',
      starts: 'Jetzt oder innerhalb einer Woche: 20:00, Freitag 20 Uhr, in 2 Stunden',
    },
    heading: '## 🏁 {game}-Rennen',
    title: '**{game}-Rennen**',
    phases: {
      waiting: 'Startet {when}, am {time}, und dauert {minutes, plural, one {# Minute} other {# Minuten}}.',
      running: '**Das Rennen läuft.** Es endet {when}.',
      over: '**Das Rennen ist vorbei.**',
      par: 'Par: {par, plural, one {# Zug} other {# Züge}}.',
      cancelled: '**Dieses Rennen wurde abgesagt.**',
    },
    about: 'Ein lösbares Spiel, ein privater Versuch pro Person. Das Tempo zählt nicht.',
    racers: '{count, plural, one {# Person} other {# Personen}}',
    finishers: '{count, number} fertig',
    nobodyYet: 'Noch ist niemand dabei.',
    allFinished: 'Alle sind fertig. Wer das Rennen eröffnet hat, kann es unter „Rangliste“ beenden.',
    finished: 'fertig',
    noMove: 'kein Zug',
    more: 'Und noch {count, number} unter „Rangliste“.',
    joined: 'Du bist dabei. Das Rennen startet {when}. Drück dann „Spielen“ oder „Mitmachen“.',
    timeIsUp: '**Das Rennen ist vorbei.** Dein Versuch zählt mit dem erreichten Stand.',
    watch: 'Replay ansehen …',
    whose: 'gespielt von {name}',
    rematchIsOpen: 'Die Revanche ist schon eröffnet.',
    stops: {
      end: {
        button: 'Jetzt beenden',
        asks: '**Dieses Rennen jetzt beenden?** Alle sind fertig. Danach kann niemand mehr mitmachen.',
        yes: 'Ja, beenden',
      },
      cancel: {
        button: 'Rennen absagen',
        asks: '**Dieses Rennen absagen?** Alle Versuche enden, und es gibt kein Podest.',
        yes: 'Ja, absagen',
      },
    },
    refusals: {
      off: 'Die Serverleitung hat Rennen hier ausgeschaltet.',
      serverLimit:
        'Ein Server kann {most, number} Rennen gleichzeitig offen haben. Diese müssen erst enden oder abgesagt werden:',
      playerLimit:
        'Du kannst hier {most, number} Rennen gleichzeitig offen haben. Diese müssen erst enden oder abgesagt werden:',
      noDeal: 'Ich konnte gerade kein Spiel vorbereiten. Versuch es bitte noch mal.',
      gone: 'Dieses Rennen ist nicht mehr gespeichert.',
      over: 'Dieses Rennen ist vorbei.',
      spent: 'Du hast deinen Versuch in diesem Rennen verbraucht, bevor du deine Daten gelöscht hast.',
      notNow: 'Das geht jetzt nicht mehr: Der Stand des Rennens hat sich geändert.',
      notAllowed: 'Im Rennen hast du einen Versuch, ohne Tipps, Lösbarkeitsprüfung oder Reset.',
    },
    starts: {
      unreadable:
        'Ich verstehe {typed} nicht als Zeit. Versuch es mit `20:00`, `Freitag 20 Uhr` oder `in 2 Stunden`.',
      noTime: 'Zu {typed} fehlt noch die Uhrzeit, etwa `20:00`.',
      past: '{typed} ist in {zone}, der Zeitzone dieses Servers, schon vorbei.',
      tooFar: '{typed} ist zu weit weg: Ein Rennen muss innerhalb einer Woche starten.',
      skipped: '{typed} gibt es in {zone} nicht: Die Zeitumstellung überspringt diese Uhrzeit.',
      ambiguous: '{typed} kann {times} heißen. Wähle aus der Liste, die `starts` anbietet.',
      repeated:
        '{typed} gibt es in {zone} wegen der Zeitumstellung zweimal. Wähle aus der Liste, die `starts` anbietet.',
    },
    buttons: {
      join: 'Mitmachen',
      play: 'Spielen',
      replays: 'Replays',
      rematch: 'Revanche',
      refresh: 'Aktualisieren',
      no: 'Nein, weiterlaufen lassen',
    },
  },

  standings: {
    command: 'Die Rangliste der Tagesspiele auf diesem Server ansehen',
    options: { period: 'Welche Tage zählen', private: 'Nur dir zeigen' },
    periods: {
      today: 'Heute',
      yesterday: 'Gestern',
      week: 'Diese Woche',
      'last-week': 'Letzte Woche',
      month: 'Dieser Monat',
      'last-month': 'Letzter Monat',
      all: 'Gesamt',
    },
    heading: '## {game, select, puzzle {Tagesrätsel} other {Tages-{game}}} · {period}',
    periodAndDate: '{period}, {date}',
    totals:
      '{home, plural, one {# Karte} other {# Karten}} im Ziel{wins, plural, =0 {} one { · # Sieg in {moves, plural, one {# Zug} other {# Zügen}}} other { · # Siege in {moves, plural, one {# Zug} other {# Zügen}}}}',
    nobodyPlayed: 'Niemand hat gespielt.',
    nobodyYet: 'Noch hat niemand gespielt. `/daily` startet deinen Versuch.',
    ownPlace: '{player} ist auf Platz {place} von {entrants, number}.',
    noResult: '{player} hat hier kein Ergebnis.',
    dayRanking:
      'Die meisten Karten im Ziel, bei Siegen die wenigsten Züge. Gleiches Ergebnis, gleicher Platz.',
    periodRanking:
      'Die meisten Karten im Ziel insgesamt, dann die meisten Siege, dann die wenigsten Züge in diesen Siegen.',
    provisional: 'Die Plätze können sich noch ändern: Die letzten Versuche enden {when}.',
    page: 'Seite {page} von {pages}.',
    periodMenu: 'Zeitraum',
    buttons: { standings: 'Rangliste', previous: 'Zurück', next: 'Weiter', strikes: 'Ergebnis streichen' },
    strikes: {
      heading: '## Ergebnis streichen: {game, select, puzzle {Rätsel} other {{game}}}, {date}',
      none: 'Keine Ergebnisse an diesem Tag.',
      asks: 'Das {game, select, puzzle {Rätsel} other {{game}}}-Ergebnis von {player} vom {date} streichen? Es verschwindet aus allen Ranglisten und der Statistik, es gibt keinen neuen Versuch, und das lässt sich nicht rückgängig machen.',
      gone: 'Dieses Ergebnis ist schon weg oder zu alt zum Streichen.',
      struck: 'Das Ergebnis von {player} ist gestrichen.',
      strike: 'Streichen',
      yes: 'Ja, streichen',
      no: 'Nein',
      dayBefore: 'Tag davor',
      dayAfter: 'Tag danach',
    },
  },

  setup: {
    command: 'Tagesbeitrag, Zeitzone und Spielfelder dieses Servers einrichten',
    options: {
      channel: 'Der Kanal für den Tagesbeitrag',
      timezone: 'Stadt, Land oder Zone, etwa Europe/Berlin',
      hour: 'Die Stunde des Tageswechsels, 0 bis 23',
      role: 'Eine Rolle, die der Tagesbeitrag anpingt',
      champions: 'Eine Rolle, die jede Woche an die Champions geht',
      language: 'Die Sprache von Beiträgen, Ranglisten und Rennen',
    },
    followDiscord: 'Die Sprache des Servers in Discord',
    language: 'Beiträge erscheinen auf {language}.',
    heading: '## Tagesspiele einrichten',
    calendar: 'Der Tag wechselt um **{time}** in {zone}. Die Spiele vom {date} enden {when}.',
    missed: {
      'channel-gone':
        'Der Beitrag vom {date} ist ausgefallen: Sein Kanal war gelöscht. Wähle mit `/daily-setup channel:` einen anderen.',
      'no-permission':
        'Der Beitrag vom {date} ist ausgefallen: Ich durfte dort nicht schreiben. Ich versuche es einmal pro Tag.',
      blocked:
        'Der Beitrag vom {date} ist ausgefallen: AutoMod hat ihn blockiert. Ich versuche es einmal pro Tag.',
      'not-confirmed':
        'Der Beitrag vom {date} ist ausgefallen: Discord hat ihn nicht bestätigt, und ich riskiere nie einen doppelten.',
    },
    channelGone: 'Diesen Kanal gibt es nicht mehr. Wähle mit `/daily-setup channel:` einen anderen.',
    roleGone: 'Die Ping-Rolle gibt es nicht mehr.',
    lacks: 'In {channel} fehlt mir: {permissions}.',
    permissions: {
      view: 'Kanal anzeigen',
      send: 'Nachrichten senden',
      mention: 'Erwähne @everyone, @here und „Alle Rollen“ (oder mach die Rolle erwähnbar)',
    },
    switches: {
      dailyPost: {
        on: '**Tagesbeitrag: an**',
        off: '**Tagesbeitrag: aus**',
        about: 'Er braucht einen Kanal: `/daily-setup channel:`',
      },
      resultCards: {
        on: '**Ergebniskarten: an**',
        off: '**Ergebniskarten: aus**',
        about: 'Ein Ergebnis ohne Spoiler, dort gepostet, wo jemand ein Tagesspiel beendet.',
      },
      gatherResults: {
        on: '**Ergebnisse bündeln: an**',
        off: '**Ergebnisse bündeln: aus**',
        about:
          'Eine Nachricht im Kanal des Tagesbeitrags sammelt die Ergebnisse des Tages. Ist das aus, bekommt jedes seine eigene Karte.',
      },
      publicBoards: {
        on: '**Öffentliche Spielfelder: an**',
        off: '**Öffentliche Spielfelder: aus**',
        about: 'Ist das aus, sehen alle bei `/czarina` und `/zerline` nur ihr eigenes Spielfeld.',
      },
      notifyButton: {
        on: '**Button „Erinnere mich“: an**',
        off: '**Button „Erinnere mich“: aus**',
        about: 'Unter dem Beitrag. Damit können alle die Ping-Rolle nehmen oder abgeben.',
      },
      races: {
        on: '**Rennen: an**',
        off: '**Rennen: aus**',
        about: 'Alle können mit `/race` eins eröffnen.',
      },
    },
    postsIn: 'Rangliste und Spiel-Buttons in {channel} zum Tageswechsel.',
    nextPost: 'Der nächste Beitrag kommt {when}.',
    postOnItsWay: 'Der heutige Beitrag ist unterwegs.',
    postNow: 'Jetzt posten',
    champions: 'Die Champions jeder Woche bekommen {role}.',
    noChampions: 'Champions bekommen keine Rolle. Mit `/daily-setup champions:` wählst du eine.',
    noRole: 'Keine Rolle',
    roleProblems: {
      gone: 'Die Champions-Rolle gibt es nicht mehr.',
      'no-permission':
        'Um {role} zu vergeben, brauche ich **Rollen verwalten**. Schalte das unter Servereinstellungen → Rollen ein.',
      'too-high':
        'Um {role} zu vergeben, muss meine eigene Rolle unter Servereinstellungen → Rollen darüber stehen.',
      powerful: 'Ich vergebe {role} nicht: Die Rolle hat Moderationsrechte. Wähle eine ohne.',
      reserved: 'Discord lässt niemanden {role} vergeben oder entziehen. Wähle eine andere Rolle.',
      shared:
        'Mit „Erinnere mich“ könnten sich alle {role} nehmen, Champions brauchen also eine andere Rolle.',
      refused:
        'Discord hat meine letzte Änderung an der Champions-Rolle abgelehnt, ich versuche es erneut. Verlangt dieser Server Zwei-Faktor-Authentifizierung, braucht sie auch das Konto, dem ich gehöre.',
    },
    needsPingRole: '„Erinnere mich“ braucht eine Rolle zum Vergeben: `/daily-setup role:`',
    striking: 'Ergebnisse streichst du mit `/leaderboard private:True`.',
    nothingChanged: 'Es hat sich nichts geändert.',
    pings: 'Der Beitrag pingt {role} an.',
    pingsNobody: 'Der Beitrag pingt niemanden an. Mit `/daily-setup role:` wählst du eine Rolle.',
    switchesElsewhere: '`/daily-setup` zeigt die Schalter.',
    turnedOn: 'Ist an',
    turnedOff: 'Ist aus',
    turnOn: 'Einschalten',
    turnOff: 'Ausschalten',
    noPing: 'Kein Ping',
    unclearZone:
      '{typed} ist keine eindeutige Zeitzone, es hat sich noch nichts geändert. Wähle eine aus oder versuch es mit der nächsten Großstadt.',
    unknownZone:
      '{typed} kenne ich nicht als Zeitzone, es hat sich nichts geändert. Versuch es mit der nächsten Großstadt oder deinem Land.',
    zoneMenu: 'Meintest du …',
    unknownChannel: 'Diesen Textkanal finde ich auf dem Server nicht, es hat sich nichts geändert.',
  },

  settings: {
    command: 'Aussehen und Bedienung deiner Partien einstellen',
    heading: '## Deine Einstellungen',
    applies: 'Änderungen gelten ab deinem nächsten Klick, auf allen Servern.',
    autoplay: {
      option: 'Karten ins Ziel bringen, wenn das gefahrlos geht',
      state:
        '**Automatik: {value, select, true {an} other {aus}}.** Sie bringt eine Karte ins Ziel, wenn das nicht den Sieg kosten kann, und spielt eine gewonnene Partie zu Ende.',
      buttons: { true: 'An', false: 'Aus' },
    },
    eager: {
      option: 'Die Automatik bringt jede mögliche Karte ins Ziel, was den Sieg kosten kann',
      state:
        '**Turbo: {value, select, true {an} other {aus}}.** Ist die Automatik an, bringt sie damit jede mögliche Karte ins Ziel, außer du hast sie zurückgeholt. Das kann den Sieg kosten.',
      buttons: { true: 'Turbo', false: 'Vorsichtig' },
      offer:
        '**Lieber weniger klicken?** Mit Turbo bringt die Automatik jede mögliche Karte ins Ziel, nicht nur die sicheren. Das kann ab und zu den Sieg kosten. Eine Karte, die du zurückholst, bleibt unten.\n-# Ich frage nicht noch mal: Du findest das in `/settings`.',
      accept: 'Turbo einschalten',
      accepted: 'Turbo gilt ab deinem nächsten Klick. `/settings eager` schaltet ihn aus.',
    },
    shortcuts: {
      option: 'Mehrere Züge mit einem Klick anbieten',
      state:
        '**Kombis: {value, select, true {an} other {aus}}.** Mit einem Klick alles ins Ziel bringen, eine Folge umlegen oder eine Karte freispielen.',
      buttons: { true: 'Anbieten', false: 'Ausblenden' },
    },
    private: {
      option: 'Neue Spielfelder nur dir zeigen',
      state:
        '**Neue Spielfelder: {value, select, true {privat} other {öffentlich}}.** Ein privates Spielfeld siehst nur du.',
      buttons: { false: 'Öffentlich', true: 'Privat' },
    },
    deck: {
      option: 'Wie Kreuz, Pik, Herz und Karo gefärbt sind',
      state: '**Blatt: {value, select, classic {klassisch} fourColour {vierfarbig} other {kontrastreich}}.**',
      buttons: { classic: 'Klassisch', 'four-colour': '4-farbig', 'high-contrast': 'Kontrast' },
      choices: { classic: 'Klassisch', 'four-colour': 'Vierfarbig', 'high-contrast': 'Kontrastreich' },
    },
    board: {
      option: 'Den Tisch als Bild oder in Worten zeigen',
      state: '**Spielfeld: {value, select, text {Text} other {Bild}}.** Text eignet sich für Screenreader.',
      buttons: { picture: 'Bild', text: 'Text' },
      choices: { picture: 'Bild', text: 'Text, für Screenreader' },
    },
    language: {
      option: 'Die Sprache, in der ich mit dir spreche',
      state: '**Sprache: {language}.**',
      auto: 'Wie in Discord',
    },
  },

  stats: {
    command: 'Deine Statistik oder die einer anderen Person ansehen',
    options: { player: 'Wessen Statistik; ohne Angabe deine' },
    heading: '**Statistik von** {player}',
    casual: {
      none: '**Partien:** noch keine',
      totals: '**Partien:** {played} gespielt · {won} gewonnen · {unassisted} ohne Hilfe',
      streak: 'Serie: {current, plural, one {# Sieg} other {# Siege}} · Rekord: {best}',
    },
    daily: {
      none: '**Tagesspiele:** noch keine',
      totals: '**Tagesspiele:** {played} gespielt · {won} gewonnen · {unassisted} ohne Hilfe',
      streak: 'Serie: {current, plural, one {# Tag} other {# Tage}} · Rekord: {best}',
    },
    streak: '🔥 Tagesserie: **{current, plural, one {# Tag} other {# Tage}}** · Rekord: {best}',
    milestones: '🏅 Meilensteine der Serie: {days} Tage',
    nextMilestone: 'Nächster Meilenstein der Serie: {days, plural, one {# Tag} other {# Tage}}',
    titles: {
      week: '🏆 Champion der Woche **×{count}**',
      month: '🏆 Champion des Monats **×{count}**',
      latest: 'Zuletzt: {game}, {first} – {last}',
    },
    fewestMoves: 'wenigste Züge: {moves}',
    recent: 'Letzte Tagesspiele: {results}.',
    noneRecent: 'Letzte Tagesspiele: keine.',
  },

  privacy: {
    command: 'Ansehen, exportieren oder löschen, was über dich gespeichert ist',
    policy: `## Was Patience speichert
Alles wird unter deiner Discord-Nutzer-ID gespeichert. Keine Nachrichten.
- **Partien:** das Spiel und deine Züge, {idleGame} Tage ab dem letzten Klick oder {finishedGame} Tage ab dem Ende. Eine Analyse bis zu {review} Tage. Wo dein letztes öffentliches Spielfeld steht.
- **Einstellungen, Statistik, dein letztes Rätsel und die Nummern deiner Spiele:** bis du sie löschst.
- **Tagesspiele und Tagesrätsel:** deine Züge {daily} Tage lang. Ergebnisse, Ranglisten, Titel, eine von mir vergebene Champions-Rolle und dein Anzeigename auf dem Server, bis du sie löschst oder bis {removedServer} Tage, nachdem ich den Server verlassen habe.
- **Rennen:** alle, die du eröffnest oder bei denen du mitmachst, mit deinen Zügen, deinem Ergebnis und deinem Anzeigenamen, bis zu {daily} Tage.
- **Duelle:** wer wen herausgefordert hat, bis eine Seite es löscht, und eine Kopie deines Ergebnisses in der Partie der Gegenseite.

Alle können deine \`/stats\` sehen, und die Mitglieder eines Servers sehen seine Rangliste. Nach der letzten Stunde eines Tagesspiels können sie die Siegerpartie ansehen, nach einem Rennen jede Partie. Im Duell können beide Seiten beide Partien ansehen, sobald diese vorbei sind.
-# Löschen entfernt das alles.`,
    marker:
      'Hast du heute ein Tagesspiel begonnen, bleibt ein Vermerk (deine Nutzer-ID, Server, Spiel und Datum), bis die letzte Stunde dieses Tages vorbei ist, damit niemand einen zweiten Versuch bekommt. Auch ein laufendes Rennen behält einen, bis es endet.',
    asks: '**Alle deine Daten löschen?** Deine Partien, Einstellungen und Statistik sowie dein Name, deine Titel und Plätze in den Ranglisten aller Server sind dann für immer weg.',
    deleted: '**Deine Daten sind gelöscht.** Bereits gesendete Nachrichten bleiben in Discord.',
    exported: 'Das ist alles, was ich über dich speichere.',
    tooLarge:
      'Deine Daten sind selbst komprimiert größer, als Discord mich senden lässt. Frag die Person danach, die diesen Bot betreibt.',
    withheld: 'Zurückgehalten bis {time}, solange das Spiel offen ist.',
    buttons: {
      export: 'Meine Daten exportieren',
      ask: 'Meine Daten löschen',
      erase: 'Ja, alles löschen',
      show: 'Nein, behalten',
    },
  },
};
