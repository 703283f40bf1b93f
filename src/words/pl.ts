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
      '**Przyciski** pokazują wierzchnie karty i to, co zrobi kliknięcie: ↑ na bazę, →3 na stos 3, {reserve, plural, =0 {} other {↓ do rezerwy, }}… wybór miejsca.',
    spokenControls: '**Przyciski** podają wierzchnie karty i to, co zrobi kliknięcie.',
    helpers: `Menu zaczyna się od skrótów, czyli kilku ruchów naraz, a dalej ma wszystkie dozwolone ruchy. **„Na bazę”** odkłada wszystko, co się da. **„Przewiń”** dobiera, aż trafi na kartę, którą da się zagrać; na inne karty nie patrzy. Karty niepotrzebne już na stole same idą na bazę, chyba że wyłączysz automat.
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
    notYours: 'Tu gra {player} i nikt inny nie może robić ruchów.',
    ahead:
      'To kliknięcie nie pasuje do zapisanej gry, więc nic się nie zmieniło. Stół pokazuje zapisany stan.',
    needsServer:
      'Gry dnia i turnieje odbywają się na serwerze, więc trzeba dodać do niego Patience. {commands} działają wszędzie.',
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
    legendWithReserve: '↑ baza · → stos · ↓ rezerwa · … wybór',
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
      allHome: '{count, plural, =0 {Wszystko na bazę} other {Wszystko na bazę (#)}}',
      follow: 'Wykonaj',
      dailyTerms: 'Bez porad. Ruch z dopiskiem „ryzyko” odkrywa kartę i nie da się go cofnąć.',
    },
    buttons: {
      pile: 'Stos {pile}',
      waste: 'Dobrane',
      reserve: 'Rez.',
      draw: 'Dobierz',
      skip: 'Przewiń',
      finish: 'Dokończ',
      undo: 'Cofnij',
      redo: 'Ponów',
      redoAll: 'Do końca',
      allHome: '{count, plural, =0 {Na bazę} other {Na bazę (#)}}',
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
        button: 'Od nowa',
        asks: '**Zacząć to rozdanie od nowa?** „Ponów” przywróci twoje ruchy.',
        yes: 'Tak, od nowa',
      },
      'next-try': {
        button: 'Od nowa',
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
      level: 'Trudność nowego rozdania',
      private: 'Stół widoczny tylko dla ciebie',
    },
    levelChoices: {
      easy: 'Łatwe: wystarczy prosta gra',
      medium: 'Średnie: trzeba pomyśleć',
      hard: 'Trudne: da się wygrać, ale same porady nie wystarczą',
      random: 'Losowe: może nie wyjść',
    },
    dealAndLevel: 'Podaj `deal` albo `level`, nie oba naraz: numer sam ustala karty.',
    title: '**{game}** nr {deal}',
    practiceTitle: '**{game}**, trening, {date}',
    won: '👑 **Wygrana** w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}!',
    wonUnassisted:
      '👑 **Wygrana** w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}, bez pomocy!',
    levels: {
      easy: 'Łatwe rozdanie: wystarczy prosta gra.',
      medium: 'Średnie rozdanie: trzeba pomyśleć.',
      hard: 'Trudne: wyjdzie, ale porady to za mało.',
    },
    practice: 'Trening bez rankingu: da się wygrać.',
    unchecked: 'Niesprawdzone rozdanie: może nie wyjść.',
    noneReady: {
      easy: 'Łatwego nie było pod ręką.',
      medium: 'Średniego nie było pod ręką.',
      hard: 'Trudnego nie było pod ręką.',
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
    },
    thinking: {
      hint: '⏳ Szukam ruchu…',
      winnable: '⏳ Szukam wygranej. Możesz grać dalej.',
      review: '⏳ Analizuję grę…',
    },
    review: {
      meaning:
        'Szansę szacuję dla wszystkich możliwych układów zakrytych kart, więc bywa niska, nawet gdy rozdanie da się wygrać. Małe spadki niewiele znaczą.',
      start:
        'Przy takim początku dobry gracz, nie widząc talii, wygrywa {chance, plural, one {# grę} few {# gry} many {# gier} other {# gry}} na 100.',
      luckiest: 'Najszczęśliwsza karta podniosła szansę z {from}% do {to}%.',
      unluckiest: 'Najbardziej pechowa karta obniżyła szansę z {from}% do {to}%.',
      dip: 'Jedna z twoich decyzji mogła obniżyć szansę z {from}% do {to}%.',
      steady: 'Żadna z twoich decyzji nie obniżyła wyraźnie szansy.',
      mistakes:
        '**{count, plural, one {# raz} few {# razy} many {# razy} other {# raza}} można było zagrać lepiej.**',
      cleanWin: '**Dobra gra:** nie widzę żadnego błędu.',
      cardsToBlame: '**Zawiniły karty:** nie widzę żadnego błędu.',
      nothingProven: '**Chyba zawiniły karty:** żadnego ruchu nie da się na pewno uznać za błąd.',
      winSlipped:
        '**Tę grę dało się wygrać**, gdy wszystkie karty były już znane. Nie umiem dowieść, który ruch to zaprzepaścił.',
      leftEarly: '**Nie widzę żadnego błędu.** W chwili przerwania gry szansa wynosiła jeszcze {chance}%.',
      unwinnable: '**Zawiniły karty.** Po fakcie wiadomo, że tego rozdania nie dało się wygrać.',
      swing:
        '{by, select, cards {Po karcie odkrytej w ruchu {at}} other {Po twoich decyzjach do ruchu {at}}} szansa zmieniła się z {from}% na {to}%.',
      end: 'Po ruchu {moves} wynosiła {chance}%.',
      mistake:
        '**Błąd {number}, w ruchu {move}**, kosztował około {points, plural, one {# wygranej} few {# wygranych} many {# wygranych} other {# wygranej}} na 100.',
      provenMistake: '**Błąd {number}, w ruchu {move}**, zaprzepaścił możliwą wygraną.',
      lostHere: '**Po fakcie** widać, że o przegranej przesądził ruch {move}.',
      stillWinnable: 'W ostatnim układzie **wciąż dało się wygrać**.',
      stillWinnableInHindsight: '**Po fakcie** widać, że w ostatnim układzie wciąż dało się wygrać.',
      played: 'Twój ruch: {move}.',
      better: 'Lepiej: **{move}.** {reason}',
      evidence: {
        'play-outs': 'Oba ruchy rozegrano do końca na tych samych układach zakrytych kart.',
        search: 'Talia była już pusta, więc dało się to udowodnić.',
        'lost-here': 'Dowód wymagał zajrzenia do talii, dla ciebie zakrytej. To nie był błąd.',
        'still-winnable': 'Dowodzi tego sprawdzenie wariantów w otwarte karty.',
      },
      buttons: {
        graph: 'Wykres',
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
    },
    progress: 'Ruch {at} z {length} · {home}/{cards} na bazach',
    theDeal: 'Początek gry.',
    jump: 'Przejdź do…',
    stop: '{moves, plural, =0 {Początek} other {Ruch {moves}}}',
    theEnd: 'Koniec, ruch {moves}',
    practiceIsUnranked: 'Dalsza gra to trening i nie liczy się do statystyk.',
    retrying: 'Jeszcze raz od {moves, plural, =0 {początku} other {ruchu {moves}}}.',
    tryingAgain: 'Układ przed ruchem {move}; lepszy ruch jest zaznaczony.',
    practising: 'Trening od {moves, plural, =0 {początku} other {ruchu {moves}}}.',
    refusals: {
      unfinished: 'Powtórka jest dostępna po zakończeniu gry, a w pojedynku – obu gier.',
      'not-yours': 'Tę powtórkę widzi tylko sam gracz, a po zakończeniu obu gier także jego rywal.',
      'no-winner': 'Z tego dnia nie ma gry zwycięzcy.',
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
    },
  },

  puzzle: {
    command: 'Zagadka na minutę: doprowadź jedną kartę na bazę w kilku ruchach',
    options: { level: 'Od 1 (najłatwiejszy) do 5; domyślnie twój poziom' },
    title: '**Zagadka {game}**, poziom {level}',
    goal: '**Cel: {card} na bazę w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}.**',
    left: '**Cel: {card} na bazę.** {moves, plural, one {Został # ruch} few {Zostały # ruchy} many {Zostało # ruchów} other {Zostało # ruchu}}.',
    backAtStart: 'Znów od początku.',
    failed: '**Koniec ruchów**, a {card} nie jest na bazie.',
    solved:
      '🧩 **Rozwiązana** w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}!',
    solvedUnaided:
      '🧩 **Rozwiązana** w {moves, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}, bez pomocy!',
    terms: 'Bez dobierania. Każdy ruch jest w menu.',
    record: 'Twój poziom: {level} z {levels}. Rozwiązane bez pomocy: {count}.',
    noHint: 'Stąd nie starczy już ruchów. Cofnij albo zacznij od nowa.',
    notAllowed: 'W zagadce nie ma dobierania, skrótów ani przycisku „Da się wygrać?”.',
    noneReady: 'Nie udało się przygotować zagadki. Spróbuj jeszcze raz.',
    solution: 'Rozwiązanie: ruch {at} z {length}',
    statsHeading: '### Zagadki',
    stats: 'Rozwiązane bez pomocy: {unaided} · poziom {level} z {levels}',
    buttons: {
      own: 'Rozwiąż zagadkę',
      again: 'Jeszcze raz',
      show: 'Pokaż jak',
      next: 'Nowa zagadka',
    },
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
    spent: 'Dzisiejsze podejście zostało wykorzystane przed usunięciem twoich danych. Nowe rozdanie {when}.',
    closed: 'Rozdania z {date} są już zamknięte. Dzisiejsze pokaże `/daily`.',
    noAttempt:
      'Nie masz podejścia do tej gry: **{game, select, puzzle {zagadka} other {{game}}} dnia** ({date}).',
    heading: '## Gry dnia, {date}',
    yesterdays: '{game, select, puzzle {Wczorajsza zagadka} other {Wczorajsza {game}}}',
    players: '{count, plural, one {# osoba} few {# osoby} many {# osób} other {# osoby}}',
    panel: {
      about:
        'Jedna zagadka i te same rozdania dla całego serwera. Każde da się wygrać, ale masz jedno podejście. Nowe {when}.',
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
      newDeals: 'Jest nowa zagadka i są nowe rozdania! Do każdego masz jedno podejście. Koniec {when}.',
      streak: '🔥 Seria serwera: **{days, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}**',
      noStreak: 'Zagraj dziś, aby zacząć serię serwera.',
      par: 'wzorzec {par}',
      provisional: 'Wczorajsze podejścia mają jeszcze godzinę, więc miejsca mogą się zmienić.',
      champions: {
        week: '### 🏆 Mistrzowie zeszłego tygodnia',
        month: '### 🏆 Mistrzowie zeszłego miesiąca',
      },
      provisionalChampions: 'Wyniki wstępne: ostatnie podejścia skończą się {when}.',
      others: 'jeszcze {count, plural, one {# osoba} few {# osoby} many {# osób} other {# osoby}}',
    },
    gathered: {
      heading: '## Wyniki z {date}',
      playing: 'jeszcze gra',
      more: 'I jeszcze {count, number} pod przyciskiem „Ranking”.',
      none: 'Brak zaliczonych wyników.',
      open: 'Ta wiadomość sama się aktualizuje. Podejścia kończą się {when}.',
      final: 'Wyniki końcowe.',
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
  },

  dailyPuzzle: {
    name: 'Zagadka',
    try: 'Próba {at} z {tries}. Bez porad i cofania. Koniec {when}.',
    solved: '🧩 **Rozwiązana** w {at}. próbie z {tries}!',
    unsolved: 'Tym razem **się nie udało**.',
    solutionOpens: 'Rozwiązanie pojawi się {when}.',
    notAllowed:
      'W zagadce dnia masz {tries, plural, one {# próbę} few {# próby} many {# prób} other {# próby}}: bez dobierania, porad i cofania.',
    result: { solved: 'rozwiązanie w {at}. próbie', unsolved: 'bez rozwiązania' },
    totals:
      '{solved, plural, =0 {brak rozwiązanych} other {rozwiązane: # ({tries, plural, one {# próba} few {# próby} many {# prób} other {# próby}})}}',
    dayRanking: 'Decyduje rozwiązanie, potem mniejsza liczba prób. Przy remisie miejsce jest wspólne.',
    periodRanking: 'Decyduje liczba rozwiązanych zagadek, potem mniejsza liczba prób.',
    stats: '**Zagadki dnia:** rozegrane {played} · rozwiązane {solved}',
  },

  race: {
    command: 'Otwórz turniej: jedno tajne rozdanie, każdy ma jedno podejście',
    options: {
      minutes: 'Ile potrwa, od 5 do 1440 minut. Zwykle 30',
      starts: 'Teraz lub w ciągu tygodnia: 20:00, w piątek o 20:00, za 2 godziny',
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
    },
    starts: {
      unreadable: 'Nie rozumiem terminu {typed}. Spróbuj `20:00`, `w piątek o 20:00` lub `za 2 godziny`.',
      noTime: 'Do {typed} dodaj jeszcze godzinę, na przykład `20:00`.',
      past: 'Termin {typed} już minął w strefie czasowej serwera, {zone}.',
      tooFar: 'Do {typed} jest ponad tydzień, a turniej musi się zacząć w ciągu siedmiu dni.',
      skipped: 'Termin {typed} nie istnieje w strefie {zone}: zegary przestawia się wtedy do przodu.',
      ambiguous: '{typed} można rozumieć różnie: {times}. Wybierz termin z listy w `starts`.',
      repeated:
        'Termin {typed} wypada w strefie {zone} dwa razy, bo cofa się zegary. Wybierz jeden z listy w `starts`.',
    },
    buttons: {
      join: 'Dołącz',
      play: 'Graj',
      replays: 'Powtórki',
      rematch: 'Rewanż',
      refresh: 'Odśwież',
      no: 'Nie, gramy dalej',
    },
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
    heading: '## Ustawienia gier dnia',
    calendar: 'Nowy dzień zaczyna się o **{time}** w strefie {zone}. Rozdania z {date} zamkną się {when}.',
    missed: {
      'channel-gone':
        'Post z {date} się nie ukazał: kanał został usunięty. Wybierz inny: `/daily-setup channel:`.',
      'no-permission': 'Post z {date} się nie ukazał: zabrakło mi uprawnień na kanale. Próbuję raz dziennie.',
      blocked: 'Post z {date} się nie ukazał: zablokował go AutoMod. Próbuję raz dziennie.',
      'not-confirmed':
        'Post z {date} się nie ukazał: Discord go nie potwierdził, a nie ryzykuję wysłania dwa razy.',
    },
    channelGone: 'Tego kanału już nie ma. Wybierz inny: `/daily-setup channel:`.',
    roleGone: 'Roli do oznaczania już nie ma.',
    lacks: 'Na {channel} brakuje mi uprawnień: {permissions}.',
    permissions: {
      view: 'Wyświetlanie kanału',
      send: 'Wysyłanie wiadomości',
      mention:
        'Zamieszczanie wzmianek `@everyone`, `@here` oraz wszystkich ról (albo zezwól na wzmianki o tej roli)',
    },
    switches: {
      dailyPost: {
        on: '**Post dnia: włączony**',
        off: '**Post dnia: wyłączony**',
        about: 'Potrzebuje kanału: `/daily-setup channel:`',
      },
      resultCards: {
        on: '**Karty wyników: włączone**',
        off: '**Karty wyników: wyłączone**',
        about: 'Wynik bez spoilerów, wysyłany tam, gdzie gracz kończy grę dnia.',
      },
      gatherResults: {
        on: '**Wyniki zbiorcze: włączone**',
        off: '**Wyniki zbiorcze: wyłączone**',
        about:
          'Wyniki dnia trafiają do jednej wiadomości na kanale posta. Inaczej każdy wynik ma osobną kartę.',
      },
      publicBoards: {
        on: '**Publiczne stoły: włączone**',
        off: '**Publiczne stoły: wyłączone**',
        about: 'Gdy są wyłączone, stół w `/czarina` i `/zerline` widzi tylko sam gracz.',
      },
      notifyButton: {
        on: '**Przycisk „Powiadamiaj”: włączony**',
        off: '**Przycisk „Powiadamiaj”: wyłączony**',
        about: 'Pod postem. Pozwala graczom wziąć lub oddać oznaczaną rolę.',
      },
      races: {
        on: '**Turnieje: włączone**',
        off: '**Turnieje: wyłączone**',
        about: 'Każdy może otworzyć turniej przez `/race`.',
      },
    },
    postsIn: 'Ranking i przyciski do gry pojawiają się na {channel} z początkiem dnia.',
    nextPost: 'Następny post {when}.',
    postOnItsWay: 'Dzisiejszy post jest w drodze.',
    postNow: 'Wyślij teraz',
    champions: 'Mistrzowie tygodnia dostają rolę {role}.',
    noChampions: 'Mistrzowie nie dostają roli. Wybierz ją: `/daily-setup champions:`',
    noRole: 'Bez roli',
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
    },
    needsPingRole: 'Przycisk „Powiadamiaj” potrzebuje roli: `/daily-setup role:`',
    striking: 'Wynik skreślisz przez `/leaderboard private:True`.',
    nothingChanged: 'Nic się nie zmieniło.',
    pings: 'W poście oznaczam rolę {role}.',
    pingsNobody: 'W poście nikogo nie oznaczam. Wybierz rolę: `/daily-setup role:`',
    switchesElsewhere: 'Przełączniki pokaże `/daily-setup`.',
    turnedOn: 'Włączono',
    turnedOff: 'Wyłączono',
    turnOn: 'Włącz',
    turnOff: 'Wyłącz',
    noPing: 'Nie oznaczaj',
    unclearZone:
      '{typed} nie wskazuje jednej strefy czasowej, więc na razie nic się nie zmieniło. Wybierz ją z listy albo podaj najbliższe duże miasto.',
    unknownZone:
      'Nie znam strefy czasowej {typed}, więc nic się nie zmieniło. Podaj najbliższe duże miasto albo kraj.',
    zoneMenu: 'Czy chodzi o…',
    unknownChannel: 'Nie widzę takiego kanału tekstowego na tym serwerze, więc nic się nie zmieniło.',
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
      offer:
        '**Chcesz mniej klikać?** Zachłanny automat odkłada na bazę wszystkie karty, jakie może, nie tylko bezpieczne. Czasem kosztuje to wygraną. Karta, którą zabierzesz z bazy, zostanie na stole.\n-# Więcej nie zapytam: znajdziesz to w `/settings`.',
      accept: 'Włącz tryb zachłanny',
      accepted: 'Tryb zachłanny działa od następnego kliknięcia. Wyłączysz go przez `/settings eager`.',
    },
    shortcuts: {
      option: 'Proponuj kilka ruchów jednym kliknięciem',
      state:
        '**Skróty: {value, select, true {włączone} other {wyłączone}}.** „Na bazę”, sekwensy i cele w menu robią kilka ruchów jednym kliknięciem.',
      buttons: { true: 'Pokazuj', false: 'Ukryj' },
    },
    private: {
      option: 'Nowe stoły widoczne tylko dla ciebie',
      state:
        '**Nowe stoły: {value, select, true {prywatne} other {publiczne}}.** Prywatny stół widzisz tylko ty.',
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
    recent: 'Ostatnie gry dnia: {results}.',
    noneRecent: 'Ostatnie gry dnia: brak.',
  },

  privacy: {
    command: 'Zobacz, co o tobie przechowuję, pobierz to lub usuń',
    policy: `## Co przechowuje Patience
