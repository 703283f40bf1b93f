import type { Catalogue } from './catalogue.ts';

/**
 * Model-translated. Stock: talia; waste: dobrane; pile: stos; foundation and home: baza; reserve: rezerwa; base:
 * karta startowa; deal: rozdanie; draw: dobierz; move: ruch; shortcut: skrót; autoplay: automat; par: wzorzec;
 * daily: gra dnia; puzzle: zagadka; race: turniej; standings: ranking; streak: seria; review: analiza; replay:
 * powtórka; hint: porada; board: stół. Cards arrive in the nominative, and no word shows a player’s gender.
 */
export const pl: Catalogue = {
  games: {
    czarina: {
      pitch: 'Pasjans Czarina: 52 karty, krzyż z pięciu stosów, około pięciu minut',
      rules: `**Cel:** odłóż wszystkie 52 karty na cztery bazy w rogach.
- **Bazy.** Pierwsza karta rozdania jest *startowa*. Każda baza zaczyna się od karty tej samej wartości i rośnie w jednym kolorze (np. same piki); po królu idzie as.
- **Krzyż.** Wierzchnią kartę stosu możesz położyć na karcie o jeden wyższej, w dowolnym kolorze. Króla można kłaść na asie przy każdej karcie startowej.
- **Pusty stos** od razu dostaje kartę z talii. Gdy talia się skończy, może go zająć dowolna wierzchnia karta.
- **„Dobierz”** odkrywa kartę z talii i kładzie ją na dobranych; wierzchnią z nich możesz zagrać. Dobierać wolno zawsze, ale talię przechodzi się tylko raz.
- Karty nie wracają z bazy. Z kartą startową nie musisz się spieszyć: czasem da się wygrać tylko wtedy, gdy ją przytrzymasz.

**Wskazówka:** opróżnij stos, a dostaniesz nową kartę bez przykrywania dobranych.`,
      rulesPicture:
        'Stół do gry Czarina: pięć stosów ułożonych w krzyż, baza w każdym rogu, obok talia i dobrane karty.',
      victory: 'Wygrana',
    },
    zerline: {
      pitch: 'Pasjans Zerline: 104 karty, osiem odkrytych stosów i rezerwa, około kwadransa',
      rules: `**Cel:** odłóż wszystkie 104 karty na osiem baz.
- **Bazy.** Każda zaczyna się od króla i rośnie w jednym kolorze (np. same piki): K, A, 2 … J, Q. Jej wierzchnia karta może wrócić na stos (przez menu).
- **Stosy.** Wierzchnią kartę stosu możesz położyć na karcie o jeden wyższej, w dowolnym kolorze. Damę kładzie się na królu, a na asie – nic.
- **Pusty stos** może zająć tylko dama.
- **Rezerwa** mieści cztery karty, a zagrać można wierzchnią. Przyjmuje karty tylko ze stosów, nigdy z dobranych ani z bazy.
- **„Dobierz”** odkrywa kartę z talii i kładzie ją na dobranych; wierzchnią z nich możesz zagrać. Dobierać wolno zawsze, ale talię przechodzi się tylko raz.

**Wskazówka:** wcześnie odkopuj króle i asy, a w rezerwie zostawiaj miejsce.`,
      rulesPicture:
        'Stół do gry Zerline: osiem baz, osiem stosów odkrytych kart, talia, dobrane karty i rezerwa.',
      victory: 'Brawo!',
    },
  },
  rules: {
    command: 'Naucz się grać w minutę',
    heading: '## {game}: jak grać',
    controls:
      '**Przyciski** leżą tak jak stosy i pokazują numer, wierzchnią kartę i to, co zrobi kliknięcie: ↑ na bazę, →3 (›3) na stos 3, {reserve, plural, =0 {} other {↓ do rezerwy, }}… wybór miejsca.',
    spokenControls: '**Przyciski** podają wierzchnie karty i to, co zrobi kliknięcie.',
    helpers: `Menu zaczyna się od skrótów, czyli kilku ruchów naraz, a dalej ma wszystkie dozwolone ruchy. **„Na bazę”** odkłada wszystko, co się da. **„Dalej”** dobiera, aż trafi na kartę, którą da się zagrać; na inne karty nie patrzy. Karty niepotrzebne już na stole same idą na bazę, chyba że wyłączysz automat.
Przegrywasz, gdy talia się skończy i nie ma ruchu. Jeśli zostaną same jałowe ruchy, stół pokaże „Impas”.`,
    otherGame: 'Zasady gry {game}',
  },
  picture: {
    table: {
      lost: 'Koniec gry',
      deadEnd: 'Impas',
      solved: 'Rozwiązane',
      waste: 'DOBRANE {count}',
      next: 'DALEJ',
      reserve: 'REZERWA {count}/{capacity}',
      baseRank: 'STARTOWA',
      emptyStock: 'talia\npusta',
      emptyWaste: 'dobrane\nkarty',
      emptyReserve: 'dowolna\nkarta ze\nstosu',
      emptyPile: 'dowolna\nkarta',
      only: 'tylko',
    },
    marks: {
      drawn: '{count, plural, =1 {z talii} other {# z talii}}',
      from: '{place, select, foundation {z bazy} waste {dobrana} reserve {z rezerwy} other {ze stosu {place}}}',
      severalFrom: '×{count} z nr {pile}',
      several: '{count, plural, one {# karta} few {# karty} many {# kart} other {# karty}}',
      putBack: '{count, plural, =1 {wraca} other {wraca ×#}}',
      automatic: '{count, plural, =1 {auto} other {auto ×#}}',
      refill: 'nowa',
      selected: 'wybrana',
      destination: 'tutaj?',
      hint: 'porada',
      better: 'lepiej',
      wins: 'wygrywa',
      played: 'zagrana',
      toHere: 'tutaj',
      toReserve: 'do rezerwy',
      goal: 'cel',
      clear: 'opróżnij',
    },
    seen: {
      title: 'Spis kart',
      toCome:
        '{count, plural, =0 {Wszystkie karty już wyszły} one {W talii jeszcze # karta, według wartości} few {W talii jeszcze # karty, według wartości} many {W talii jeszcze # kart, według wartości} other {W talii jeszcze # karty, według wartości}}',
      copies: '×{count}',
      inWaste: 'D{place}',
      inReserve: 'Rez',
      legend: {
        toCome: 'w talii',
        home: 'na bazie',
        pile: 'stos 2',
        waste: '3. z dobranych',
        reserve: 'rezerwa',
      },
    },
    chances: {
      title: 'Analiza',
      axis: 'Szansa na wygraną dobrego gracza, który nie widzi talii',
      percent: '{share, number, percent}',
      moves: 'ruchów',
      cards: 'wpływ kart',
      player: 'twoje decyzje',
      mistake: 'błąd',
    },
    rules: {
      foundation: 'baza',
      pile: 'stos',
      stock: 'talia',
      waste: 'dobrane',
      reserve: 'rezerwa',
      upFromBase: 'Rosnąco w kolorze od startowej. Zapełnij każdą.',
      upFromRank: 'Rosnąco w kolorze od {rank}. Zapełnij każdą.',
      down: 'Malejąco, kolor dowolny, po jednej karcie.',
      kingOnAce: 'K pasuje na A.',
      nothingOnAce: 'Na A nic nie pasuje.',
      spaceRefills: 'Pusty stos dostaje kartę z talii.',
      spaceTakesAny: 'Na pusty stos – dowolna karta.',
      spaceTakesRank: 'Na pusty stos – tylko {rank}.',
      draw: 'Dobieraj po jednej karcie. Talię przechodzisz tylko raz.',
      wastePlays: 'Grasz wierzchnią kartą. Następne czekają po prawej.',
      parks:
        'Mieści do {capacity, plural, one {# karty} few {# kart} many {# kart} other {# karty}} ze stosów. Grasz tylko wierzchnią.',
    },
    calendar: {
      title: 'GRY DNIA',
      puzzle: 'Zagadka',
      today: 'Dziś',
      won: 'wygrana',
      played: 'gra: karty na bazach',
      missed: 'bez gry',
    },
    course: { title: 'Ocena w zagadkach', puzzles: 'zagadki' },
    posters: {
      count: '{count, number}',
      chance: 'szansa wygranej, ruch po ruchu',
      tries: 'próby',
      level: 'poziom',
      results: 'Wyniki',
      champions: 'Mistrzowie',
      try: 'próba {at}',
      unsolved: 'nieudane',
      won: 'wygrana',
      solved: 'rozwiązane: {count, number}',
      home: 'karty: {count, number}',
      daily: '{game, select, puzzle {Zagadka} other {{game}}} dnia',
      figures: {
        par: 'wzorzec',
        days: 'seria dni',
        wins: 'seria wygranych',
        accuracy: 'dokładność',
        difficulty: 'trudność',
        bestRun: 'najlepszy maraton',
        unaided: 'bez pomocy',
      },
      range: 'karty: {from}–{to}',
    },
  },
  cards: {
    rank: '{rank, select, A {as} T {10} J {walet} Q {dama} K {król} other {{rank}}}',
    spoken:
      '{rank, select, A {as} T {10} J {walet} Q {dama} K {król} other {{rank}}} {suit, select, C {trefl} D {karo} H {kier} other {pik}}',
    spokenOnto:
      '{rank, select, A {asa} T {10} J {waleta} Q {damę} K {króla} other {{rank}}} {suit, select, C {trefl} D {karo} H {kier} other {pik}}',
    suits: { C: 'trefle', D: 'kara', H: 'kiery', S: 'piki' },
    place: '{place, select, waste {dobrane} reserve {rezerwa} foundation {baza} other {stos {place}}}',
  },
  moves: {
    draw: 'Dobierz kartę',
    home: '{card} na bazę',
    toReserve: '{card} do rezerwy',
    onto: '{card} na {onto}',
    toSpace: '{card} na pusty stos {pile}',
    backOnto: '{card} z powrotem na {onto}',
    backToSpace: '{card} z powrotem na pusty stos {pile}',
    route:
      '{from, select, waste {Z dobranych} reserve {Z rezerwy} foundation {Z bazy} other {Ze stosu {from}}} {to, select, reserve {do rezerwy} foundation {na bazę} other {na stos {to}}}',
    drew: '{count, plural, =1 {Z talii: {card}} few {Dobrano # karty, ostatnia to {card}} many {Dobrano # kart, ostatnia to {card}} other {Dobrano # karty, ostatnia to {card}}}',
    namedWentHome: 'Na bazę: {cards}',
    manyWentHome: '{count, plural, one {# karta} few {# karty} many {# kart} other {# karty}} na bazę',
    ran: '{run} w {count, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}',
    endedWith: '{count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}, ostatni: {move}',
    refilled: '{press}; w to miejsce {card}',
    thenNamedWentHome: '{press}, potem na bazę: {cards}',
    thenManyWentHome:
      '{press}, potem {count, plural, one {# karta} few {# karty} many {# kart} other {# karty}} na bazę',
  },
  shortcuts: {
    allHome: 'Wszystko na bazę: {count, plural, one {# karta} few {# karty} many {# kart} other {# karty}}',
    run: '{cards} na {onto}',
    runToSpace: '{cards} na pusty stos {pile}',
    longRun:
      'Sekwens {count, plural, one {# karty} few {# kart} many {# kart} other {# karty}} ze stosu {from} na stos {to}',
    cardHome: 'Doprowadź na bazę: {card}',
    playWaste: 'Zagraj z dobranych: {card}',
    emptyPile: 'Opróżnij stos {pile}',
    andMore: '{moves} i jeszcze {count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}',
  },
  table: {
    title: '{game}, na bazach {home} z {cards}.',
    foundations: 'Bazy, karta startowa to {base}. Potrzebne teraz: {suits}.',
    suitComplete: '{suit} już ułożone',
    suitNeeds: '{suit} – {rank}',
    suitNeedsTwice: '{suit} – {rank} dwa razy',
    suitNeedsBoth: '{suit} – {first} i {second}',
    stock: 'Talia: {count, plural, one {# karta} few {# karty} many {# kart} other {# karty}}.',
    waste: 'Dobrane',
    reserve: 'Rezerwa, {count} z {capacity}',
    pile: 'Stos {pile}',
    empty: '{name}: pusto.',
    oneCard: '{name}: {top}.',
    manyCards: '{name}: {top}, niżej {under}.',
    more: 'jeszcze {count}',
    toCome: 'Jeszcze w talii, {suit}: {ranks}.',
    copies: '{count, plural, =1 {{rank}} other {{rank} dwa razy}}',
    noneToCome: 'Wszystkie karty już wyszły.',
    seen: '{title}, od wierzchnich kart',
  },
  refusals: {
    stockEmpty: 'Talia się skończyła, a przechodzi się ją tylko raz.',
    noSuchPile: 'Ta gra ma stosy od 1 do {piles}.',
    noReserve: 'W tej grze nie ma rezerwy.',
    nothingThere:
      '{place, select, waste {Nie ma dobranych kart} reserve {W rezerwie nie ma kart} other {Na stosie {place} nie ma kart}}.',
    samePlace: 'Kartę trzeba przełożyć w inne miejsce.',
    wasteTakesNothing: 'Do dobranych trafiają tylko karty z talii.',
    noTakeBacks: 'W tej grze karty nie wracają z bazy.',
    notOnAFoundation: 'Karta {card} nie leży na wierzchu żadnej bazy.',
    foundationNotReady:
      'Karta {card} nie może jeszcze iść na bazę: {suit} układa się po kolei, od {rank, select, A {asa} T {10} J {waleta} Q {damy} K {króla} other {{rank}}}.',
    spaceNeedsRank:
      'Pusty stos może zająć tylko {rank, select, A {as} T {10} J {walet} Q {dama} K {król} other {{rank}}}.',
    nothingOnAce: 'W tej grze na asie w stosie nie można nic położyć.',
    doesNotBuild:
      'Ruch „{card} na {onto}” jest niemożliwy: kartę kładzie się tylko na karcie o jeden wyższej.',
    reserveFromTableauOnly: 'Rezerwa przyjmuje karty tylko ze stosów.',
    reserveFull:
      'Rezerwa jest pełna: mieści {capacity, plural, one {# kartę} few {# karty} many {# kart} other {# karty}}.',
    tooManyPresses:
      'Ta gra ma już {presses, plural, one {# kliknięcie} few {# kliknięcia} many {# kliknięć} other {# kliknięcia}}, a to limit. Cofnij ruch albo zakończ ją w „Więcej”.',
    gameOver: 'Ta gra się skończyła, więc nie ma już ruchów.',
    notNow: 'W tym układzie nie da się tego zrobić.',
    cardRevealed: 'W grze dnia nie można cofnąć ruchu, który odkrył kartę.',
    locked:
      'Błędy, powtórki i trening będą dostępne {when}, gdy nikt już nie będzie mógł grać tego rozdania.',
    notOurs: 'Nie znam tego przycisku ani menu, więc nic się nie zmieniło. Do gry wrócisz przez {commands}.',
    gone: 'Tej gry już nie ma: wygasła albo została usunięta.',
    startAnother: 'Nową zaczniesz przez {commands}.',
    notYours: 'Tu gra ktoś inny i tylko ta osoba może robić ruchy.',
    ahead:
      'To kliknięcie nie pasuje do zapisanej gry, więc nic się nie zmieniło. Stół pokazuje zapisany stan.',
    needsServer:
      'Gry dnia, wspólne stoły i turnieje odbywają się na serwerze, więc trzeba dodać do niego Patience. {commands} działają wszędzie.',
    addToServer: 'Dodaj do serwera',
    needsManager: 'Do tego potrzeba uprawnienia „Zarządzanie serwerem”.',
  },
  failures: {
    'store-down':
      'Nie mam teraz dostępu do zapisów, więc to mogło się nie zapisać. Spróbuj za chwilę: następne kliknięcie pokaże prawdziwy stan gry.',
    unreadable:
      'Nie mogę odczytać zapisanych danych, więc ich nie ruszam. Właściciel bota znajdzie przyczynę w logu.',
    bug: 'Coś poszło u mnie nie tak. Twoja gra jest bezpieczna: kliknij jeszcze raz albo przywołaj ją komendą.',
    unknownCommand: 'Nie mam już takiej komendy.',
    tooFast: 'Nie nadążam z rozdawaniem! Gra jest zapisana, możesz grać dalej {when}.',
    crowded: 'Czeka więcej kliknięć, niż mogę obsłużyć, więc to nic nie zmieniło. Spróbuj za minutę.',
    messageGone: 'Ta wiadomość została usunięta, ale nic nie przepadło: przywróci ją ta sama komenda.',
    ready: 'Gotowe.',
  },
  options: {
    game: 'Która gra',
    notAChoice: 'Opcja `{option}` przyjmuje tylko {values}.',
    notANumber: 'Opcja `{option}` musi być liczbą całkowitą od {min, number} do {max, number}.',
    notAFlag: 'Opcja `{option}` przyjmuje tylko True lub False.',
    notPicked: 'Wybierz `{option}` z listy, którą podpowiada Discord.',
  },
  results: {
    home: '{home}/{cards} na bazach',
    won: 'wygrana w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}',
  },
  board: {
    progress:
      '{home}/{cards} na bazach · {moves, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}',
    opening:
      'Ułóż bazy rosnąco w kolorze, od {rank, select, A {asa} T {10} J {waleta} Q {damy} K {króla} other {{rank}}}. Na stosach: malejąco, kolor dowolny.',
    whereTo: '**Dokąd idzie {card}?** Do wyboru ◎: {places}. ✕ anuluje.',
    cardInPile: '{card} (stos {pile})',
    placeName: '{place, select, waste {Dobrane} reserve {Rezerwa} other {Stos {place}}}',
    rewound:
      '{moves, plural, =0 {Gra od początku.} other {Powrót do ruchu {moves}.}}{undone, plural, =0 {} other { „Ponów” w „Więcej” przywróci twoje ruchy.}}',
    seen: 'Karty już widziane i te, które są w talii.',
    undone: 'Cofnięto do {moves, plural, =0 {początku} other {ruchu {moves}}}.',
    stale: '**Bez zmian:** ten przycisk był nieaktualny.',
    moved: 'Ta gra toczy się już na nowszym stole.',
    lost: '**Brak ruchów.** Pasjans nie wyszedł.',
    deadEnd: '**Impas.** Żaden ruch nic nie daje.',
    noWayFound: '**Długo szukam i nie widzę wyjścia.** Cofnij ruch albo zakończ grę w „Więcej”.',
    closed: {
      'gave-up': '**Gra poddana.**',
      replaced: '**Gra porzucona dla innego rozdania.**',
      finished: '**Twoje podejście się skończyło.**',
      'out-of-time': '**Dzień się skończył**, liczy się dotychczasowy wynik.',
      struck: '**Administrator skreślił ten wynik** z rankingu.',
    },
    legend: '↑ na bazę · →3 na stos 3 · … wybór',
    legendWithReserve: '↑ baza · › stos · ↓ rezerwa · … wybór',
    winnableLooks: '„Da się wygrać?” zagląda do talii.',
    spoken: {
      whereTo: '**Dokąd idzie {card}?** Do wyboru: {places}. Możesz też zostawić kartę.',
      empty: 'pusto',
      idle: '{place}: {card}',
      move: '{place}: {move}',
      toPile: '{card} na stos {pile}',
      choose: '{place}: {card}, wybierz miejsce',
      cancel: '{place}: {card}, zostaw',
      land: 'Połóż {place, select, reserve {w rezerwie} other {na stosie {place}}}',
      hinted: 'Porada: {label}',
      // „Bez cofania” overflows the row of Draw and Skip, so `dailyTerms` explains a shorter word.
      final: '{label}, ryzyko',
      allHome: 'Na bazę',
      follow: 'Wykonaj',
      dailyTerms: 'Bez porad. Ruch z dopiskiem „ryzyko” odkrywa kartę i nie da się go cofnąć.',
    },
    buttons: {
      waste: 'Dobrane',
      reserve: 'Rez.',
      draw: 'Dobierz',
      skip: 'Dalej',
      finish: 'Dokończ',
      undo: 'Cofnij',
      redo: 'Ponów',
      redoAll: 'Do końca',
      allHome: 'Na bazę',
      table: 'Stół',
      hint: 'Porada',
      follow: 'Graj ★',
      more: 'Więcej',
      end: 'Koniec',
      review: 'Analiza',
      seen: 'Spis kart',
      rules: 'Zasady',
      winnable: 'Da się wygrać?',
      rewind: 'Wróć do {moves, plural, =0 {początku} other {ruchu {moves}}}',
      back: 'Wróć',
      bottom: 'Przenieś stół na dół czatu',
      keepPlaying: 'Nie, gram dalej',
    },
    questions: {
      restart: {
        button: 'Restart',
        asks: '**Zacząć to rozdanie od nowa?** „Ponów” przywróci twoje ruchy.',
        yes: 'Tak, od nowa',
      },
      'next-try': {
        button: 'Restart',
        asks: '**Poddać tę próbę?** Zostanie ci o jedną mniej.',
        yes: 'Tak, poddaję',
      },
      'new-deal': {
        button: 'Rozdaj',
        asks: '**Nowe rozdanie?** Obecna gra przepadnie.',
        yes: 'Tak, rozdaj',
      },
      'gave-up': {
        button: 'Poddaj się',
        asks: '**Poddać tę grę?** Potem możesz zobaczyć jej analizę.',
        yes: 'Tak, poddaję',
      },
      finished: {
        button: 'Zakończ podejście',
        asks: '**Zakończyć podejście?** Liczy się obecny wynik, a drugiej szansy nie będzie.',
        yes: 'Tak, zakończ',
      },
    },
    menu: {
      allMoves: 'Wszystkie ruchy',
      noMoves: 'Brak ruchów',
      shortcuts: 'Skróty ({count})',
      otherMoves: 'Inne ruchy ({count})',
      paged: '{title} · str. {page} z {pages}',
      nextPage: 'Więcej ruchów…',
      firstPage: 'Wróć na pierwszą stronę',
      page: 'Strona {page} z {pages}',
      stockLeft: 'W talii: {count, plural, one {# karta} few {# karty} many {# kart} other {# karty}}',
      noButton: 'tylko w menu',
      reveals: 'odkrywa kartę',
    },
  },
  casual: {
    options: {
      deal: 'Zagraj rozdanie o tym numerze',
      level: 'Jak trudne mają być odtąd twoje rozdania',
      private: 'Stół widoczny tylko dla ciebie',
    },
    levelChoices: {
      easy: 'Łatwe: najłaskawsze rozdania',
      medium: 'Średnie: trzeba trochę planować',
      hard: 'Trudne: rzadko wychodzi, ale porady wygrywają',
      expert: 'Eksperckie: da się wygrać, ale same porady nie wystarczą',
      random: 'Losowe: może nie wyjść',
      auto: 'Auto: według twoich wyników',
    },
    dealAndLevel: 'Podaj `deal` albo `level`, nie oba naraz: numer sam ustala karty.',
    title: '**{game}** nr {deal}',
    practiceTitle: '**{game}**, trening, {date}',
    won: '👑 **Wygrana** w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}!',
    wonUnassisted:
      '👑 **Wygrana** w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}, bez pomocy!',
    levels: {
      easy: 'Łatwe rozdanie: zwykle wychodzi.',
      medium: 'Średnie: wychodzi co drugi raz.',
      hard: 'Trudne: rzadko wychodzi, porady starczą.',
      expert: 'Eksperckie: wyjdzie, porady to za mało.',
    },
    levelsWithoutOdds: {
      easy: 'Łatwe: łaskawe, a porady wystarczą.',
      medium: 'Średnie: trzeba planu, porady wystarczą.',
    },
    nudge: '💡 Jest lepszy ruch niż dobieranie.',
    practice: '🎯 Trening: nic do stracenia.',
    unchecked: 'Niesprawdzone rozdanie: może nie wyjść.',
    noneReady: {
      easy: 'Łatwego nie było pod ręką.',
      medium: 'Średniego nie było pod ręką.',
      hard: 'Trudnego nie było pod ręką.',
      expert: 'Eksperckiego nie było pod ręką.',
    },
    toBeat: 'Do pokonania: {player}, {result}.',
    assisted: '{result}, z pomocą',
    keptPrivate: 'Na tym serwerze stoły są prywatne.',
    inTheWay: 'Masz niedokończoną grę: {title} ({progress}). Porzucić ją dla nowego rozdania?',
    unreadable: 'Nie mogę odczytać twojej zapisanej gry {game}, więc jej nie ruszam. Możesz zacząć nową.',
    below: 'Twój stół jest niżej.',
    buttons: {
      play: 'Graj: {game}',
      myGame: 'Moja gra',
      playAgain: 'Kolejna gra',
      newDeal: 'Nowe rozdanie',
      challenge: 'Pojedynek',
      otherGame: 'Teraz {game}',
      myOwn: 'Zacznij własną',
    },
    practiceHeading: 'Trening',
    practiceOf: '**{game}**, trening, #{deal}',
    win: {
      par: 'Wzorzec: {par}.',
      noPar: 'Brak wzorca: porady przegrywają to rozdanie.',
      helped: 'Użyta pomoc: {help}.',
      hints: '{count, plural, one {# porada} few {# porady} many {# porad} other {# porady}}',
      undos: '{count, plural, one {# cofnięcie} few {# cofnięcia} many {# cofnięć} other {# cofnięcia}}',
      assisted: 'Liczy się jako wygrana z pomocą.',
      first: '🎉 {game}: twoja pierwsza wygrana!',
      best: '🏅 {game}: twoja najkrótsza wygrana!',
    },
    practising: '🎯 Trening. „Moja gra” – w „Więcej”.',
  },
  coach: {
    hint: '**{move}.** {reason}',
    noWayForward: 'Nie widzę wyjścia. Cofnij ruch albo kliknij „Da się wygrać?” w „Więcej”.',
    reasons: {
      nothingHelps: 'Żaden ruch na stole na razie nie pomaga.',
      nothingMoves: 'Innych ruchów nie ma.',
      safe: 'Na stole ta karta już się nie przyda.',
      shortWaste: 'Ubędzie dobranych kart, a one nie wracają do talii.',
      newCard: 'Talia uzupełni stos, więc dostaniesz nową kartę bez przykrywania dobranych.',
      emptiesPile: 'To opróżnia stos.',
      makesRoom: 'To zwalnia miejsce w rezerwie.',
      uncovers: 'Pod spodem czeka {card}.',
      frees: {
        home: 'Wtedy {card} może iść na bazę.',
        build: 'Wtedy {card} może iść dalej.',
        space: 'Wtedy {card} może zająć pusty stos.',
      },
      digs: 'Głębiej leży {card}, a ta karta pasuje na bazę.',
      makesLanding: 'Pojawi się ruch: {card} na {onto}.',
      clearsPile: 'Tak zaczniesz opróżniać ten stos.',
      prepares: 'Dzięki temu {card} będzie bliżej bazy.',
      offersLanding: 'Zyskasz kartę, na której można układać.',
    },
    winnable: {
      yes: 'Zaglądam do talii… **Tak, da się wygrać.** {move}.',
      no: 'Zaglądam do talii… **Nie, stąd już nie.** Możesz wrócić tam, gdzie jeszcze widzę wygraną.',
      never: 'Zaglądam do talii… **Nie, stąd się nie da.** We wcześniejszych ruchach też nie widzę wygranej.',
      unknown:
        'Zaglądam do talii… **Nie wiem:** nie widzę wygranej, ale jej nie wykluczam. Użyj porady i spytaj za kilka ruchów.',
      undecided:
        '**Stąd nie widzę wygranej**, choć jej nie wykluczam. {back, select, yes {Możesz wrócić tam, gdzie jeszcze ją widzę.} other {We wcześniejszych ruchach też jej nie widzę.}}',
    },
    thinking: {
      hint: '⏳ Szukam ruchu…',
      winnable: '⏳ Szukam wygranej. Możesz grać dalej.',
      review: '⏳ Analizuję grę…',
    },
    review: {
      start:
        'Przy takim początku dobry gracz, nie widząc talii, wygrywa {chance, plural, one {# grę} few {# gry} many {# gier} other {# gry}} na 100.',
      meaning: 'To szacunek dla wszystkich układów zakrytych kart.',
      verdicts: {
        won: '**Ta gra jest wygrana.**',
        play: '**O wyniku przesądziły twoje decyzje**, bardziej niż karty.',
        winLeft: '**O wyniku przesądziły twoje decyzje:** w ostatnim układzie wciąż dało się wygrać.',
        winLost:
          '**O wyniku przesądziły twoje decyzje:** dało się wygrać, gdy wszystkie karty były już znane.',
        cards: '**Zawiniły karty:** twoje decyzje kosztowały niewiele albo nic.',
        both: '**O wyniku przesądziły i karty, i twoje decyzje.**',
        autoplay:
          '**Tryb zachłanny kosztował więcej niż twoje ruchy.** Wyłączysz go przez `/settings eager`.',
        unfinished: '**Gra została przerwana przed rozstrzygnięciem**, przy szansie {chance}%.',
      },
      unwinnable: '**Zawiniły karty.** Po fakcie wiadomo, że tego rozdania nie dało się wygrać.',
      accuracy: 'Dokładność: **{accuracy}** na 100',
      habit:
        'Najdroższy nawyk: **{habit}**, {count, plural, one {# raz} few {# razy} many {# razy} other {# raza}}',
      habits: {
        'drew-past': 'dobieranie mimo dobrego ruchu',
        buried: 'zakrywanie karty bliskiej bazy',
        'too-soon': 'zbyt wczesne odkładanie na bazę',
        clogged: 'zapychanie rezerwy',
      },
      example: 'Na przykład w ruchu {move}:',
      luckiest: 'Najszczęśliwsza karta: **{card}**, z {from}% do {to}%',
      unluckiest: 'Najbardziej pechowa karta: **{card}**, z {from}% do {to}%',
      swing:
        '{by, select, cards {Po karcie odkrytej w ruchu {at}} other {Po twoich decyzjach do ruchu {at}}} szansa zmieniła się z {from}% na {to}%.',
      byAutoplay: 'Przez tryb zachłanny w ruchu {at} szansa zmieniła się z {from}% na {to}%.',
      end: 'Po ruchu {moves} szansa wynosiła {chance}%.',
      mistake:
        '**Błąd {number}, w ruchu {move}**, kosztował około {points, plural, one {# wygranej} few {# wygranych} many {# wygranych} other {# wygranej}} na 100.',
      provenMistake: '**Błąd {number}, w ruchu {move}**, zaprzepaścił możliwą wygraną.',
      lostHere: '**Po fakcie** widać, że o przegranej przesądził ruch {move}.',
      lostByAutoplay: '**Tryb zachłanny** przegrał grę w ruchu {move}.',
      stillWinnable: 'W ostatnim układzie **wciąż dało się wygrać**.',
      stillWinnableInHindsight: '**Po fakcie** widać, że w ostatnim układzie wciąż dało się wygrać.',
      played: 'Twój ruch: {move}.',
      faults: {
        drewPast: 'Odkryto nową kartę, choć karta {card} miała dobry ruch.',
        drewOver: 'Karta {card} mogła zejść z dobranych, ale przykryła ją nowa.',
        buried:
          'Karta {under} była {wait, plural, =0 {następna na bazę} one {o # kartę od bazy} few {o # karty od bazy} many {o # kart od bazy} other {o # karty od bazy}}, ale przykryła ją karta {card}.',
        tooSoon: 'Karta {card} poszła na bazę, choć przydałaby się jeszcze na stole.',
        needed: 'Karta {card} poszła na bazę, a mogła na nią trafić karta {needed}.',
        clogged: 'Karta {card} zajęła w rezerwie miejsce, które lepiej było zachować.',
        shutIn: 'Karta {under} utknęła w rezerwie, bo przykryła ją karta {card}.',
        blocked: 'Karta {under} powinna była zostać wolna, ale przykryła ją karta {card}.',
        filledSpace: 'Karta {card} zajęła pusty stos, który dało się wykorzystać lepiej.',
        tookBack: 'Karta {card} wróciła na stół i tylko przeszkadzała.',
      },
      better: 'Lepiej: **{move}.** {reason}',
      evidence: {
        'play-outs': 'Oba ruchy rozegrano do końca na tych samych układach zakrytych kart.',
        search: 'Wszystkie karty były już znane, więc dało się to udowodnić.',
        estimate: 'Tu spadła szacowana szansa. To wskazuje na błąd, ale go nie dowodzi.',
        'lost-by-autoplay': 'Ten ruch wykonał automat, więc to nie twój błąd.',
        'lost-here': 'Dowód wymagał zajrzenia do talii, dla ciebie zakrytej. To nie był błąd.',
        'still-winnable': 'Dowodzi tego sprawdzenie wariantów w otwarte karty.',
      },
      buttons: {
        graph: 'Wykres',
        habit: 'Nawyk',
        mistake: 'Błąd {number}',
        hindsight: 'Po fakcie',
        lastTable: 'Ostatni układ',
        again: 'Spróbuj stąd',
      },
    },
    troubles: {
      busy: 'Wciąż myślę nad twoim poprzednim pytaniem. Możesz grać dalej.',
      crowded: 'Mam teraz za dużo pytań naraz. Gra się nie zmieniła; spytaj za chwilę.',
      failed: 'Nie udało się tego policzyć. Gra się nie zmieniła; możesz spytać jeszcze raz.',
    },
  },
  replay: {
    whose: {
      yours: 'twoja gra',
      theirs: 'gra rywala',
      par: 'gra wzorcowa',
      winner: 'gra zwycięzcy: {name}',
      win: 'droga do wygranej',
    },
    progress: 'Ruch {at} z {length} · {home}/{cards} na bazach',
    theDeal: 'Początek gry.',
    jump: 'Przejdź do…',
    stop: '{moves, plural, =0 {Początek} other {Ruch {moves}}}',
    theEnd: 'Koniec, ruch {moves}',
    practiceIsUnranked: 'Dalsza gra to trening: twoja gra i seria zostają bez zmian.',
    tryingAgain: 'Układ przed ruchem {move}; lepszy ruch jest zaznaczony.',
    practising: 'Trening od {moves, plural, =0 {początku} other {ruchu {moves}}}.',
    refusals: {
      unfinished: 'Powtórka jest dostępna po zakończeniu gry, a w pojedynku – obu gier.',
      'not-yours': 'Tę powtórkę widzi tylko sam gracz, a po zakończeniu obu gier także jego rywal.',
      'no-winner': 'Z tego dnia nie ma gry zwycięzcy.',
      'no-win': 'Tego rozdania nie da się wygrać w żaden sposób. To nie twoja wina.',
      'no-win-found': 'Długie szukanie nie znalazło wygranej w tym rozdaniu, ale też jej nie wykluczyło.',
      busy: 'Nie udało się teraz poszukać wygranej. Spróbuj ponownie za chwilę.',
    },
    buttons: {
      open: 'Powtórka',
      line: 'Jak wygrać',
      previous: 'Ruch wstecz',
      next: 'Ruch naprzód',
      back: '{moves} wstecz',
      ahead: '{moves} naprzód',
      playOn: 'Graj od tego miejsca',
      attempt: 'Moja gra',
      theirs: 'Gra rywala',
      par: 'Wzorzec',
      'daily-solution': 'Rozwiązanie',
      winner: 'Gra zwycięzcy',
      wayBack: 'Wróć tam, gdzie dało się wygrać',
      watchWin: 'Zobacz wygraną',
    },
    winnableHere: 'Stąd da się wygrać. Następny ruch jest zaznaczony.',
    winnableByStock:
      'Stąd da się wygrać, ale porady mogą nie wystarczyć. Zagraj ★, a potem „Da się wygrać?” w „Więcej”.',
  },
  puzzle: {
    command: 'Krótka zagadka dobrana do twojej oceny',
    options: {
      level: 'Od 1 (najłatwiejszy) do 5; domyślnie twój poziom',
      run: 'Maraton: coraz trudniejsze zagadki, do pierwszej pomyłki',
    },
    title: '**Zagadka {game}**, poziom {level}',
    backAtStart: 'Znów od początku.',
    solved:
      '🧩 **Rozwiązana** w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}!',
    solvedUnaided:
      '🧩 **Rozwiązana** w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}, bez pomocy!',
    terms: 'Bez dobierania. Każdy ruch jest w menu.',
    record: 'Twój poziom: {level} z {levels}. Rozwiązane bez pomocy: {count}.',
    notAllowed: 'W zagadce nie ma dobierania, skrótów ani przycisku „Da się wygrać?”.',
    noneReady: 'Nie udało się przygotować zagadki. Spróbuj jeszcze raz.',
    solution: 'Rozwiązanie: ruch {at} z {length}',
    statsHeading: '### Zagadki',
    stats: 'Rozwiązane bez pomocy: {unaided} · poziom {level} z {levels}',
    rating: {
      atStake: 'Oceniana: cofnięcie lub pomoc to pomyłka.',
      gained: 'Twoja ocena: **{rating}** ({change})',
      missed: 'Pomyłka. Twoja ocena: **{rating}** ({change})',
      unrated: 'Bez oceny.',
      passedOver: 'Rozpoczęta zagadka liczy się jako pomyłka ({change}).',
      difficulty: 'Trudność: {rating}.',
      stats: 'Ocena **{rating}**',
      course:
        'Ocena w {count, plural, one {# zagadce} few {# zagadkach} many {# zagadkach} other {# zagadki}}: {ratings}.',
    },
    ending: {
      title: '**Twoja końcówka {game}**',
      deal: 'Z twojej gry #{deal}, po ruchu {moves}.',
      daily: 'Z twojej gry dnia ({date}), po ruchu {moves}.',
      race: 'Z twojego turnieju ({date}), po ruchu {moves}.',
    },
    run: {
      title: '**Maraton {game}**, zagadka {at}',
      titleOver: '**Maraton {game}**',
      terms: 'Do pierwszej pomyłki.',
      solved: '🧩 **Rozwiązana!** Z rzędu: {count}.',
      over: '**Koniec maratonu.** Rozwiązane: {count}.',
      best: 'Twój najlepszy maraton: {best}.',
      newBest: '🏅 Twój najlepszy maraton!',
      shared: 'maraton: {count, plural, one {# zagadka} few {# zagadki} many {# zagadek} other {# zagadki}}',
      stats: 'najlepszy maraton: {best}',
      asks: '**Zakończyć maraton?** Liczy się to, co już rozwiązane.',
      yes: 'Tak, zakończ',
      notAllowed: 'W maratonie nie ma dobierania, cofania ani porad.',
      noLevel: 'Maraton sam dobiera poziom, więc pomiń `level`.',
      button: 'Nowy maraton',
    },
    buttons: {
      own: 'Rozwiąż zagadkę',
      again: 'Jeszcze raz',
      show: 'Pokaż jak',
      next: 'Nowa zagadka',
    },
  },
  aims: {
    home: {
      goal: '**Cel: {card} na bazę w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}.**',
      left: '**Cel: {card} na bazę.** {moves, plural, one {Został # ruch} few {Zostały # ruchy} many {Zostało # ruchów} other {Zostało # ruchu}}.',
      failed: '**Koniec ruchów**, a {card} nie jest na bazie.',
    },
    clear: {
      goal: '**Opróżnij {place, select, waste {dobrane} reserve {rezerwę} other {stos {place}}} w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}.**',
      left: '**Opróżnij {place, select, waste {dobrane} reserve {rezerwę} other {stos {place}}}.** {moves, plural, one {Został # ruch} few {Zostały # ruchy} many {Zostało # ruchów} other {Zostało # ruchu}}.',
      failed:
        '**Koniec ruchów**, a {place, select, waste {w dobranych} reserve {w rezerwie} other {na stosie {place}}} wciąż są karty.',
    },
    win: {
      goal: '**Wygraj tę końcówkę.** Oczywisty ruch przegrywa.',
      left: '**Wygraj tę końcówkę**, bez limitu ruchów.',
      failed: '**Impas.** Stąd nie da się wygrać.',
      solved: 'Teraz wszystkie karty mogą trafić na bazę.',
    },
    tooFewMoves: 'Stąd nie starczy już ruchów. Cofnij albo zacznij od nowa.',
    noWinSeen: 'Stąd nie widzę wygranej. Cofnij albo zacznij od nowa.',
    marked:
      'Zaznaczona karta: {card}, {place, select, waste {w dobranych} reserve {w rezerwie} other {na stosie {place}}}, {over, plural, =0 {na wierzchu} one {pod # kartą} few {pod # kartami} many {pod # kartami} other {pod # karty}}.',
  },
  lesson: {
    title: '**Lekcja: {game}**',
    step: '{step} z {steps}',
    topics: {
      base: 'Pierwsza karta rozdania, {other}, jest startowa: od tej wartości każda baza rośnie w kolorze. **Zagraj: {card} na bazę.**',
      refill:
        'Pusty stos od razu dostał kartę z talii: {other}. A **{card} to karta startowa: zacznij nią nową bazę.**',
      kings:
        'Każda baza zaczyna się od króla i rośnie w kolorze: K, A, 2 i dalej aż do Q. **Zagraj: {card} na bazę.**',
      build:
        'Na stosach układasz malejąco, po jednej karcie, w dowolnym kolorze. **Zagraj: {card} na {onto}.**',
      reserve:
        'Rezerwa mieści cztery karty ze stosów, a zagrać można wierzchnią. **Zagraj: {card} do rezerwy.**',
      queens: 'Pusty stos może zająć tylko dama. **Zagraj: {card} na pusty stos.**',
      draw: 'Gdy żaden ruch nie pomaga, **dobierz kartę**. Pamiętaj jednak: talię przechodzisz tylko raz.',
      keepShort:
        'Karta {card} pasuje na dwa stosy: **kliknij ją, a potem {onto}.** Na drugim zostanie tylko {other}, więc łatwo go opróżnisz.',
      keepFree:
        'Karta {card} pasuje na dwa stosy: **kliknij ją, a potem {onto}**, bo {other} leży na królu, który ci się przyda.',
      emptyFirst:
        'Dobry nawyk: zanim dobierzesz, opróżnij stos. Dostaniesz nową kartę bez przykrywania dobranych. **Zagraj: {card} na {onto}.**',
      dig: 'Dobry nawyk: odkopuj króle i asy, nie zajmując rezerwy. **Zagraj: {card} na {onto}**, bo niżej czeka {other}.',
      reward: 'Na wierzchu jest teraz {card}, a na bazie czeka {other}. **Odłóż kartę na bazę.**',
      aceAfterKing:
        'Baza nie kończy się na królu: leży tam {other}, a następny jest as. **Zagraj: {card} na bazę.**',
      skip: 'Nie ma żadnego ruchu. **Kliknij „{button}”:** karty będą dobierane, aż trafi się taka do zagrania.',
      kingOnAce: 'Na stosach wartości też idą w kółko: król pasuje na asa. **Zagraj: {card} na {onto}.**',
    },
    notThatOne:
      '{move, select, draw {Dobierać wolno zawsze, ale to przykrywa dobrane, a na stole jest ruch.} foundation {W grze ta karta mogłaby od razu iść na bazę, ale tu poczeka.} reserve {Tak można, ale rezerwa jest mała i liczy się każde miejsce.} other {Tak też można, ale teraz ćwiczymy inny ruch.}}',
    instead: 'Teraz: **{move}.**',
    done: '🎓 **I to cała filozofia.** W grze zawsze masz przyciski „Porada” i „Cofnij”.',
    unranked: 'Lekcja nie liczy się do statystyk.',
    notAllowed: 'Lekcja idzie krok po kroku.',
    buttons: {
      learn: 'Lekcja',
      learnGame: 'Lekcja: {game}',
      leave: 'Graj od razu',
      play: 'Łatwe rozdanie',
    },
  },
  daily: {
    command: 'Rozwiąż zagadkę i rozegraj rozdania dnia na tym serwerze',
    title: '**{game, select, puzzle {Zagadka} other {{game}}} dnia**, {date}',
    won: '👑 **Wygrana** w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}, {side, select, under {o {gap} mniej niż wzorzec} over {o {gap} więcej niż wzorzec} other {tyle co wzorzec}}!',
    pressEnd: {
      lost: '**Brak ruchów.** „Koniec” zapisze wynik.',
      'dead-end': '**Impas.** „Koniec” zapisze wynik.',
    },
    terms: 'Bez porad. Ruchu z \\* nie cofniesz.',
    parAndDeadline:
      'Wzorzec: {par, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}. Koniec {when}.',
    yourResult: 'Twój wynik: {result}.',
    finish: {
      placeSoFar: 'Na razie **{place}. miejsce** na {entrants, number}',
      place: '**Miejsce {place}** na {entrants, number}',
      streak: '🔥 Seria: {days, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}',
      milestone: '🏅 **{days, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}} z rzędu!**',
      best: '⭐ Twój nowy rekord!',
      equalsBest: 'Twój rekord wyrównany.',
      yourBest: 'Twój rekord: {result}.',
      allDone: 'Na dziś to wszystko. Nowe gry {when}.',
    },
    notAllowed: 'Gra dnia to jedno podejście: bez porad, zaczynania od nowa i przycisku „Da się wygrać?”.',
    noDealYet: 'Nie udało się przygotować rozdania dnia. Spróbuj jeszcze raz.',
    oldMessage: 'Wiadomość była stara: oto dzisiejsza gra.',
    spent: 'Dzisiejsze podejście zostało wykorzystane przed usunięciem twoich danych. Nowe rozdanie {when}.',
    closed: 'Rozdania z {date} są już zamknięte. Dzisiejsze pokaże `/daily`.',
    noAttempt:
      'Nie masz podejścia do tej gry: **{game, select, puzzle {zagadka} other {{game}}} dnia** ({date}).',
    heading: '## Gry dnia, {date}',
    yesterdays: '{game, select, puzzle {Wczorajsza zagadka} other {Wczorajsza {game}}}',
    players: '{count, plural, one {# osoba} few {# osoby} many {# osób} other {# osoby}}',
    panel: {
      about: 'Te same dla całego serwera, po jednym podejściu. Nowe będą {when}.',
      streak: 'Seria serwera: {days, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}.',
      spent: 'Podejście wykorzystane',
      notPlayed: 'Jeszcze przed tobą',
      struck: 'Wynik skreślony z rankingu',
      unreadable: 'Nie mogę odczytać zapisu tej gry',
      opened: 'Otwarta, bez ruchu',
      playing: 'W toku: {result} · {place}. miejsce na {entrants}',
      finished: 'Wynik: {result} · {place}. miejsce na {entrants}',
    },
    post: {
      streak: '🔥 Seria serwera: **{days, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}**',
      noStreak: 'Zagraj dziś, aby zacząć serię serwera.',
      par: 'wzorzec {par}',
      champions: {
        week: '### 🏆 Mistrzowie zeszłego tygodnia',
        month: '### 🏆 Mistrzowie zeszłego miesiąca',
      },
      provisionalChampions: 'Wyniki wstępne: ostatnie podejścia skończą się {when}.',
      others: 'jeszcze {count, plural, one {# osoba} few {# osoby} many {# osób} other {# osoby}}',
      puzzle: 'Codzienna zagadka z pasjansa. Koniec {when}.',
      deals: 'Codzienny pasjans, te same karty dla wszystkich. Koniec {when}.',
      length: '{game} · {minutes} min',
      yesterday: '**Wczoraj**',
      yesterdaySoFar: '**Wczoraj**, na razie',
      rest: 'I jeszcze {count, plural, one {# wynik} few {# wyniki} many {# wyników} other {# wyniku}}.',
      topFirst: 'Najpierw wierzchnie karty:',
      podium: 'Figury karciane w laurach, po jednej na tytuł.',
      remarks: {
        tempted:
          '🪤 Najbardziej kuszący zły pierwszy ruch: **{move}** ({count, plural, one {# osoba} few {# osoby} many {# osób} other {# osoby}}).',
        won: '{game, select, puzzle {Zagadka rozwiązana w 1. próbie} other {{game}, wygrane}}: {count, number} z {entrants, number}.',
      },
    },
    gathered: {
      heading: '## Wyniki z {date}',
      playing: 'jeszcze gra',
      more: 'I jeszcze {count, number} pod przyciskiem „Ranking”.',
      none: 'Brak zaliczonych wyników.',
      open: 'Ta wiadomość sama się aktualizuje. Podejścia kończą się {when}.',
      final: 'Wyniki końcowe.',
      chart: '{name}, osoby według wyniku: {bars}.',
      bar: '{label} ({count, number})',
    },
    notify: {
      given:
        '🔔 Masz teraz rolę {role}, więc post dnia będzie cię oznaczać. Kliknij ponownie, aby zrezygnować.',
      taken: '🔕 Nie masz już roli {role}, więc post dnia nie będzie cię oznaczać.',
      off: 'Na tym serwerze ten przycisk jest wyłączony.',
      failed: 'Nie mogę nadać ani odebrać tej roli. Administrator znajdzie przyczynę w `/daily-setup`.',
    },
    archive: {
      none: 'Nie ma wcześniejszych dni. Dzień, który ktoś otworzył, przechowuję przez {days, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}.',
      about: 'Otwórz dzień, a znajdziesz powtórki, swoją analizę i trening.',
      menu: 'Wybierz dzień',
    },
    card: {
      won: '👑 wygrana w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}, {side, select, under {o {gap} mniej niż wzorzec} over {o {gap} więcej niż wzorzec} other {tyle co wzorzec}}',
    },
    buttons: {
      play: '{game, select, puzzle {Rozwiąż zagadkę} other {Graj: {game}}}',
      playTodays: '{game, select, puzzle {Rozwiąż zagadkę dnia} other {Graj: {game} dnia}}',
      otherGame: '{game, select, puzzle {Zagadka} other {{game}}} dnia',
      continue: 'Graj dalej',
      open: 'Otwórz',
      practice: 'Trening',
      archive: 'Poprzednie dni',
      notify: 'Powiadamiaj',
    },
    share: {
      button: 'Udostępnij',
      same: 'Zagraj w to samo',
      already: 'Ten wynik już udostępniono.',
      keptPrivate: 'Ten serwer nie pokazuje tego na kanałach, więc widzisz to tylko ty.',
      gone: 'Ta zagadka nie jest już przechowywana.',
      helped: 'Z pomocą.',
      figure: '{label}: {value}',
      solved: 'rozwiązana w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}',
    },
  },
  dailyPuzzle: {
    name: 'Zagadka',
    try: 'Próba {at} z {tries}. Bez porad i cofania. Koniec {when}.',
    solved: '🧩 **Rozwiązana** w {at}. próbie z {tries}!',
    unsolved: 'Tym razem **się nie udało**.',
    solutionOpens: 'Rozwiązanie pojawi się {when}.',
    notAllowed:
      'W zagadce dnia masz {tries, plural, one {# próbę} few {# próby} many {# prób} other {# próby}}: bez dobierania, porad i cofania.',
    result: {
      solved: 'rozwiązanie w {at}. próbie',
      unsolved: 'bez rozwiązania',
      firstTry: 'rozwiązanie w 1. próbie',
    },
    totals:
      '{solved, plural, =0 {brak rozwiązanych} other {rozwiązane: # ({tries, plural, one {# próba} few {# próby} many {# prób} other {# próby}})}}',
    dayRanking: 'Decyduje rozwiązanie, potem mniejsza liczba prób. Przy remisie miejsce jest wspólne.',
    periodRanking: 'Decyduje liczba rozwiązanych zagadek, potem mniejsza liczba prób.',
    stats: '**Zagadki dnia:** rozegrane {played} · rozwiązane {solved}',
    rule: 'Bazy rosną w kolorze. Stosy maleją w dowolnym kolorze, po jednej karcie.',
  },
  race: {
    command: 'Otwórz turniej: jedno tajne rozdanie, każdy ma jedno podejście',
    options: {
      minutes: 'Ile potrwa, od 5 do 1440 minut. Zwykle 30',
      starts: 'Teraz lub w ciągu tygodnia: wpisz 20:00 i wybierz dzień',
      weekly: 'Dla administratorów: powtarzaj co tydzień o tej samej porze',
    },
    heading: '## 🏁 Turniej {game}',
    title: '**Turniej {game}**',
    phases: {
      waiting:
        'Zacznie się {when} ({time}) i potrwa {minutes, plural, one {# minutę} few {# minuty} many {# minut} other {# minuty}}.',
      running: '**Turniej trwa.** Koniec {when}.',
      over: '**Turniej zakończony.**',
      par: 'Wzorzec: {par, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}.',
      cancelled: '**Turniej odwołany.**',
    },
    about:
      'Wspólne rozdanie, które da się wygrać. Każdy ma jedno podejście przy prywatnym stole. Szybkość się nie liczy.',
    racers: '{count, plural, one {# osoba} few {# osoby} many {# osób} other {# osoby}}',
    finishers: 'na mecie: {count, number}',
    nobodyYet: 'Nikt jeszcze nie dołączył.',
    allFinished: 'Wszyscy skończyli. Organizator może zakończyć turniej pod przyciskiem „Ranking”.',
    finished: 'na mecie',
    noMove: 'bez ruchu',
    more: 'I jeszcze {count, number} pod przyciskiem „Ranking”.',
    joined: 'Jesteś na liście. Turniej zacznie się {when}: kliknij wtedy „Graj” lub „Dołącz”.',
    joinedForPing: 'Jesteś na liście. Turniej zacznie się {when}, a ja dam ci tu znać.',
    started: '## 🏁 Turniej {game} wystartował',
    podium: {
      heading: '## 🏆 Turniej {game}: podium',
      picture: 'Podium z najlepszymi wynikami.',
      moves: 'ruchy: {count, number}',
    },
    weekly: {
      repeats: '🔁 Powtarza się co tydzień.',
      lapsed:
        'Nikt nie przyszedł {times, plural, one {# raz} few {# razy} many {# razy} other {# razu}} z rzędu, więc turniej już się nie powtórzy.',
      cancels: 'Nie będzie też więcej powtarzany.',
      cannotPost:
        'Aby powtarzać turniej, potrzebuję tu uprawnień „Wyświetlanie kanału” i „Wysyłanie wiadomości”.',
      menu: 'Powtarzanie',
      off: 'Nie powtarzaj',
      on: 'Powtarzaj co tydzień',
      about:
        'Aż go zatrzymasz albo nikt nie przyjdzie {times, plural, one {# raz} few {# razy} many {# razy} other {# razu}} z rzędu',
    },
    timeIsUp: '**Turniej się skończył**, liczy się dotychczasowy wynik.',
    watch: 'Obejrzyj powtórkę…',
    whose: 'gra {name}',
    rematchIsOpen: 'Rewanż jest już otwarty.',
    stops: {
      end: {
        button: 'Zakończ',
        asks: '**Zakończyć turniej teraz?** Wszyscy skończyli. Nikt więcej nie będzie mógł dołączyć.',
        yes: 'Tak, zakończ',
      },
      cancel: {
        button: 'Odwołaj turniej',
        asks: '**Odwołać turniej?** Wszystkie podejścia zostaną przerwane i nie będzie podium.',
        yes: 'Tak, odwołaj',
      },
    },
    refusals: {
      off: 'Administrator wyłączył turnieje na tym serwerze.',
      serverLimit:
        'Serwer może mieć naraz {most, plural, one {# otwarty turniej} few {# otwarte turnieje} many {# otwartych turniejów} other {# otwartego turnieju}}. Najpierw trzeba zakończyć lub odwołać te:',
      playerLimit:
        'Możesz tu mieć naraz {most, plural, one {# otwarty turniej} few {# otwarte turnieje} many {# otwartych turniejów} other {# otwartego turnieju}}. Najpierw trzeba zakończyć lub odwołać te:',
      noDeal: 'Nie udało się przygotować rozdania. Spróbuj jeszcze raz.',
      gone: 'Tego turnieju już nie przechowuję.',
      over: 'Ten turniej już się skończył.',
      spent: 'Podejście w tym turnieju zostało wykorzystane przed usunięciem twoich danych.',
      notNow: 'Teraz już się nie da: turniej jest na innym etapie.',
      notAllowed: 'Turniej to jedno podejście: bez porad, zaczynania od nowa i przycisku „Da się wygrać?”.',
      elsewhere: 'Ten turniej jest na innym kanale.',
      wrongClock: 'Mój zegar źle chodzi, więc nie mogę otworzyć turnieju. Właściciel bota musi go ustawić.',
    },
    starts: {
      read: 'Tak rozumiem {typed}. Sprawdź i otwórz turniej.',
      unread: 'Nie w pełni rozumiem {typed}. Wybierz dzień i godzinę, a potem otwórz turniej.',
      past: 'Ten termin już minął. Wybierz inny.',
      tooFar: 'Turniej musi się zacząć w ciągu tygodnia. Wybierz inny termin.',
      chosen:
        'Start według twojego zegara: **{time}** ({when}). Potrwa {minutes, plural, one {# minutę} few {# minuty} many {# minut} other {# minuty}}.',
      zone: 'Menu pokazują czas w {zone}, strefie czasowej tego serwera.',
      hour: 'Godzina: {hour}',
      minute: 'Minuta: {minute}',
      menus: { day: 'Dzień', hour: 'Godzina', minute: 'Minuta' },
      open: 'Otwórz turniej',
      opened: 'Turniej jest otwarty.',
    },
    buttons: {
      join: 'Dołącz',
      play: 'Graj',
      replays: 'Powtórki',
      rematch: 'Rewanż',
      refresh: 'Odśwież',
      no: 'Nie, gramy dalej',
    },
    list: {
      heading: 'Turnieje na tym kanale. „Dołącz” przywraca też twoją grę.',
      another: 'Otwórz kolejny turniej',
      ownElsewhere: 'Twój turniej na innym kanale',
      elsewhere:
        '{count, plural, one {# turniej na innym kanale} few {# turnieje na innych kanałach} many {# turniejów na innych kanałach} other {# turnieju na innych kanałach}}',
    },
  },
  together: {
    option: 'Jeden stół dla tego kanału, przy którym każdy może zagrać',
    notPrivate: 'Podaj `together` albo `private`, nie oba: wspólny stół widzą wszyscy.',
    title: '**{game}** razem, #{deal}',
    by: '**{player}:** {move}',
    anyoneMoves: 'Każdy tu może zagrać.',
    takingTurns: 'Na zmianę albo {seconds} s przerwy.',
    countsForNobody: 'Wspólny stół nie liczy się do niczyich statystyk.',
    won: '👑 **Wspólna wygrana** w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}!',
    gaveUp: '**Stół poddał tę grę.**',
    played: 'Przy stole: {players}.',
    mostHome: '🏅 Najwięcej kart na bazę: {players} ({count}).',
    others: 'jeszcze {count, plural, one {# osoba} few {# osoby} many {# osób} other {# osoby}}',
    beaten: 'Pierwszy był ruch gracza {player}, więc twoje kliknięcie nic nie zmieniło.',
    notYourTurn: 'Przy tym stole gra się na zmianę. Daj zagrać komuś innemu albo graj dalej {when}.',
    alreadyHere: 'Ten kanał ma już stół, więc go przywołuję. „Rozdaj” znajdziesz w „Więcej”.',
    full: 'Serwer ma już maksymalną liczbę wspólnych stołów: {most}. Miejsce zwolni się po końcu gry albo po dobie bez ruchu.',
    refusals: {
      off: 'Ten serwer wyłączył wspólne lub publiczne stoły. Administrator może to zmienić w `/daily-setup`.',
      'no-commands': 'Przy stole grają tylko ci, którzy mogą używać komend na tym kanale.',
      'not-here': 'To twój własny widok stołu. Zagraj na stole na kanale.',
      'not-own-press': 'Przy wspólnym stole możesz cofnąć lub ponowić tylko swój ostatni ruch.',
      'not-opener':
        'To może zrobić osoba, która otworzyła stół lub zarządza serwerem, a po dobie bez ruchu – każdy.',
    },
    buttons: {
      newTable: 'Nowy stół',
      takeTurns: 'Na zmianę',
      freeTurns: 'Bez kolejki',
    },
    whose: 'gra stołu',
  },
  standings: {
    command: 'Zobacz ranking gier dnia na tym serwerze',
    options: { period: 'Które dni się liczą', private: 'Widoczny tylko dla ciebie' },
    periods: {
      today: 'Dziś',
      yesterday: 'Wczoraj',
      week: 'Ten tydzień',
      'last-week': 'Zeszły tydzień',
      month: 'Ten miesiąc',
      'last-month': 'Zeszły miesiąc',
      all: 'Od początku',
    },
    heading: '## {game, select, puzzle {Zagadka} other {{game}}} dnia · {period}',
    periodAndDate: '{period}, {date}',
    totals:
      '{home, plural, one {# karta} few {# karty} many {# kart} other {# karty}} na bazach{wins, plural, =0 {} one { · # wygrana w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}} few { · # wygrane w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}} many { · # wygranych w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}} other { · # wygranej w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}}}',
    nobodyPlayed: 'Nikt nie grał.',
    nobodyYet: 'Nikt jeszcze nie grał. Zacznij swoje podejście: `/daily`.',
    ownPlace: '{player} zajmuje {place}. miejsce na {entrants, number}.',
    noResult: '{player} nie ma tu wyniku.',
    dayRanking:
      'Decyduje liczba kart na bazach, a wśród zwycięzców mniejsza liczba ruchów. Przy remisie miejsce jest wspólne.',
    periodRanking:
      'Decyduje suma kart na bazach, potem liczba wygranych, a na końcu mniejsza liczba ruchów w nich.',
    provisional: 'Miejsca mogą się jeszcze zmienić: ostatnie podejścia skończą się {when}.',
    page: 'Strona {page} z {pages}.',
    periodMenu: 'Okres',
    buttons: { standings: 'Ranking', previous: 'Wstecz', next: 'Dalej', strikes: 'Skreśl wynik' },
    strikes: {
      heading: '## Skreśl wynik: {game, select, puzzle {zagadka} other {{game}}}, {date}',
      none: 'Brak wyników z tego dnia.',
      asks: 'Skreślić wynik gracza {player} ({game, select, puzzle {zagadka} other {{game}}}, {date})? Zniknie ze wszystkich rankingów i ze statystyk tej osoby. Nowego podejścia nie będzie, a wyniku nie da się przywrócić.',
      gone: 'Tego wyniku już nie ma albo jest za stary, by go skreślić.',
      struck: 'Skreślono wynik gracza {player}.',
      strike: 'Skreśl',
      yes: 'Tak, skreśl',
      no: 'Nie',
      dayBefore: 'Dzień wcześniej',
      dayAfter: 'Dzień później',
    },
    tied: '{result}, jak jeszcze {count, plural, one {# osoba} few {# osoby} many {# osób} other {# osoby}}',
    top: 'najlepsze {share, number, percent}',
  },
  setup: {
    command: 'Ustaw post dnia, strefę czasową i stoły na tym serwerze',
    options: {
      channel: 'Gdzie ma się pojawiać post dnia',
      timezone: 'Miasto, kraj lub strefa, na przykład Europe/Warsaw',
      hour: 'Godzina, o której zaczyna się nowy dzień, od 0 do 23',
      role: 'Rola oznaczana w poście dnia',
      champions: 'Rola przechodnia dla mistrzów tygodnia',
      language: 'Język postów, rankingów i turniejów',
    },
    followDiscord: 'Język serwera w Discordzie',
    language: 'Język postów: {language}.',
    heading: '### Ustawienia gier dnia',
    calendar: 'Nowy dzień zaczyna się o **{time}** w strefie {zone}.',
    missed: {
      'channel-gone': 'Post z {date} się nie ukazał: kanał został usunięty.',
      'no-permission': 'Post z {date} się nie ukazał: zabrakło mi uprawnień na kanale. Próbuję raz dziennie.',
      blocked: 'Post z {date} się nie ukazał: zablokował go AutoMod. Próbuję raz dziennie.',
      'not-confirmed':
        'Post z {date} się nie ukazał: Discord go nie potwierdził, a nie ryzykuję wysłania dwa razy.',
    },
    channelGone: 'Tego kanału już nie ma.',
    roleGone: 'Roli do oznaczania już nie ma.',
    lacks: 'Na {channel} brakuje mi uprawnień: {permissions}.',
    permissions: {
      view: 'Wyświetlanie kanału',
      send: 'Wysyłanie wiadomości',
      mention:
        'Zamieszczanie wzmianek `@everyone`, `@here` oraz wszystkich ról (albo zezwól na wzmianki o tej roli)',
      attach: 'Załączanie plików (do obrazków)',
    },
    switches: {
      dailyPost: {
        label: 'Post dnia',
        on: '✅ Post dnia: włączony',
        off: '⬜ Post dnia: wyłączony',
        about: 'Dzisiejsze gry i wczorajsze wyniki, przy zmianie dnia.',
      },
      publicBoards: {
        label: 'Publiczne stoły',
        on: '✅ Publiczne stoły: włączone',
        off: '⬜ Publiczne stoły: wyłączone',
        about: 'Gdy są wyłączone, stół w /czarina i /zerline widzi tylko sam gracz.',
      },
      notifyButton: {
        label: 'Przycisk „Powiadamiaj”',
        on: '✅ Przycisk „Powiadamiaj”: włączony',
        off: '⬜ Przycisk „Powiadamiaj”: wyłączony',
        about: 'Pod postem. Pozwala graczom wziąć lub oddać oznaczaną rolę.',
      },
      races: {
        label: 'Turnieje',
        on: '✅ Turnieje: włączone',
        off: '⬜ Turnieje: wyłączone',
        about: 'Każdy może otworzyć turniej przez /race.',
      },
      sharedTables: {
        label: 'Wspólne stoły',
        on: '✅ Wspólne stoły: włączone',
        off: '⬜ Wspólne stoły: wyłączone',
        about: 'Gra, w którą cały kanał gra razem.',
      },
    },
    postsIn: 'Post dnia trafia na {channel}.',
    nextPost: 'Następny post {when}.',
    postOnItsWay: 'Dzisiejszy post jest w drodze.',
    postNow: 'Wyślij teraz',
    champions: 'Mistrzowie dostają {role}.',
    noChampions: 'Mistrzowie nie dostają roli.',
    noRole: 'Bez roli mistrza',
    roleProblems: {
      gone: 'Roli mistrzów już nie ma.',
      'no-permission':
        'Aby nadawać rolę {role}, potrzebuję uprawnienia **Zarządzanie rolami**. Włącz je: Ustawienia serwera → Role.',
      'too-high': 'Aby nadawać rolę {role}, muszę mieć własną rolę wyżej od niej: Ustawienia serwera → Role.',
      powerful: 'Nie nadam roli {role}: ma uprawnienia moderatora. Wybierz rolę bez nich.',
      reserved: 'Discord nikomu nie pozwala nadawać ani odbierać roli {role}. Wybierz inną.',
      shared: 'Rolę {role} każdy może wziąć przyciskiem „Powiadamiaj”, więc mistrzowie potrzebują innej.',
      refused:
        'Discord odrzucił ostatnie przekazanie roli mistrzów, więc próbuję ponownie. Jeśli serwer wymaga weryfikacji dwuetapowej, musi ją mieć też mój właściciel.',
      loud: 'Nie nadam roli {role}: może oznaczać wszystkich. Wybierz inną.',
      'not-yours':
        'Abym nadawał rolę {role}, potrzebujesz uprawnienia **Zarządzanie rolami** i wyższej roli.',
    },
    needsPingRole: 'Przycisk „Powiadamiaj” potrzebuje roli.',
    striking: 'Wynik skreślisz przez `/leaderboard private:True`.',
    nothingChanged: 'Nic się nie zmieniło.',
    pings: 'Post oznacza {role}.',
    pingsNobody: 'Post nikogo nie oznacza.',
    switchesElsewhere: 'Przełączniki pokaże `/daily-setup`.',
    noPing: 'Nie oznaczaj',
    unclearZone:
      '{typed} nie wskazuje jednej strefy czasowej, więc na razie nic się nie zmieniło. Wybierz ją z listy albo podaj najbliższe duże miasto.',
    unknownZone:
      'Nie znam strefy czasowej {typed}, więc jeszcze nic się nie zmieniło. Wybierz strefę według tego, która jest tam teraz godzina. Jeśli brakuje twojej, podaj w `timezone` godzinę ze swojego zegara, np. `14:05`.',
    zoneMenu: 'Czy chodzi o…',
    unknownChannel: 'Nie widzę takiego kanału tekstowego na tym serwerze, więc nic się nie zmieniło.',
    notRun:
      'Na tym serwerze nie ma {game, select, puzzle {zagadki dnia} other {gry dnia {game}}}. Oto, co jest dzisiaj.',
    noChannel: '**Wybierz kanał** na post dnia.',
    postOff: 'Post dnia jest **wyłączony**; włączysz go w „Więcej”.',
    pingsAndOffers: '„Powiadamiaj” daje rolę {role}, którą oznacza post.',
    results: {
      gathered: {
        label: 'Wyniki: jedna wiadomość dziennie',
        description: 'Aktualizowana na kanale posta. Bez kanału: karty wyników.',
      },
      cards: {
        label: 'Wyniki: osobne karty',
        description: 'Wynik bez spoilerów tam, gdzie gracz kończy.',
      },
      none: {
        label: 'Wyniki: bez publikacji',
        description: 'Nadal widać je w rankingu i w poście dnia.',
      },
    },
    menus: {
      channel: 'Kanał na post dnia',
      dailies: 'Gry dnia na tym serwerze',
      results: 'Jak pokazywać wyniki',
      role: 'Albo wybierz rolę do oznaczania',
      championsRole: 'Albo wybierz rolę dla mistrzów',
      switches: 'Wybierz, co włączyć',
      zone: 'Strefa: która jest godzina?',
    },
    otherZones: 'W `/daily-setup timezone:` podasz dowolne miasto.',
    newRole: 'Nowa rola',
    preview: 'Podgląd',
    more: 'Więcej',
    back: 'Wróć',
    confirm: 'Potwierdź',
    previewNote: 'Podgląd dzisiejszego posta. Nikogo nie powiadamia.',
    unchecked: 'Nowa rola nie ma uprawnień. Nie widzę, co inne mogą na ukrytych przede mną kanałach.',
    unconfirmed:
      'Nikomu nie nadam {roles}, dopóki nie potwierdzi tego ktoś z uprawnieniem „Zarządzanie rolami” i wyższą rolą.',
    creating: {
      notYours: 'Abym utworzył rolę, potrzebujesz uprawnienia **Zarządzanie rolami**.',
      noPermission:
        'Do utworzenia roli potrzebuję uprawnienia **Zarządzanie rolami**. Włącz je mojej roli: Ustawienia serwera → Role.',
      refused:
        'Discord nie pozwolił utworzyć roli. Serwer może mieć ich za dużo albo wymagać od mojego właściciela weryfikacji dwuetapowej.',
    },
    roleNames: {
      role: 'Pasjans dnia',
      championsRole: 'Mistrz pasjansa',
    },
    hello: {
      heading: '### Cześć! Jestem Patience.',
      about:
        'Ze mną układasz pasjanse prosto na czacie, a cały serwer co dzień dostaje nowe wyzwanie. Spróbuj dzisiejszego albo ustaw dla niego kanał.',
      commands: 'Graj, kiedy chcesz: {commands}.',
      play: 'Graj',
      setUp: 'Skonfiguruj',
    },
  },
  settings: {
    command: 'Ustaw wygląd i działanie swoich gier',
    heading: '## Twoje ustawienia',
    applies: 'Zmiany działają od następnego kliknięcia, na każdym serwerze.',
    autoplay: {
      option: 'Odkładaj karty na bazę, gdy to bezpieczne',
      state:
        '**Automat: {value, select, true {włączony} other {wyłączony}}.** Odkłada kartę na bazę, gdy to na pewno nie zaszkodzi, i kończy wygraną grę.',
      buttons: { true: 'Włącz', false: 'Wyłącz' },
    },
    eager: {
      option: 'Automat odkłada na bazę wszystko, co się da; to może kosztować wygraną',
      state:
        '**Tryb zachłanny: {value, select, true {włączony} other {wyłączony}}.** Włączony automat odkłada wtedy wszystko, co się da, poza kartą zabraną z bazy. To może kosztować wygraną.',
      buttons: { true: 'Zachłanny', false: 'Ostrożny' },
      tip: 'Mniej kliknięć: `/settings eager`.',
      accepted: 'Tryb zachłanny działa od następnego kliknięcia. Wyłączysz go przez `/settings eager`.',
    },
    shortcuts: {
      option: 'Proponuj kilka ruchów jednym kliknięciem',
      state:
        '**Skróty: {value, select, true {włączone} other {wyłączone}}.** „Na bazę”, sekwensy i cele w menu robią kilka ruchów jednym kliknięciem.',
      buttons: { true: 'Pokazuj', false: 'Ukryj' },
    },
    nudges: {
      option: 'Dawaj znać, gdy jest lepszy ruch niż dobieranie',
      state:
        '**Sygnały: {value, select, easy {w łatwych rozdaniach} always {zawsze} other {nigdy}}.** Dam znać, gdy dobranie karty dużo by kosztowało. Nigdy w grze rankingowej.',
      buttons: { easy: 'W łatwych', always: 'Zawsze', never: 'Nigdy' },
    },
    private: {
      option: 'Stoły i statystyki widoczne tylko dla ciebie',
      state:
        '**Stoły: {value, select, true {prywatne} other {publiczne}}.** Tryb prywatny ukrywa też twoje `/stats` i karty wyników. W rankingu zostajesz.',
      buttons: { false: 'Publiczne', true: 'Prywatne' },
    },
    deck: {
      option: 'Barwy kart',
      state: '**Karty: {value, select, classic {zwykłe} fourColour {czterobarwne} other {kontrastowe}}.**',
      buttons: { classic: 'Zwykłe', 'four-colour': '4 barwy', 'high-contrast': 'Kontrast' },
      choices: { classic: 'Zwykłe', 'four-colour': 'Czterobarwne', 'high-contrast': 'Kontrastowe' },
    },
    board: {
      option: 'Pokazuj stół jako obraz lub tekst',
      state: '**Stół: {value, select, text {tekst} other {obraz}}.** Tekst nadaje się do czytnika ekranu.',
      buttons: { picture: 'Obraz', text: 'Tekst' },
      choices: { picture: 'Obraz', text: 'Tekst, do czytników ekranu' },
    },
    language: {
      option: 'Język, w którym do ciebie mówię',
      state: '**Język: {language}.**',
      auto: 'Jak w Discordzie',
    },
  },
  stats: {
    command: 'Zobacz statystyki gracza',
    options: { player: 'Czyje statystyki; domyślnie twoje' },
    heading: '**Statystyki:** {player}',
    casual: {
      none: '**Gry:** na razie brak',
      totals: '**Gry:** rozegrane {played} · wygrane {won} · bez pomocy {unassisted}',
      streak:
        'Seria: {current, plural, one {# wygrana} few {# wygrane} many {# wygranych} other {# wygranej}} · rekord: {best}',
    },
    daily: {
      none: '**Gry dnia:** na razie brak',
      totals: '**Gry dnia:** rozegrane {played} · wygrane {won} · bez pomocy {unassisted}',
      streak:
        'Seria: {current, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}} · rekord: {best}',
    },
    streak:
      '🔥 Seria gier dnia: **{current, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}** · rekord: {best}',
    milestones: '🏅 Zdobyte progi serii: {days} dni',
    nextMilestone:
      'Następny próg serii: {days, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}',
    titles: {
      week: '🏆 Mistrzostwo tygodnia **×{count}**',
      month: '🏆 Mistrzostwo miesiąca **×{count}**',
      latest: 'Ostatnio: {game}, {first} – {last}',
    },
    fewestMoves: 'najmniej ruchów: {moves}',
    accuracy: 'Dokładność ostatnich gier **{mean}**',
    recent: 'Ostatnie gry dnia: {results}.',
    noneRecent: 'Ostatnie gry dnia: brak.',
    keptPrivate: 'Statystyki są ukryte: {player} gra prywatnie.',
  },
  privacy: {
    command: 'Zobacz, co o tobie przechowuję, pobierz to lub usuń',
    policy: `## Co przechowuje Patience
Wszystko jest zapisane pod twoim ID użytkownika Discorda. Wiadomości nie przechowuję.
- **Gry:** rozdanie, twoje ruchy i wyświetlana nazwa, przez {idleGame, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}} od ostatniego kliknięcia albo {finishedGame, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}} od końca gry. Analiza i dokładność, najwyżej przez {review, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}. Miejsce twojego ostatniego publicznego stołu i ostatnio udostępniony wynik.
- **Ustawienia, statystyki i numery rozegranych rozdań:** dopóki ich nie usuniesz.
- **Zagadki:** twoja ocena i jej historia, najlepszy maraton, ostatnie zagadki i kilka końcówek z przeanalizowanych gier, które wracają jako zagadki. Dopóki ich nie usuniesz.
- **Gry i zagadki dnia:** twoje ruchy przez {daily, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}. Wyniki, miejsca w rankingu, tytuły, nadana przeze mnie rola mistrzów i twoja wyświetlana nazwa na serwerze – dopóki ich nie usuniesz albo przez {removedServer, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}} od mojego odejścia z serwera.
- **Turnieje:** te, które otwierasz lub do których dołączasz, z twoimi ruchami, wynikiem i wyświetlaną nazwą, najwyżej przez {daily, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}.
- **Wspólne stoły:** te, które otwierasz lub przy których grasz, z twoimi ruchami i nazwą, przez {sharedTable} dni od rozdania. Po usunięciu ruchy zostają bez nazwy.
- **Pojedynki:** kto kogo wyzwał, dopóki jedna ze stron tego nie usunie, oraz kopia twojej nazwy i wyniku w grze rywala.
- **Nazwy:** jeśli ktoś ma taką samą wyświetlaną nazwę, przechowuję i pokazuję obok niej twoją nazwę użytkownika.

Twoje \`/stats\` może zobaczyć każdy, o ile nie włączysz \`private\`, a ranking serwera – jego członkowie. Po ostatniej godzinie gry dnia mogą oni obejrzeć powtórkę gry zwycięzcy, a po turnieju – każdego uczestnika. W pojedynku obie strony mogą obejrzeć obie gry, gdy te się skończą.
-# Usunięcie danych kasuje to wszystko.`,
    marker:
      'Jeśli masz dziś rozpoczętą grę dnia, do końca jej ostatniej godziny zostaje jeden znacznik (twoje ID, serwer, gra i data), aby nikt nie dostał drugiego podejścia. Taki sam zostaje do końca trwającego turnieju.',
    asks: '**Usunąć wszystkie twoje dane?** Gry, ustawienia, statystyki oraz twoja nazwa, tytuły i miejsca w rankingach wszystkich serwerów znikną na zawsze.',
    deleted: '**Twoje dane zostały usunięte.** Wysłane już wiadomości zostają na Discordzie.',
    exported: 'To wszystko, co o tobie przechowuję.',
    tooLarge:
      'Nawet po kompresji twoich danych jest więcej, niż Discord pozwala mi wysłać. Poproś o nie właściciela bota.',
    withheld: 'Ukryte do {time}, dopóki rozdanie jest otwarte.',
    solutionWithheld: 'Ukryte, dopóki nie rozwiążesz zagadki albo nie poprosisz o rozwiązanie.',
    tooOften: 'Twoje dane zostały właśnie wyeksportowane kilka razy. Kolejny eksport będzie możliwy {when}.',
    buttons: {
      export: 'Pobierz moje dane',
      ask: 'Usuń moje dane',
      erase: 'Tak, usuń wszystko',
      show: 'Nie, zostaw',
    },
  },
};
