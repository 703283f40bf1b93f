import type { Catalogue } from './catalogue.ts';

/**
 * Model-translated, for both Spain and Latin America. Stock: mazo; waste: descarte; pile: pila; foundation: base;
 * reserve: reserva; base rank: valor inicial; send home: subir; deal: reparto; draw: robar; move: jugada; par: par;
 * daily: reto diario; challenge: duelo; puzzle: puzle; race: carrera; standings: ranking; streak: racha; review:
 * análisis; replay: repetición; hint: pista; board: tablero.
 */
export const es: Catalogue = {
  games: {
    czarina: {
      pitch: 'Juega a Czarina: una baraja, cinco pilas en cruz, unos cinco minutos',
      rules: `**Objetivo:** subir las 52 cartas a las bases, en las cuatro esquinas.
- **Las bases.** La primera carta repartida fija el *valor inicial*. Cada base empieza con una carta de ese valor y sigue por palo en orden ascendente, con el as después del rey.
- **La cruz.** Mueve una sola carta cada vez, la de arriba, sobre otra de valor inmediatamente superior, de cualquier palo. El rey va sobre el as, sea cual sea el valor inicial.
- **Las pilas vacías** se rellenan al instante desde el mazo. Cuando se agota, admiten cualquier carta libre.
- **Robar** pasa una carta al descarte, cuya carta de arriba se puede jugar. Siempre puedes robar, pero el mazo solo se recorre una vez.
- La carta que sube ya no baja. No hace falta subir enseguida las de valor inicial: a veces, guardar una es la única forma de ganar.

**Consejo:** vaciar una pila te da una carta nueva sin tapar el descarte.`,
      rulesPicture:
        'Una mesa de Czarina: cinco pilas en cruz, una base en cada esquina y, a un lado, el mazo y el descarte.',
      victory: 'Victoria',
    },
    zerline: {
      pitch: 'Juega a Zerline: dos barajas, ocho pilas a la vista y una reserva, unos quince minutos',
      rules: `**Objetivo:** subir las 104 cartas a las ocho bases.
- **Las bases.** Cada una empieza con un rey y sigue por palo: K, A, 2 … J, Q. Su carta de arriba puede volver a las pilas (usa el menú).
- **Las pilas.** Mueve una sola carta cada vez, la de arriba, sobre otra de valor inmediatamente superior, de cualquier palo. La reina va sobre el rey; sobre el as no va nada.
- **Las pilas vacías** solo admiten una reina.
- **La reserva** guarda cuatro cartas, y la última en entrar es la primera en salir. Solo admite cartas de las pilas, nunca del descarte ni de una base.
- **Robar** pasa una carta al descarte, cuya carta de arriba se puede jugar. Siempre puedes robar, pero el mazo solo se recorre una vez.

**Consejo:** destapa pronto los reyes y los ases, y deja espacio en la reserva.`,
      rulesPicture:
        'Una mesa de Zerline: ocho bases, ocho pilas con todas las cartas a la vista, el mazo, el descarte y la reserva.',
      victory: '¡Bravo!',
    },
  },

  rules: {
    command: 'Aprende a jugar en un minuto',
    heading: '## Cómo se juega a {game}',
    controls: `**Los botones** muestran cada carta libre y qué pasa al pulsarla: ↑ sube a su base, →3 va a la pila 3, {reserve, plural, =0 {} other {↓ va a la reserva, }}… eliges adónde.`,
    spokenControls: '**Los botones** nombran cada carta libre y dicen qué pasa al pulsarla.',
    helpers: `El menú empieza con los atajos, que hacen varias jugadas de un toque, e incluye todas las jugadas válidas. **Subir** lleva a las bases todas las cartas que pueden ir. **Saltar** roba hasta que la carta del descarte se pueda jugar, sin fijarse en ninguna otra. Las cartas que pueden subir sin riesgo lo hacen solas, salvo que desactives la subida automática.
Pierdes cuando se agota el mazo y no se puede mover nada. Si solo quedan jugadas inútiles, el tablero avisa de que no hay salida.`,
    otherGame: 'Reglas de {game}',
  },

  picture: {
    table: {
      lost: 'Fin del juego',
      deadEnd: 'Sin salida',
      solved: 'Resuelto',
      waste: 'DESCARTE {count}',
      next: 'SIGUEN',
      reserve: 'RESERVA {count}/{capacity}',
      baseRank: 'INICIAL',
      emptyStock: 'mazo\nvacío',
      emptyWaste: 'cartas\nrobadas',
      emptyReserve: 'cartas\nde las\npilas',
      emptyPile: 'hueco\nlibre',
      only: 'solo',
    },
    marks: {
      drawn: '{count, plural, =1 {robada} other {# robadas}}',
      from: '{place, select, foundation {de base} waste {descarte} reserve {reserva} other {de la {place}}}',
      severalFrom: '×{count} de la {pile}',
      several: '{count, plural, one {# carta} other {# cartas}}',
      putBack: '{count, plural, =1 {vuelve} other {vuelven #}}',
      automatic: '{count, plural, =1 {auto} other {auto ×#}}',
      refill: 'nueva',
      selected: 'elegida',
      destination: '¿aquí?',
      hint: 'pista',
      better: 'mejor',
      wins: 'gana',
      played: 'jugaste',
      toHere: 'va aquí',
      toReserve: 'a reserva',
      goal: 'objetivo',
    },
    seen: {
      title: 'Cartas vistas',
      toCome:
        '{count, plural, =0 {Ya salieron todas las cartas} one {Queda # carta por salir} other {Quedan # cartas por salir, contadas por valor}}',
      copies: '×{count}',
      inWaste: 'D{place}',
      inReserve: 'Res',
      legend: {
        toCome: 'por salir',
        home: 'base',
        pile: 'pila 2',
        waste: '3.ª del descarte',
        reserve: 'reserva',
      },
    },
    chances: {
      title: 'Análisis',
      axis: 'Probabilidad de ganar jugando bien y sin ver el mazo',
      percent: '{share, number, percent}',
      moves: 'jugadas',
      cards: 'el azar',
      player: 'tus decisiones',
      mistake: 'error',
    },
    rules: {
      foundation: 'base',
      pile: 'pila',
      stock: 'mazo',
      waste: 'descarte',
      reserve: 'reserva',
      upFromBase: 'Por palo desde el valor inicial. Llénalas y ganas.',
      upFromRank: 'Por palo desde {rank}. Llénalas y ganas.',
      down: 'De mayor a menor, cualquier palo, una a una.',
      kingOnAce: 'K va sobre A.',
      nothingOnAce: 'Nada va sobre A.',
      spaceRefills: 'El mazo rellena las pilas vacías.',
      spaceTakesAny: 'En una pila vacía va cualquier carta.',
      spaceTakesRank: 'En una pila vacía solo va {rank}.',
      draw: 'Roba al descarte, de una en una. Solo hay una pasada.',
      wastePlays: 'Se juega la de arriba. Las demás esperan a su derecha.',
      parks:
        'Guarda hasta {capacity, plural, one {# carta} other {# cartas}} de las pilas. Sale primero la última.',
    },
    calendar: {
      title: 'RETOS DIARIOS',
      puzzle: 'Puzle',
      today: 'Hoy',
      won: 'ganado',
      played: 'jugado: cartas subidas',
      missed: 'sin jugar',
    },
  },

  cards: {
    rank: '{rank, select, A {As} T {10} J {Jota} Q {Reina} K {Rey} other {{rank}}}',
    spoken:
      '{rank, select, A {As} T {10} J {Jota} Q {Reina} K {Rey} other {{rank}}} de {suit, select, C {tréboles} D {diamantes} H {corazones} other {picas}}',
    spokenOnto:
      '{rank, select, A {As} T {10} J {Jota} Q {Reina} K {Rey} other {{rank}}} de {suit, select, C {tréboles} D {diamantes} H {corazones} other {picas}}',
    suits: { C: 'tréboles', D: 'diamantes', H: 'corazones', S: 'picas' },
    place:
      '{place, select, waste {el descarte} reserve {la reserva} foundation {una base} other {la pila {place}}}',
  },

  moves: {
    draw: 'Robar una carta',
    home: '{card} a la base',
    toReserve: '{card} a la reserva',
    onto: '{card} sobre {onto}',
    toSpace: '{card} a la pila vacía {pile}',
    backOnto: '{card} de vuelta sobre {onto}',
    backToSpace: '{card} de vuelta a la pila vacía {pile}',
    route:
      '{from, select, waste {Del descarte} reserve {De la reserva} foundation {De una base} other {De la pila {from}}} a {to, select, reserve {la reserva} foundation {una base} other {la pila {to}}}',
    drew: '{count, plural, =1 {Del mazo sale {card}} other {Del mazo salen # cartas; la última, {card}}}',
    namedWentHome: 'A la base: {cards}',
    manyWentHome: '{count, plural, one {Sube # carta} other {Suben # cartas}}',
    ran: '{run}, en {count, plural, one {# jugada} other {# jugadas}}',
    endedWith: '{count, plural, one {# jugada} other {# jugadas}}; la última: {move}',
    refilled: '{press}; en su lugar entra {card}',
    thenNamedWentHome: '{press}; luego, {cards} a la base',
    thenManyWentHome: '{press}; luego {count, plural, one {sube # carta} other {suben # cartas}}',
  },

  shortcuts: {
    allHome: 'Subir todo: {count, plural, one {# carta} other {# cartas}}',
    run: '{cards} sobre {onto}',
    runToSpace: '{cards} a la pila vacía {pile}',
    longRun: 'Escalera de {count, plural, one {# carta} other {# cartas}} de la pila {from} a la {to}',
    cardHome: 'Subir {card}',
    playWaste: 'Jugar {card} del descarte',
    emptyPile: 'Vaciar la pila {pile}',
    andMore: '{moves} y {count, plural, one {# jugada más} other {# jugadas más}}',
  },

  table: {
    title: '{game}, {home} de {cards} en las bases.',
    foundations: 'Bases, desde {base}: {suits}.',
    suitComplete: 'en {suit} no falta nada',
    suitNeeds: 'en {suit} sigue {rank}',
    suitNeedsTwice: 'en {suit} sigue {rank} dos veces',
    suitNeedsBoth: 'en {suit} siguen {first} y {second}',
    stock: 'Mazo: {count, plural, one {# carta} other {# cartas}}.',
    waste: 'Descarte',
    reserve: 'Reserva, {count} de {capacity}',
    pile: 'Pila {pile}',
    empty: '{name}: sin cartas.',
    oneCard: '{name}: {top}.',
    manyCards: '{name}: {top}, sobre {under}.',
    more: '{count} más',
    toCome: 'Por salir en {suit}: {ranks}.',
    copies: '{count, plural, =1 {{rank}} other {{rank} dos veces}}',
    noneToCome: 'No queda ninguna carta por salir.',
    seen: '{title}, empezando por las cartas de arriba',
  },

  refusals: {
    stockEmpty: 'El mazo se agotó, y no hay segunda pasada.',
    noSuchPile: 'En este juego, las pilas van de la 1 a la {piles}.',
    noReserve: 'Este juego no tiene reserva.',
    nothingThere:
      'No hay ninguna carta en {place, select, waste {el descarte} reserve {la reserva} other {la pila {place}}}.',
    samePlace: 'La carta tiene que ir a otro lugar.',
    wasteTakesNothing: 'Al descarte solo llegan cartas del mazo.',
    noTakeBacks: 'En este juego, las cartas no bajan de las bases.',
    notOnAFoundation: '{card} no es la carta de arriba de ninguna base.',
    foundationNotReady:
      '{card} aún no puede subir: las cartas de {suit} suben en orden, empezando por {rank, select, A {el as} T {el 10} J {la jota} Q {la reina} K {el rey} other {el {rank}}}.',
    spaceNeedsRank:
      'Una pila vacía solo admite {rank, select, A {un as} T {un 10} J {una jota} Q {una reina} K {un rey} other {un {rank}}}.',
    nothingOnAce: 'En las pilas de este juego, sobre un as no va nada.',
    doesNotBuild: '{card} no puede ir sobre {onto}: en las pilas, cada carta vale uno menos que la anterior.',
    reserveFromTableauOnly: 'La reserva solo admite cartas de las pilas.',
    reserveFull: 'La reserva está llena: solo {capacity, plural, one {cabe # carta} other {caben # cartas}}.',
    tooManyPresses:
      'Esta partida llegó al límite de {presses, number} toques. Usa Deshacer, o termínala desde Más.',
    gameOver: 'Esta partida terminó y no admite más jugadas.',
    notNow: 'Eso no se puede hacer en esta posición.',
    cardRevealed: 'En un reto diario no se puede deshacer un toque que reveló una carta.',
    locked:
      'Los errores, las repeticiones y la práctica se abren {when}, cuando ya nadie pueda estar jugando este reparto.',
    notOurs: 'No reconozco ese control, así que no cambió nada. Recupera tu partida con {commands}.',
    gone: 'Esa partida ya no está guardada: caducó o se borró.',
    startAnother: 'Empieza otra con {commands}.',
    notYours: 'Esa partida es de {player}, y nadie más puede jugarla.',
    ahead:
      'Ese control no corresponde a tu partida guardada, así que no cambió nada. El tablero muestra lo que está guardado.',
    needsServer:
      'Los retos diarios y las carreras se juegan en un servidor que tenga Patience instalado. {commands} funcionan en cualquier lugar.',
    addToServer: 'Añadir a un servidor',
    needsManager: 'Para eso necesitas el permiso Gestionar servidor.',
  },

  failures: {
    'store-down':
      'Ahora mismo no puedo acceder a mis datos, así que quizá eso no se guardó. Reinténtalo en un momento: el próximo toque mostrará la partida tal como está.',
    unreadable:
      'No puedo leer esos datos guardados, así que no los toqué. Quien administra este bot puede ver el motivo en su registro.',
    bug: 'Algo falló por mi parte. Tu partida está a salvo: pulsa otra vez, o recupérala con su comando.',
    unknownCommand: 'Ya no tengo ese comando.',
    tooFast: '¡No me da tiempo a repartir! Tu partida está guardada, y podrás seguir {when}.',
    crowded:
      'Tengo más toques en espera de los que puedo atender, así que ese no cambió nada. Reinténtalo en un minuto.',
    messageGone: 'Ese mensaje se borró, pero no se perdió nada: recupéralo con su comando.',
    ready: 'Listo.',
  },

  options: {
    game: 'Qué juego',
    notAChoice: '`{option}` debe ser uno de estos valores: {values}.',
    notANumber: '`{option}` debe ser un número entero entre {min, number} y {max, number}.',
    notAFlag: '`{option}` debe ser verdadero o falso.',
    notPicked: 'Elige `{option}` en la lista que ofrece Discord.',
  },

  results: {
    home: '{home}/{cards} subidas',
    won: 'victoria en {moves, plural, one {# jugada} other {# jugadas}}',
  },

  board: {
    progress: '{home}/{cards} subidas · {moves, plural, one {# jugada} other {# jugadas}}',
    opening:
      'Sube todo por palo, desde {rank, select, A {el as} T {el 10} J {la jota} Q {la reina} K {el rey} other {el {rank}}}. Apila de mayor a menor, con cualquier palo.',
    whereTo: '**¿Adónde va {card}?** Pulsa ◎ para elegir {places}, o ✕ para cancelar.',
    cardInPile: '{card} (pila {pile})',
    placeName: '{place, select, waste {Descarte} reserve {Reserva} other {Pila {place}}}',
    rewound:
      '{moves, plural, =0 {De vuelta al inicio.} other {De vuelta a la jugada {moves}.}}{undone, plural, =0 {} other { Recupera tus jugadas con Rehacer, en Más.}}',
    seen: 'Las cartas vistas y las que quedan por salir.',
    undone: 'Deshecho: vuelves {moves, plural, =0 {al inicio} other {a la jugada {moves}}}.',
    stale: '**No cambió nada:** el tablero ya no estaba así.',
    moved: 'Esta partida sigue en un tablero más reciente.',
    lost: '**No quedan jugadas.** Partida perdida.',
    deadEnd: '**Sin salida.** Ninguna jugada sirve de nada.',
    noWayFound: '**Busqué a fondo y no vi cómo seguir.** Usa Deshacer, o termina la partida desde Más.',
    closed: {
      'gave-up': '**Te rendiste.**',
      replaced: '**Dejaste esta partida por otro reparto.**',
      finished: '**Tu intento terminó.**',
      'out-of-time': '**El día terminó**, y tu intento cuenta hasta donde llegaste.',
      struck: '**La administración del servidor anuló este resultado** en el ranking.',
    },
    legend: '↑ subir · →3 a la pila 3 · … elegir',
    legendWithReserve: '↑ subir · → pila · ↓ reserva · … elegir',
    winnableLooks: '«¿Puedo ganar?» mira el mazo.',
    spoken: {
      whereTo: '**¿Adónde va {card}?** Elige {places}, o cancela.',
      empty: 'sin cartas',
      idle: '{place}: {card}',
      move: '{place}: {move}',
      toPile: '{card} a la pila {pile}',
      choose: '{place}: mover {card}',
      cancel: '{place}: no mover {card}',
      land: 'Ponerla en {place, select, reserve {la reserva} other {la pila {place}}}',
      hinted: 'Pista: {label}',
      final: '{label}, definitivo',
      allHome: '{count, plural, =0 {Subir todo} other {Subir todo (#)}}',
      follow: 'Usar pista',
      dailyTerms: 'Sin pistas. Revelar una carta no se puede deshacer.',
    },
    buttons: {
      pile: 'Pila {pile}',
      waste: 'Descarte',
      reserve: 'Res.',
      draw: 'Robar',
      skip: 'Saltar',
      finish: 'Terminar',
      undo: 'Deshacer',
      redo: 'Rehacer',
      redoAll: 'Al final',
      allHome: '{count, plural, =0 {Subir} other {Subir (#)}}',
      table: 'La mesa',
      hint: 'Pista',
      follow: 'Usar ★',
      more: 'Más',
      end: 'Fin',
      review: 'Análisis',
      seen: 'Cartas vistas',
      rules: 'Reglas',
      winnable: '¿Puedo ganar?',
      rewind: 'Volver {moves, plural, =0 {al inicio} other {a la jugada {moves}}}',
      back: 'Volver',
      bottom: 'Llevar el tablero abajo',
      keepPlaying: 'No, seguir jugando',
    },
    questions: {
      restart: {
        button: 'Reiniciar',
        asks: '**¿Reiniciar este reparto?** Podrás recuperar tus jugadas con Rehacer.',
        yes: 'Sí, reiniciar',
      },
      'next-try': {
        button: 'Reiniciar',
        asks: '**¿Dejar este intento?** Contará como usado.',
        yes: 'Sí, dejarlo',
      },
      'new-deal': {
        button: 'Repartir',
        asks: '**¿Repartir de nuevo?** Esta partida se descarta.',
        yes: 'Sí, repartir',
      },
      'gave-up': {
        button: 'Rendirme',
        asks: '**¿Te rindes?** Después podrás ver el análisis de la partida.',
        yes: 'Sí, me rindo',
      },
      finished: {
        button: 'Terminar aquí',
        asks: '**¿Terminar aquí?** Cuenta hasta donde llegaste, y no tendrás más intentos.',
        yes: 'Sí, terminar',
      },
    },
    menu: {
      allMoves: 'Todas las jugadas',
      noMoves: 'No quedan jugadas',
      shortcuts: 'Atajos ({count})',
      otherMoves: 'Otras jugadas ({count})',
      paged: '{title} · pág. {page} de {pages}',
      nextPage: 'Más jugadas…',
      firstPage: 'Volver a la primera página',
      page: 'Página {page} de {pages}',
      stockLeft: '{count, plural, one {Queda #} other {Quedan #}} en el mazo',
      noButton: 'sin botón',
      reveals: 'revela una carta',
    },
  },

  casual: {
    options: {
      deal: 'Juega el reparto que tiene este número',
      level: 'La dificultad del nuevo reparto',
      private: 'Solo tú ves el tablero',
    },
    levelChoices: {
      easy: 'Fácil: se gana sin complicarse',
      medium: 'Medio: se gana con cuidado',
      hard: 'Difícil: se puede ganar, pero las pistas no bastan',
      random: 'Al azar: quizá no se pueda ganar',
    },
    dealAndLevel: 'Indica `deal` o `level`, pero no ambos: el número ya fija las cartas.',
    title: '**{game}** #{deal}',
    practiceTitle: '**{game}**, práctica del {date}',
    won: '👑 **¡Ganaste** en {moves, plural, one {# jugada} other {# jugadas}}!',
    wonUnassisted: '👑 **¡Ganaste** en {moves, plural, one {# jugada} other {# jugadas}}, y sin ayuda!',
    levels: {
      easy: 'Reparto fácil: se gana sin complicarse.',
      medium: 'Reparto medio: se gana con cuidado.',
      hard: 'Difícil: ganable; las pistas no bastan.',
    },
    practice: 'Práctica: no puntúa y se puede ganar.',
    unchecked: 'Sin verificar: quizá no se pueda ganar.',
    noneReady: {
      easy: 'No había ninguno fácil listo.',
      medium: 'No había ninguno medio listo.',
      hard: 'No había ninguno difícil listo.',
    },
    toBeat: 'Marca por batir: {player}, {result}.',
    assisted: '{result}, con ayuda',
    keptPrivate: 'En este servidor, los tableros son privados.',
    inTheWay: 'Tienes a medias {title} ({progress}). ¿Dejas esa partida por el nuevo reparto?',
    unreadable: 'No puedo leer tu partida guardada de {game}, así que no la toqué. Puedes empezar otra.',
    below: 'Tu tablero está más abajo.',
    buttons: {
      play: 'Jugar {game}',
      myGame: 'Mi partida',
      playAgain: 'Otra partida',
      newDeal: 'Otro reparto',
      challenge: 'Jugarla',
      otherGame: 'Probar {game}',
      myOwn: 'Empezar la mía',
    },
  },

  coach: {
    hint: '**{move}.** {reason}',
    noWayForward: 'No veo cómo seguir. Prueba con Deshacer, o con «¿Puedo ganar?», en Más.',
    reasons: {
      nothingHelps: 'Por ahora, ninguna jugada de la mesa ayuda.',
      nothingMoves: 'No se puede mover nada más.',
      safe: 'Esa carta ya no hace falta en la mesa.',
      shortWaste: 'Así reduces el descarte, que no vuelve al mazo.',
      newCard: 'El mazo rellena la pila: sacas una carta nueva sin tapar el descarte.',
      emptiesPile: 'Así vacías una pila.',
      makesRoom: 'Así haces espacio en la reserva.',
      uncovers: 'Así destapas {card}.',
      frees: {
        home: 'Así liberas {card}, que puede subir.',
        build: 'Así liberas {card}, que puede ir a otra pila.',
        space: 'Así liberas {card}, que puede ocupar un hueco.',
      },
      digs: 'Así te acercas a {card}, que puede subir.',
      makesLanding: 'Después, {card} podrá ir sobre {onto}.',
      clearsPile: 'Así empiezas a vaciar su pila.',
      prepares: 'Así preparas la subida de {card}.',
      offersLanding: 'Así tienes una carta sobre la que apilar.',
    },
    winnable: {
      yes: 'Miré el mazo. **Sí, puedes ganar.** {move}.',
      no: 'Miré el mazo. **Desde aquí, no.** Puedes volver al último punto en que vi cómo ganar.',
      never: 'Miré el mazo. **Desde aquí, no.** Tampoco vi cómo ganar desde más atrás.',
      unknown:
        'Miré el mazo. **No lo sé:** no vi cómo ganar, pero quizá se pueda. Pide una pista y pregunta tras unas jugadas.',
    },
    thinking: {
      hint: '⏳ Buscando una jugada…',
      winnable: '⏳ Buscando cómo ganar. Mientras, puedes seguir jugando.',
      review: '⏳ Analizando la partida…',
    },
    review: {
      meaning:
        'La probabilidad se estima con todos los órdenes posibles de las cartas ocultas, así que puede ser baja aunque el reparto se pueda ganar. Las caídas pequeñas dicen poco.',
      start:
        'Jugando bien y sin ver el mazo, {chance, plural, one {se gana #} other {se ganan #}} de cada 100 partidas que empiezan así.',
      luckiest: 'Tu mejor carta elevó la probabilidad del {from}% al {to}%.',
      unluckiest: 'Tu peor carta redujo la probabilidad del {from}% al {to}%.',
      dip: 'Una de tus decisiones quizá redujo la probabilidad del {from}% al {to}%.',
      steady: 'Ninguna de tus decisiones redujo mucho la probabilidad.',
      mistakes:
        '**{count, plural, one {Una decisión pudo ser mejor} other {# decisiones pudieron ser mejores}}.**',
      cleanWin: '**Bien jugado:** no encontré errores.',
      cardsToBlame: '**Fue culpa de las cartas:** no encontré errores.',
      nothingProven:
        '**Fue culpa de las cartas**, hasta donde puedo demostrar: ninguna jugada es un error claro.',
      winSlipped:
        '**Esta partida se podía ganar** cuando ya se conocían todas las cartas. No puedo demostrar en qué jugada se perdió.',
      leftEarly: '**No encontré errores.** Cuando paraste, la probabilidad aún era del {chance}%.',
      unwinnable:
        '**Fue culpa de las cartas.** Viéndolas todas, se demuestra que este reparto no se podía ganar.',
      swing:
        '{by, select, cards {Con la carta que salió en la jugada {at}} other {Con tus decisiones hasta la jugada {at}}}, la probabilidad pasó del {from}% al {to}%.',
      end: 'Tras la jugada {moves} era del {chance}%.',
      mistake:
        '**Error {number}, en la jugada {move}:** costó cerca de {points, plural, one {# victoria} other {# victorias}} por cada 100 partidas.',
      provenMistake: '**Error {number}, en la jugada {move}:** costó una partida que se podía ganar.',
      lostHere: '**En retrospectiva**, la partida se perdió en la jugada {move}.',
      stillWinnable: '**Esta partida aún se podía ganar** donde la dejaste.',
      stillWinnableInHindsight: '**En retrospectiva**, esta partida aún se podía ganar donde la dejaste.',
      played: 'Jugaste: {move}.',
      better: 'Mejor: **{move}.** {reason}',
      evidence: {
        'play-outs':
          'Probé ambas jugadas hasta el final, con las cartas ocultas barajadas igual para las dos.',
        search: 'Ya no quedaba mazo, así que una búsqueda pudo demostrarlo.',
        'lost-here': 'Demostrado mirando el mazo, que tú no podías ver. No es un error.',
        'still-winnable': 'Demostrado con una búsqueda que ve todas las cartas.',
      },
      buttons: {
        graph: 'Gráfico',
        mistake: 'Error {number}',
        hindsight: 'Retrospectiva',
        lastTable: 'Mesa final',
        again: 'Retomar ahí',
      },
    },
    troubles: {
      busy: 'Sigo con tu última pregunta. Mientras, puedes seguir jugando.',
      crowded:
        'Ahora mismo tengo demasiadas preguntas. Tu partida sigue igual; pregunta de nuevo en un momento.',
      failed: 'No pude terminar de calcularlo. Tu partida sigue igual; puedes preguntar de nuevo.',
    },
  },

  replay: {
    whose: {
      yours: 'tu partida',
      theirs: 'la partida rival',
      par: 'la solución del par',
      winner: 'la mejor partida, de {name}',
    },
    progress: 'Jugada {at} de {length} · {home}/{cards} subidas',
    theDeal: 'El reparto inicial.',
    jump: 'Ir a…',
    stop: '{moves, plural, =0 {El inicio} other {Jugada {moves}}}',
    theEnd: 'El final, en la jugada {moves}',
    practiceIsUnranked: 'Si juegas desde aquí, es práctica y no cuenta en las estadísticas.',
    retrying: 'Otro intento desde {moves, plural, =0 {el inicio} other {la jugada {moves}}}.',
    tryingAgain: 'Justo antes de la jugada {move}, con la mejor opción marcada.',
    practising: 'Práctica desde {moves, plural, =0 {el inicio} other {la jugada {moves}}}.',
    refusals: {
      unfinished:
        'La repetición se puede ver cuando termina la partida; en un duelo, cuando terminan las dos.',
      'not-yours':
        'Esa repetición solo puede verla quien jugó la partida, o su rival en el duelo cuando terminen las dos.',
      'no-winner': 'Ese día no tiene una mejor partida que mostrar.',
    },
    buttons: {
      open: 'Repetición',
      line: 'Cómo ganar',
      previous: 'Anterior',
      next: 'Siguiente',
      back: 'Atrás {moves}',
      ahead: 'Adelante {moves}',
      playOn: 'Jugar desde aquí',
      attempt: 'Mi partida',
      theirs: 'Partida rival',
      par: 'Solución del par',
      'daily-solution': 'Solución',
      winner: 'Mejor partida',
    },
  },

  puzzle: {
    command: 'Resuelve un puzle de un minuto: sube una carta a su base en pocas jugadas',
    options: { level: 'Del 1, el más fácil, al 5; si no lo indicas, tu nivel' },
    title: '**Puzle de {game}**, nivel {level}',
    goal: '**Sube {card} a su base en {moves, plural, one {# jugada} other {# jugadas}}.**',
    left: '**Sube {card}:** {moves, plural, one {te queda # jugada} other {te quedan # jugadas}}.',
    backAtStart: 'De vuelta al inicio.',
    failed: '**Se acabaron las jugadas**, y {card} no subió.',
    solved: '🧩 **¡Resuelto** en {moves, plural, one {# jugada} other {# jugadas}}!',
    solvedUnaided: '🧩 **¡Resuelto** en {moves, plural, one {# jugada} other {# jugadas}}, y sin ayuda!',
    terms: 'No se roba. El menú lista las jugadas.',
    record: 'Tu nivel: {level} de {levels}. Resueltos sin ayuda: {count}.',
    noHint: 'Desde aquí no te alcanzan las jugadas. Usa Deshacer o Reiniciar.',
    notAllowed: 'En un puzle no se roba, y no hay atajos ni «¿Puedo ganar?».',
    noneReady: 'No pude preparar un puzle. Inténtalo de nuevo.',
    solution: 'La solución: jugada {at} de {length}',
    statsHeading: '### Puzles',
    stats: '{unaided, plural, one {# resuelto} other {# resueltos}} sin ayuda · nivel {level} de {levels}',
    buttons: {
      own: 'Probar un puzle',
      again: 'Reintentar',
      show: 'Solución',
      next: 'Otro puzle',
    },
  },

  lesson: {
    title: '**Tutorial de {game}**',
    step: '{step} de {steps}',
    topics: {
      base: 'La primera carta, {other}, fija el valor inicial. Cada esquina es una base, que sigue por palo desde ese valor: **sube {card}.**',
      refill:
        'El mazo rellenó al instante la pila vacía con {other}. Ahora **abre otra base con {card}**, que tiene el valor inicial.',
      kings:
        'Cada base empieza con un rey y sigue por palo: K, A, 2 y así hasta Q. **Sube {card} a una base.**',
      build:
        'Las cartas se apilan de una en una, de mayor a menor y con cualquier palo: **pon {card} sobre {onto}.**',
      reserve:
        'La reserva guarda cuatro cartas de las pilas, y la última en entrar sale primero: **pon ahí {card}.**',
      queens: 'Una pila vacía solo admite una reina: **pon ahí {card}.**',
      draw: 'Si ninguna jugada ayuda, **roba una carta**, pero recuerda que el mazo solo se recorre una vez.',
      keepShort:
        '{card} encaja en dos pilas: **pulsa esa carta y elige {onto}**. Así {other} queda sin nada encima y su pila es fácil de vaciar.',
      keepFree:
        '{card} encaja en dos pilas: **pulsa esa carta y elige {onto}**, porque {other} tapa un rey que vas a necesitar.',
      emptyFirst:
        'La clave es vaciar una pila antes de robar, para sacar una carta nueva sin tapar el descarte: **pon {card} sobre {onto}.**',
      dig: 'La clave es destapar reyes y ases apilando, sin gastar la reserva: **pon {card} sobre {onto}** para llegar a {other}.',
      reward: 'Así conseguiste {card}, que va después de {other}: **sube esa carta.**',
    },
    notThatOne:
      '{move, select, draw {Siempre puedes robar, pero eso tapa el descarte, y aún hay una jugada.} foundation {Esa carta puede subir, y en una partida podrías hacerlo ya. Aquí puede esperar.} reserve {Es válido, pero la reserva es pequeña y cada lugar cuenta.} other {Esa jugada también vale, pero este paso trata de otra.}}',
    instead: 'Ahora toca: **{move}.**',
    done: '🎓 **¡Y eso es todo!** En una partida, siempre tienes a mano Pista y Deshacer.',
    unranked: 'No cuenta en las estadísticas.',
    notAllowed: 'El tutorial va paso a paso.',
    buttons: {
      learn: 'Tutorial',
      learnGame: 'Tutorial {game}',
      leave: 'Jugar ya',
      play: 'Jugar un reparto fácil',
    },
  },

  daily: {
    command: 'Juega el puzle y los repartos del día de este servidor',
    title: '**{game, select, puzzle {Puzle} other {{game}}} del día** {date}',
    won: '👑 **¡Ganaste** en {moves, plural, one {# jugada} other {# jugadas}}, {side, select, under {{gap} bajo par} over {{gap} sobre par} other {justo el par}}!',
    pressEnd: {
      lost: '**Sin jugadas.** Anota tu resultado con Fin.',
      'dead-end': '**Sin salida.** Anota tu resultado con Fin.',
    },
    terms: 'Sin pistas. \\* revela carta: sin Deshacer.',
    parAndDeadline: 'Par: {par, plural, one {# jugada} other {# jugadas}}. Cierra {when}.',
    yourResult: 'Tu resultado: {result}.',
    finish: {
      placeSoFar: '**Puesto {place}** de {entrants, number} por ahora',
      place: '**Puesto {place}** de {entrants, number}',
      streak: '🔥 Racha: {days, plural, one {# día} other {# días}}',
      milestone: '🏅 **¡{days, plural, one {# día seguido} other {# días seguidos}}!**',
      best: '⭐ ¡Tu mejor marca!',
      equalsBest: 'Igualas tu mejor marca.',
      yourBest: 'Tu mejor marca: {result}.',
      allDone: 'Ya jugaste todos los retos de hoy. Habrá más {when}.',
    },
    notAllowed: 'Un reto diario es un solo intento, sin pistas, reinicios ni «¿Puedo ganar?».',
    noDealYet: 'No pude preparar el reparto de hoy. Inténtalo de nuevo.',
    spent: 'Usaste el intento de hoy antes de borrar tus datos. El próximo reparto llega {when}.',
    closed: 'Los retos del {date} ya cerraron, así que no abrí nada. Los de hoy están en `/daily`.',
    noAttempt:
      'No tienes ningún intento en el **{game, select, puzzle {puzle} other {reto de {game}}}** del {date}.',
    heading: '## Retos del {date}',
    yesterdays: '{game, select, puzzle {Puzle} other {{game}}} de ayer',
    players: '{count, plural, one {# participante} other {# participantes}}',
    panel: {
      about:
        'Todo el servidor juega el mismo puzle y los mismos repartos, siempre con solución. Hay un intento por reparto. Habrá más {when}.',
      streak: 'Racha del servidor: {days, plural, one {# día} other {# días}}.',
      spent: 'Intento usado',
      notPlayed: 'Sin jugar',
      struck: 'Anulado en el ranking',
      unreadable: 'No puedo leer los datos de esta partida',
      opened: 'Abierto, sin empezar',
      playing: 'En curso: {result} · puesto {place} de {entrants}',
      finished: 'Terminado: {result} · puesto {place} de {entrants}',
    },
    post: {
      newDeals: 'Ya hay puzle y repartos nuevos, con un intento por reparto. Cierran {when}.',
      streak: '🔥 Racha del servidor: **{days, plural, one {# día} other {# días}}**',
      noStreak: 'Juega hoy para empezar una racha del servidor.',
      par: 'par {par}',
      provisional: 'Los intentos empezados ayer tienen una hora más, así que los puestos aún pueden cambiar.',
      champions: {
        week: '### 🏆 Campeones de la semana pasada',
        month: '### 🏆 Campeones del mes pasado',
      },
      provisionalChampions: 'Provisional: los últimos intentos terminan {when}.',
      others: '{count, plural, one {# persona más} other {# personas más}}',
    },
    gathered: {
      heading: '## Resultados del {date}',
      playing: 'sigue jugando',
      more: 'Y {count, number} más, en Ranking.',
      none: 'No queda ningún resultado.',
      open: 'Este mensaje se actualiza solo. Los intentos terminan {when}.',
      final: 'Resultados finales.',
    },
    notify: {
      given:
        '🔔 Ahora tienes {role}, así que el anuncio diario te mencionará. Pulsa otra vez para quitártelo.',
      taken: '🔕 Ya no tienes {role}, así que el anuncio diario no te mencionará.',
      off: 'Este servidor desactivó ese botón.',
      failed:
        'No puedo dar ni quitar ese rol. Quien gestione el servidor puede ver el motivo en `/daily-setup`.',
    },
    archive: {
      none: 'No hay días anteriores que mostrar. Cada reto que alguien abre se guarda {days, plural, one {# día} other {# días}}.',
      about: 'Abre uno para ver sus repeticiones y tu análisis, o para practicar.',
      menu: 'Elige un día',
    },
    card: {
      won: '👑 victoria en {moves, plural, one {# jugada} other {# jugadas}}, {side, select, under {{gap} bajo par} over {{gap} sobre par} other {justo el par}}',
    },
    buttons: {
      play: '{game, select, puzzle {Jugar el puzle} other {Jugar {game}}}',
      playTodays: '{game, select, puzzle {Jugar el puzle de hoy} other {Jugar {game} de hoy}}',
      otherGame: '{game, select, puzzle {Puzle} other {{game}}} del día',
      continue: 'Continuar',
      open: 'Abrir',
      practice: 'Practicar',
      archive: 'Días anteriores',
      notify: 'Avísame',
    },
  },

  dailyPuzzle: {
    name: 'Puzle',
    try: 'Intento {at} de {tries}. Sin pistas ni Deshacer. Cierra {when}.',
    solved: '🧩 **¡Resuelto** en el intento {at} de {tries}!',
    unsolved: 'Esta vez quedó **sin resolver**.',
    solutionOpens: 'Podrás ver la solución {when}.',
    notAllowed:
      'El puzle del día da {tries, plural, one {# intento} other {# intentos}}, sin robar, sin pistas y sin Deshacer.',
    result: { solved: 'resuelto en el intento {at}', unsolved: 'sin resolver' },
    totals:
      '{solved, plural, =0 {ninguno resuelto} one {# resuelto en {tries, plural, one {# intento} other {# intentos}}} other {# resueltos en {tries, plural, one {# intento} other {# intentos}}}}',
    dayRanking: 'Gana quien lo resuelve en menos intentos. Los empates comparten puesto.',
    periodRanking: 'Gana quien resuelve más puzles; luego, quien usa menos intentos en ellos.',
    stats:
      '**Retos diarios:** {played, plural, one {# jugado} other {# jugados}} · {solved, plural, one {# resuelto} other {# resueltos}}',
  },

  race: {
    command: 'Abre una carrera: un reparto secreto y un intento por persona',
    options: {
      minutes: 'Cuánto dura, de 5 a 1440 minutos. Normalmente, 30',
      starts: 'Ahora o en los próximos 7 días: 20:00, viernes 20:00, en 2 horas',
    },
    heading: '## 🏁 Carrera de {game}',
    title: '**Carrera de {game}**',
    phases: {
      waiting: 'Empieza {when}, el {time}, y dura {minutes, plural, one {# minuto} other {# minutos}}.',
      running: '**En marcha.** Termina {when}.',
      over: '**La carrera terminó.**',
      par: 'El par era de {par, plural, one {# jugada} other {# jugadas}}.',
      cancelled: '**Esta carrera se canceló.**',
    },
    about: 'Un reparto con solución y un intento privado por persona. La velocidad no cuenta.',
    racers: '{count, plural, one {# participante} other {# participantes}}',
    finishers: '{count, plural, one {# terminó} other {# terminaron}}',
    nobodyYet: 'Aún no se ha unido nadie.',
    allFinished: 'Ya terminaron todos. Quien abrió la carrera puede cerrarla desde Ranking.',
    finished: 'terminó',
    noMove: 'sin empezar',
    more: 'Y {count, number} más, en Ranking.',
    joined: 'Ya estás dentro. La carrera empieza {when}. Pulsa entonces Jugar o Unirme.',
    timeIsUp: '**La carrera terminó**, y tu intento cuenta hasta donde llegaste.',
    watch: 'Ver una repetición…',
    whose: 'la partida de {name}',
    rematchIsOpen: 'La revancha ya está abierta.',
    stops: {
      end: {
        button: 'Cerrar ya',
        asks: '**¿Cerrar ya esta carrera?** Todos terminaron. Nadie más podrá unirse.',
        yes: 'Sí, cerrarla',
      },
      cancel: {
        button: 'Cancelar carrera',
        asks: '**¿Cancelar esta carrera?** Se detienen todos los intentos y no hay podio.',
        yes: 'Sí, cancelarla',
      },
    },
    refusals: {
      off: 'Las carreras están desactivadas en este servidor.',
      serverLimit:
        'Un servidor puede tener {most, plural, one {# carrera abierta} other {# carreras abiertas}} a la vez. Antes deben terminar o cancelarse estas:',
      playerLimit:
        'Aquí puedes tener {most, plural, one {# carrera abierta} other {# carreras abiertas}} a la vez. Antes deben terminar o cancelarse estas:',
      noDeal: 'No pude preparar un reparto. Inténtalo de nuevo.',
      gone: 'Esa carrera ya no está guardada.',
      over: 'Esa carrera ya terminó.',
      spent: 'Usaste tu intento en esta carrera antes de borrar tus datos.',
      notNow: 'Eso ya no se puede hacer: la carrera está en otra fase.',
      notAllowed: 'Una carrera es un solo intento, sin pistas, reinicios ni «¿Puedo ganar?».',
    },
    starts: {
      unreadable: 'No entiendo {typed} como una hora. Prueba con `20:00`, `viernes 20:00` o `en 2 horas`.',
      noTime: 'A {typed} le falta la hora, como `20:00`.',
      past: '{typed} ya pasó en {zone}, la zona horaria de este servidor.',
      tooFar: 'Para {typed} falta más de una semana, que es el plazo máximo para empezar una carrera.',
      skipped: '{typed} no existe en {zone}: los relojes se adelantan y se saltan esa hora.',
      ambiguous: '{typed} puede ser {times}. Elige una opción de la lista de `starts`.',
      repeated:
        '{typed} ocurre dos veces en {zone}, porque los relojes se atrasan. Elige una opción de la lista de `starts`.',
    },
    buttons: {
      join: 'Unirme',
      play: 'Jugar',
      replays: 'Repeticiones',
      rematch: 'Revancha',
      refresh: 'Actualizar',
      no: 'No, que siga',
    },
  },

  standings: {
    command: 'Mira el ranking de los retos diarios de este servidor',
    options: { period: 'Qué días cuentan', private: 'Solo tú lo ves' },
    periods: {
      today: 'Hoy',
      yesterday: 'Ayer',
      week: 'Esta semana',
      'last-week': 'La semana pasada',
      month: 'Este mes',
      'last-month': 'El mes pasado',
      all: 'Desde siempre',
    },
    heading: '## {game, select, puzzle {Puzle} other {{game}}} del día · {period}',
    periodAndDate: '{period}, {date}',
    totals:
      '{home, plural, one {# carta subida} other {# cartas subidas}}{wins, plural, =0 {} one { · # victoria en {moves, plural, one {# jugada} other {# jugadas}}} other { · # victorias en {moves, plural, one {# jugada} other {# jugadas}}}}',
    nobodyPlayed: 'No jugó nadie.',
    nobodyYet: 'Aún no ha jugado nadie. Empieza tu intento con `/daily`.',
    ownPlace: '{player} ocupa el puesto {place} de {entrants, number}.',
    noResult: '{player} no tiene ningún resultado aquí.',
    dayRanking:
      'Gana quien sube más cartas o, si las sube todas, quien usa menos jugadas. Los empates comparten puesto.',
    periodRanking:
      'Gana quien sube más cartas en total; luego, quien tiene más victorias; luego, quien usa menos jugadas en ellas.',
    provisional: 'Los puestos aún pueden cambiar: los últimos intentos terminan {when}.',
    page: 'Página {page} de {pages}.',
    periodMenu: 'Periodo',
    buttons: {
      standings: 'Ranking',
      previous: 'Anterior',
      next: 'Siguiente',
      strikes: 'Anular un resultado',
    },
    strikes: {
      heading: '## Anular un resultado: {game, select, puzzle {puzle} other {{game}}}, {date}',
      none: 'No hay resultados de este día.',
      asks: '¿Anular el resultado de {player} en el {game, select, puzzle {puzle} other {reto de {game}}} del {date}? Desaparece de todos los rankings y de sus estadísticas, no tendrá otro intento y no hay vuelta atrás.',
      gone: 'Ese resultado ya no existe, o es demasiado antiguo para anularlo.',
      struck: 'Se anuló el resultado de {player}.',
      strike: 'Anular',
      yes: 'Sí, anularlo',
      no: 'No',
      dayBefore: 'Día anterior',
      dayAfter: 'Día siguiente',
    },
  },

  setup: {
    command: 'Configura el anuncio diario, la zona horaria y los tableros de este servidor',
    options: {
      channel: 'Dónde se publica el anuncio diario',
      timezone: 'Una ciudad, un país o una zona, como America/Bogota',
      hour: 'La hora a la que cambia el día, de 0 a 23',
      role: 'El rol que menciona el anuncio diario',
      champions: 'Un rol que pasa a los campeones de cada semana',
      language: 'El idioma de los anuncios, los rankings y las carreras',
    },
    followDiscord: 'El idioma del servidor en Discord',
    language: 'Idioma de los anuncios: {language}.',
    heading: '## Ajustes de los retos diarios',
    calendar: 'El día cambia a las **{time}** en {zone}. Los retos del {date} cierran {when}.',
    missed: {
      'channel-gone':
        'El anuncio del {date} no salió: su canal se había borrado. Elige otro con `/daily-setup channel:`.',
      'no-permission':
        'El anuncio del {date} no salió: no tenía permiso para publicar ahí. Lo intento una vez al día.',
      blocked: 'El anuncio del {date} no salió: AutoMod lo bloqueó. Lo intento una vez al día.',
      'not-confirmed':
        'El anuncio del {date} no salió: Discord no lo confirmó, y nunca me arriesgo a publicarlo dos veces.',
    },
    channelGone: 'Ese canal ya no existe. Elige otro con `/daily-setup channel:`.',
    roleGone: 'El rol de avisos ya no existe.',
    lacks: 'En {channel} necesito {permissions}.',
    permissions: {
      view: 'Ver canal',
      send: 'Enviar mensajes',
      mention: 'Mencionar @everyone, @here y todos los roles (o que el rol se pueda mencionar)',
    },
    switches: {
      dailyPost: {
        on: '**Anuncio diario: activado**',
        off: '**Anuncio diario: desactivado**',
        about: 'Necesita un canal: `/daily-setup channel:`',
      },
      resultCards: {
        on: '**Tarjetas de resultado: activadas**',
        off: '**Tarjetas de resultado: desactivadas**',
        about: 'El resultado, sin spoilers, se publica donde cada persona termina su reto diario.',
      },
      gatherResults: {
        on: '**Resultados en un solo mensaje: activado**',
        off: '**Resultados en un solo mensaje: desactivado**',
        about:
          'Reúne los resultados del día en el canal del anuncio. Si lo desactivas, cada uno va en su tarjeta.',
      },
      publicBoards: {
        on: '**Tableros públicos: activados**',
        off: '**Tableros públicos: desactivados**',
        about: 'Si los desactivas, `/czarina` y `/zerline` solo se muestran a quien juega.',
      },
      notifyButton: {
        on: '**Botón Avísame: activado**',
        off: '**Botón Avísame: desactivado**',
        about: 'Va en el anuncio, y sirve para ponerse o quitarse el rol de avisos.',
      },
      races: {
        on: '**Carreras: activadas**',
        off: '**Carreras: desactivadas**',
        about: 'Cualquiera puede abrir una con `/race`.',
      },
    },
    postsIn: 'El ranking y los botones para jugar salen en {channel} al cambiar el día.',
    nextPost: 'El próximo anuncio sale {when}.',
    postOnItsWay: 'El anuncio de hoy está en camino.',
    postNow: 'Publicar ya',
    champions: 'Los campeones de cada semana reciben {role}.',
    noChampions: 'Los campeones no reciben ningún rol. Elige uno con `/daily-setup champions:`.',
    noRole: 'Sin rol',
    roleProblems: {
      gone: 'El rol de campeones ya no existe.',
      'no-permission':
        'Para dar {role} necesito **Gestionar roles**. Actívalo en Ajustes del servidor → Roles.',
      'too-high': 'Para dar {role}, mi propio rol debe estar por encima en Ajustes del servidor → Roles.',
      powerful: 'No daré {role}: tiene permisos de moderación. Elige un rol que no los tenga.',
      reserved: 'Discord no deja que nadie dé ni quite {role}. Elige otro rol.',
      shared: 'Cualquiera podría ponerse {role} con Avísame, así que los campeones necesitan otro rol.',
      refused:
        'Discord rechazó mi último cambio en el rol de campeones, así que lo estoy reintentando. Si este servidor exige la autenticación en dos pasos, la cuenta propietaria del bot también la necesita.',
    },
    needsPingRole: 'El botón Avísame necesita un rol que dar: `/daily-setup role:`',
    striking: 'Para anular un resultado, usa `/leaderboard private:True`.',
    nothingChanged: 'No cambió nada.',
    pings: 'Menciona a {role}.',
    pingsNobody: 'No menciona a nadie. Elige un rol con `/daily-setup role:`.',
    switchesElsewhere: 'Los demás ajustes están en `/daily-setup`.',
    turnedOn: 'Activado',
    turnedOff: 'Desactivado',
    turnOn: 'Activar',
    turnOff: 'Desactivar',
    noPing: 'Sin mención',
    unclearZone:
      '{typed} no indica una única zona horaria, así que aún no cambió nada. Elige una para terminar, o prueba con la gran ciudad más cercana.',
    unknownZone:
      'No conozco la zona horaria {typed}, así que no cambió nada. Prueba con la gran ciudad más cercana, o con tu país.',
    zoneMenu: '¿Quisiste decir…?',
    unknownChannel: 'No encuentro ese canal de texto en este servidor, así que no cambió nada.',
  },

  settings: {
    command: 'Elige cómo se ven y se juegan tus partidas',
    heading: '## Tus ajustes',
    applies: 'Los cambios se aplican desde tu próximo toque, en todos los servidores.',
    autoplay: {
      option: 'Las cartas suben solas a las bases cuando no hay riesgo',
      state:
        '**Subida automática: {value, select, true {activada} other {desactivada}}.** Sube las cartas cuando no hay riesgo, y termina la partida cuando ya está ganada.',
      buttons: { true: 'Activada', false: 'Desactivada' },
    },
    eager: {
      option: 'La subida automática sube todo lo que puede, aunque eso pueda costarte la victoria',
      state:
        '**Modo: {value, select, true {audaz} other {prudente}}.** En modo audaz, la subida automática sube todas las cartas que puede, salvo las que tú bajaste. Eso puede costarte la victoria.',
      buttons: { true: 'Audaz', false: 'Prudente' },
      offer:
        '**¿Quieres pulsar menos?** En modo audaz, la subida automática sube todas las cartas que puede, no solo las seguras. A veces puede costarte la victoria. Si bajas una carta, se queda abajo.\n-# No volveré a preguntar: está en `/settings`.',
      accept: 'Activar el modo audaz',
      accepted: 'El modo audaz se activa desde tu próximo toque. Desactívalo con `/settings eager`.',
    },
    shortcuts: {
      option: 'Ofrece varias jugadas de un solo toque',
      state:
        '**Atajos: {value, select, true {activados} other {desactivados}}.** Subir, las escaleras y los objetivos hacen varias jugadas de un toque.',
      buttons: { true: 'Mostrarlos', false: 'Ocultarlos' },
    },
    private: {
      option: 'Solo tú ves tus nuevos tableros',
      state:
        '**Tableros nuevos: {value, select, true {privados} other {públicos}}.** Un tablero privado solo lo ves tú.',
      buttons: { false: 'Públicos', true: 'Privados' },
    },
    deck: {
      option: 'Los colores de los palos',
      state:
        '**Baraja: {value, select, classic {clásica} fourColour {de cuatro colores} other {de alto contraste}}.**',
      buttons: { classic: 'Clásica', 'four-colour': '4 colores', 'high-contrast': 'Contraste' },
      choices: { classic: 'Clásica', 'four-colour': 'Cuatro colores', 'high-contrast': 'Alto contraste' },
    },
    board: {
      option: 'Muestra la mesa como imagen o como texto',
      state:
        '**Tablero: {value, select, text {texto} other {imagen}}.** El texto es ideal para lectores de pantalla.',
      buttons: { picture: 'Imagen', text: 'Texto' },
      choices: { picture: 'Imagen', text: 'Texto, para lectores de pantalla' },
    },
    language: {
      option: 'El idioma en que te hablo',
      state: '**Idioma: {language}.**',
      auto: 'El mismo de Discord',
    },
  },

  stats: {
    command: 'Mira tus estadísticas o las de otra persona',
    options: { player: 'De quién; si no lo indicas, las tuyas' },
    heading: '**Estadísticas de** {player}',
    casual: {
      none: '**Partidas:** ninguna aún',
      totals:
        '**Partidas:** {played} · {won, plural, one {# ganada} other {# ganadas}} · {unassisted} sin ayuda',
      streak: 'Racha: {current, plural, one {# victoria} other {# victorias}} · récord: {best}',
    },
    daily: {
      none: '**Retos diarios:** ninguno aún',
      totals:
        '**Retos diarios:** {played} · {won, plural, one {# ganado} other {# ganados}} · {unassisted} sin ayuda',
      streak: 'Racha: {current, plural, one {# día} other {# días}} · récord: {best}',
    },
    streak: '🔥 Racha diaria: **{current, plural, one {# día} other {# días}}** · récord: {best}',
    milestones: '🏅 Metas de racha logradas: {days} días',
    nextMilestone: 'Próxima meta de racha: {days, plural, one {# día} other {# días}}',
    titles: {
      week: '🏆 Título semanal **×{count}**',
      month: '🏆 Título mensual **×{count}**',
      latest: 'El último: {game}, {first} – {last}',
    },
    fewestMoves: 'mejor victoria: {moves, plural, one {# jugada} other {# jugadas}}',
    recent: 'Últimos retos diarios: {results}.',
    noneRecent: 'Últimos retos diarios: ninguno.',
  },

  privacy: {
    command: 'Mira qué datos tuyos se guardan, expórtalos o bórralos',
    policy: `## Qué guarda Patience
Todo se guarda con tu ID de usuario de Discord. No se guardan mensajes.
- **Partidas:** el reparto y tus jugadas, durante {idleGame} días desde el último toque, o {finishedGame} días una vez terminadas. El análisis, hasta {review} días. Dónde está tu último tablero público.
- **Ajustes, estadísticas, tu último puzle y los números de los repartos que jugaste:** hasta que los borres.
- **Retos y puzles diarios:** tus jugadas, durante {daily} días. Los resultados, los rankings, los títulos, el rol de campeones si te lo di y tu nombre visible en ese servidor, hasta que los borres o hasta {removedServer} días después de que yo salga de él.
- **Carreras:** las que abres o a las que te unes, con tus jugadas, tu resultado y tu nombre visible, hasta {daily} días.
- **Duelos:** quién retó a quién, hasta que una de las dos personas lo borre, y una copia de tu resultado en la partida de tu rival.

Cualquiera puede ver tus \`/stats\`, y los miembros de un servidor ven su ranking. Pasada la última hora de un reto diario, pueden ver la repetición de la mejor partida; tras una carrera, las de todos los participantes. En un duelo, ambos rivales pueden ver las dos partidas cuando las dos terminan.
-# Al borrar tus datos se elimina todo esto.`,
    marker:
      'Si hoy empezaste un reto diario, queda una marca (tu ID de usuario, el servidor, el juego y la fecha) hasta que pase la última hora de ese día, para que nadie tenga un segundo intento. Una carrera en marcha también guarda una, hasta que termina.',
    asks: '**¿Borrar todos tus datos?** Se pierden para siempre tus partidas, ajustes y estadísticas, y tu nombre, títulos y puestos en los rankings de todos los servidores.',
    deleted: '**Tus datos se borraron.** Los mensajes ya publicados siguen en Discord.',
    exported: 'Esto es todo lo que guardo sobre ti.',
    tooLarge:
      'Tus datos ocupan más de lo que Discord me deja enviar, incluso comprimidos. Pídeselos a quien administra este bot.',
    withheld: 'Oculto hasta {time}, mientras el reparto siga abierto.',
    buttons: {
      export: 'Exportar mis datos',
      ask: 'Borrar mis datos',
      erase: 'Sí, borrar todo',
      show: 'No, conservarlos',
    },
  },
};