Wszystko jest zapisane pod twoim ID użytkownika Discorda. Wiadomości nie przechowuję.
- **Gry:** rozdanie i twoje ruchy, przez {idleGame, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}} od ostatniego kliknięcia albo {finishedGame, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}} od końca gry. Analiza, najwyżej przez {review, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}. Miejsce twojego ostatniego publicznego stołu.
- **Ustawienia, statystyki, ostatnia zagadka i numery rozegranych rozdań:** dopóki ich nie usuniesz.
- **Gry i zagadki dnia:** twoje ruchy przez {daily, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}. Wyniki, miejsca w rankingu, tytuły, nadana przeze mnie rola mistrzów i twoja wyświetlana nazwa na serwerze – dopóki ich nie usuniesz albo przez {removedServer, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}} od mojego odejścia z serwera.
- **Turnieje:** te, które otwierasz lub do których dołączasz, z twoimi ruchami, wynikiem i wyświetlaną nazwą, najwyżej przez {daily, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}.
- **Pojedynki:** kto kogo wyzwał, dopóki jedna ze stron tego nie usunie, oraz kopia twojego wyniku w grze rywala.

Twoje \`/stats\` może zobaczyć każdy, a ranking serwera – jego członkowie. Po ostatniej godzinie gry dnia mogą oni obejrzeć powtórkę gry zwycięzcy, a po turnieju – każdego uczestnika. W pojedynku obie strony mogą obejrzeć obie gry, gdy te się skończą.
-# Usunięcie danych kasuje to wszystko.`,
    marker:
      'Jeśli masz dziś rozpoczętą grę dnia, do końca jej ostatniej godziny zostaje jeden znacznik (twoje ID, serwer, gra i data), aby nikt nie dostał drugiego podejścia. Taki sam zostaje do końca trwającego turnieju.',
    asks: '**Usunąć wszystkie twoje dane?** Gry, ustawienia, statystyki oraz twoja nazwa, tytuły i miejsca w rankingach wszystkich serwerów znikną na zawsze.',
    deleted: '**Twoje dane zostały usunięte.** Wysłane już wiadomości zostają na Discordzie.',
    exported: 'To wszystko, co o tobie przechowuję.',
    tooLarge:
      'Nawet po kompresji twoich danych jest więcej, niż Discord pozwala mi wysłać. Poproś o nie właściciela bota.',
    withheld: 'Ukryte do {time}, dopóki rozdanie jest otwarte.',
    buttons: {
      export: 'Pobierz moje dane',
      ask: 'Usuń moje dane',
      erase: 'Tak, usuń wszystko',
      show: 'Nie, zostaw',
    },
  },
};
