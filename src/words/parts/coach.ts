import type { Translation } from '../compile.ts';

export const en = {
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

export const es: Translation<typeof en> = {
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
      'play-outs': 'Probé ambas jugadas hasta el final, con las cartas ocultas barajadas igual para las dos.',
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
};

export const pt: Translation<typeof en> = {
  hint: '**{move}.** {reason}',
  noWayForward: 'Não vejo como seguir. Tente Desfazer, ou “Dá para vencer?”, em Mais.',
  reasons: {
    nothingHelps: 'Por enquanto, nenhuma jogada na mesa ajuda.',
    nothingMoves: 'Não dá para mover mais nada.',
    safe: 'Essa carta não vai fazer falta na mesa.',
    shortWaste: 'Isso diminui o descarte, que não volta para o monte.',
    newCard: 'O monte preenche a pilha: você ganha uma carta nova sem cobrir o descarte.',
    emptiesPile: 'Isso esvazia uma pilha.',
    makesRoom: 'Isso abre espaço na reserva.',
    uncovers: 'Isso libera {card}.',
    frees: {
      home: 'Isso libera {card} para subir.',
      build: 'Isso libera {card} para ir a outra pilha.',
      space: 'Isso libera {card} para ocupar uma pilha vazia.',
    },
    digs: 'Isso abre caminho até {card}, que pode subir.',
    makesLanding: 'Depois, {card} pode ir sobre {onto}.',
    clearsPile: 'Isso começa a esvaziar a pilha.',
    prepares: 'Isso prepara a subida de {card}.',
    offersLanding: 'Isso dá a você uma carta onde empilhar.',
  },
  winnable: {
    yes: 'Olhei o monte. **Sim, dá para vencer.** {move}.',
    no: 'Olhei o monte. **Daqui, não dá.** Você pode voltar ao último ponto em que vi como vencer.',
    never: 'Olhei o monte. **Daqui, não dá.** Também não vi como vencer mais atrás.',
    unknown:
      'Olhei o monte. **Não sei dizer:** não vi como vencer, mas talvez dê. Use uma dica e pergunte após algumas jogadas.',
  },
  thinking: {
    hint: '⏳ Procurando uma jogada…',
    winnable: '⏳ Procurando como vencer. Pode ir jogando enquanto isso.',
    review: '⏳ Analisando a partida…',
  },
  review: {
    meaning:
      'A chance é estimada sobre todas as ordens possíveis das cartas ocultas, então pode ser baixa mesmo em uma mão com solução. Quedas pequenas dizem pouco.',
    start: 'Sem ver o monte, quem joga bem vence {chance} de cada 100 partidas que começam assim.',
    luckiest: 'Sua melhor carta elevou a chance de {from}% para {to}%.',
    unluckiest: 'Sua pior carta derrubou a chance de {from}% para {to}%.',
    dip: 'Uma das suas escolhas pode ter reduzido a chance de {from}% para {to}%.',
    steady: 'Nenhuma das suas escolhas reduziu muito a chance.',
    mistakes:
      '**{count, plural, one {Uma escolha podia ter sido melhor} other {# escolhas podiam ter sido melhores}}.**',
    cleanWin: '**Mandou bem:** não achei nenhum erro.',
    cardsToBlame: '**A culpa foi das cartas:** não achei nenhum erro.',
    nothingProven: '**A culpa foi das cartas**, até onde consigo provar: nenhuma jogada foi um erro claro.',
    winSlipped:
      '**Dava para vencer esta partida** quando todas as cartas já eram conhecidas. Não consigo provar em qual jogada ela se perdeu.',
    leftEarly: '**Não achei nenhum erro.** Quando você parou, a chance ainda era de {chance}%.',
    unwinnable: '**A culpa foi das cartas.** Vendo todas elas, fica provado que esta mão não tinha solução.',
    swing:
      '{by, select, cards {Com a carta que saiu na jogada {at}} other {Com suas escolhas até a jogada {at}}}, a chance foi de {from}% para {to}%.',
    end: 'Depois da jogada {moves}, era de {chance}%.',
    mistake:
      '**Erro {number}, na jogada {move}:** custou cerca de {points, plural, one {# vitória} other {# vitórias}} a cada 100 partidas.',
    provenMistake: '**Erro {number}, na jogada {move}:** custou uma partida que dava para vencer.',
    lostHere: '**Em retrospectiva**, a partida se perdeu na jogada {move}.',
    stillWinnable: '**Ainda dava para vencer** de onde você parou.',
    stillWinnableInHindsight: '**Em retrospectiva**, ainda dava para vencer de onde você parou.',
    played: 'Você jogou: {move}.',
    better: 'Melhor: **{move}.** {reason}',
    evidence: {
      'play-outs':
        'Testei as duas jogadas até o fim, com as cartas ocultas embaralhadas do mesmo jeito para ambas.',
      search: 'O monte já tinha acabado, então uma busca conseguiu provar isso.',
      'lost-here': 'Provado olhando o monte, que você não podia ver. Não é um erro.',
      'still-winnable': 'Provado por uma busca que vê todas as cartas.',
    },
    buttons: {
      graph: 'Gráfico',
      mistake: 'Erro {number}',
      hindsight: 'Retrospectiva',
      lastTable: 'Mesa final',
      again: 'Tentar de novo dali',
    },
  },
  troubles: {
    busy: 'Ainda estou pensando na sua última pergunta. Pode ir jogando enquanto isso.',
    crowded: 'Estou com perguntas demais agora. Sua partida continua igual; pergunte de novo daqui a pouco.',
    failed: 'Não consegui terminar esse cálculo. Sua partida continua igual; pode perguntar de novo.',
  },
};

export const fr: Translation<typeof en> = {
  hint: '**{move}.** {reason}',
  noWayForward: 'Je ne vois pas d’issue. Essaie Annuler, ou «\u00A0Encore gagnable\u00A0?\u00A0» dans Plus.',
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
  },
  thinking: {
    hint: '⏳ Je cherche un coup…',
    winnable: '⏳ Je cherche comment gagner. Tu peux jouer en attendant.',
    review: '⏳ Je fais le bilan de cette partie…',
  },
  review: {
    meaning:
      'Les chances sont estimées sur tous les ordres possibles des cartes cachées\u00A0: elles peuvent être faibles sur une donne gagnable. Les petits creux comptent peu.',
    start:
      'Sans voir la pioche, un bon joueur gagne {chance, plural, one {# partie} other {# parties}} sur 100 avec ce départ.',
    luckiest: 'Ton meilleur tirage a porté tes chances de {from}\u00A0% à {to}\u00A0%.',
    unluckiest: 'Ton pire tirage a ramené tes chances de {from}\u00A0% à {to}\u00A0%.',
    dip: 'Un de tes choix a peut-être ramené tes chances de {from}\u00A0% à {to}\u00A0%.',
    steady: 'Aucun de tes choix n’a beaucoup réduit tes chances.',
    mistakes:
      '**{count, plural, one {Un choix aurait pu être meilleur} other {# choix auraient pu être meilleurs}}.**',
    cleanWin: '**Bien joué\u00A0:** je n’ai trouvé aucune erreur.',
    cardsToBlame: '**C’est la faute des cartes\u00A0:** je n’ai trouvé aucune erreur.',
    nothingProven:
      '**C’est la faute des cartes**, pour autant que je sache\u00A0: aucun coup n’est une erreur nette.',
    winSlipped:
      '**Cette partie était gagnable** une fois toutes les cartes connues. Je ne peux pas prouver quel coup l’a perdue.',
    leftEarly:
      '**Je n’ai trouvé aucune erreur.** Il te restait {chance}\u00A0% de chances quand tu as arrêté.',
    unwinnable:
      '**C’est la faute des cartes.** Avec le recul, c’est prouvé\u00A0: cette donne était ingagnable.',
    swing:
      '{by, select, cards {Avec la carte retournée au coup {at}} other {Au fil de ton jeu jusqu’au coup {at}}}, tes chances sont passées de {from}\u00A0% à {to}\u00A0%.',
    end: 'Après le coup {moves}, elles étaient de {chance}\u00A0%.',
    mistake:
      '**L’erreur {number}, au coup {move}**, a coûté environ {points, plural, one {# victoire} other {# victoires}} sur 100.',
    provenMistake: '**L’erreur {number}, au coup {move}**, a fait perdre une partie gagnable.',
    lostHere: '**Avec le recul**, la partie s’est perdue au coup {move}.',
    stillWinnable: '**Cette partie était encore gagnable** là où tu l’as laissée.',
    stillWinnableInHindsight: '**Avec le recul**, cette partie était encore gagnable là où tu l’as laissée.',
    played: 'Tu as joué\u00A0: {move}.',
    better: 'Mieux\u00A0: **{move}.** {reason}',
    evidence: {
      'play-outs': 'J’ai joué les deux coups jusqu’au bout, sur les mêmes mélanges des cartes cachées.',
      search: 'La pioche étant épuisée, une recherche a pu le prouver.',
      'lost-here': 'Prouvé en regardant la pioche, que tu ne voyais pas. Ce n’est pas une erreur.',
      'still-winnable': 'Prouvé par une recherche qui voit toutes les cartes.',
    },
    buttons: {
      graph: 'Courbe',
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
};

export const de: Translation<typeof en> = {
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
    failed: 'Ich konnte das nicht zu Ende rechnen. Deine Partie ist unverändert, du kannst noch mal fragen.',
  },
};

export const ru: Translation<typeof en> = {
  hint: '**{move}.** {reason}',
  noWayForward: 'Не вижу продолжения. Отмени ход или нажми «Ещё», затем «Можно выиграть?».',
  reasons: {
    nothingHelps: 'Полезных ходов на столе пока нет.',
    nothingMoves: 'Других ходов нет.',
    safe: 'На столе эта карта уже не понадобится.',
    shortWaste: 'Сброс станет короче, а второго круга не будет.',
    newCard: 'Стопка заполнится из колоды: будет новая карта, а сброс не закроется.',
    emptiesPile: 'Так освободится стопка.',
    makesRoom: 'Так освободится место в резерве.',
    uncovers: 'Так откроется {card}.',
    frees: {
      home: 'Тогда {card} сможет уйти в дом.',
      build: 'Тогда {card} сможет пойти дальше.',
      space: 'Тогда {card} сможет занять пустую стопку.',
    },
    digs: 'Глубже лежит {card} — эта карта идёт в дом.',
    makesLanding: 'Появится ход: {card} на {onto}.',
    clearsPile: 'Так стопка начнёт освобождаться.',
    prepares: 'Так {card} станет ближе к дому.',
    offersLanding: 'Появится карта, на которую можно класть.',
  },
  winnable: {
    yes: 'Смотрю в колоду… **Да, выиграть можно.** {move}.',
    no: 'Смотрю в колоду… **Нет, отсюда уже нельзя.** Можно вернуться туда, где я ещё вижу победу.',
    never: 'Смотрю в колоду… **Нет, отсюда нельзя.** На прошлых ходах победы тоже не нашлось.',
    unknown:
      'Смотрю в колоду… **Не знаю:** победы не нашлось, но она не исключена. Нажми «Совет» и спроси через пару ходов.',
  },
  thinking: {
    hint: '⏳ Ищу ход…',
    winnable: '⏳ Ищу путь к победе. Пока можно играть.',
    review: '⏳ Разбираю партию…',
  },
  review: {
    meaning:
      'Шанс — это оценка по всем вариантам закрытых карт, поэтому он бывает низким, даже если расклад сходится. Мелкие спады мало что значат.',
    start:
      'С таким началом сильный игрок, не видя колоду, выигрывает {chance, plural, one {# партию} few {# партии} many {# партий} other {# партии}} из 100.',
    luckiest: 'Самая удачная карта подняла шанс с {from}% до {to}%.',
    unluckiest: 'Самая неудачная карта снизила шанс с {from}% до {to}%.',
    dip: 'Одно из твоих решений, возможно, снизило шанс с {from}% до {to}%.',
    steady: 'Ни одно из твоих решений заметно не снизило шанс.',
    mistakes:
      '**{count, plural, one {# раз} few {# раза} many {# раз} other {# раза}} можно было сыграть лучше.**',
    cleanWin: '**Отличная игра:** ошибок не вижу.',
    cardsToBlame: '**Виноваты карты:** ошибок не вижу.',
    nothingProven: '**Похоже, виноваты карты:** ни один ход нельзя уверенно назвать ошибкой.',
    winSlipped:
      '**Партию можно было выиграть**, когда все карты уже открылись. На каком ходу победа упущена, доказать не могу.',
    leftEarly: '**Ошибок не вижу.** Когда партия прервалась, шанс ещё был {chance}%.',
    unwinnable: '**Виноваты карты.** Теперь доказано: этот расклад не сходится.',
    swing:
      '{by, select, cards {После карты, открытой на ходу {at},} other {После твоих решений к ходу {at}}} шанс изменился с {from}% до {to}%.',
    end: 'После хода {moves} он был {chance}%.',
    mistake:
      '**Ошибка {number}, на ходу {move}**, стоила примерно {points, plural, one {# победы} few {# побед} many {# побед} other {# побед}} из 100.',
    provenMistake: '**Ошибка {number}, на ходу {move}**: до неё партию можно было выиграть.',
    lostHere: '**Если знать все карты**, видно: партия проиграна на ходу {move}.',
    stillWinnable: 'В последней позиции **ещё можно было выиграть**.',
    stillWinnableInHindsight: '**Если знать все карты**, в последней позиции ещё можно было выиграть.',
    played: 'Твой ход: {move}.',
    better: 'Лучше: **{move}.** {reason}',
    evidence: {
      'play-outs': 'Оба хода доиграны до конца на одних и тех же вариантах закрытых карт.',
      search: 'Колода уже кончилась, так что это доказано перебором.',
      'lost-here': 'Это доказано по колоде, которая тебе была не видна. Ошибки здесь нет.',
      'still-winnable': 'Это доказано перебором со всеми открытыми картами.',
    },
    buttons: {
      graph: 'График',
      mistake: 'Ошибка {number}',
      hindsight: 'Если бы знать',
      lastTable: 'Конец партии',
      again: 'Переиграть отсюда',
    },
  },
  troubles: {
    busy: 'Ещё думаю над твоим прошлым вопросом. Пока можно играть.',
    crowded: 'Сейчас у меня слишком много вопросов. Партия не изменилась; спроси чуть позже.',
    failed: 'Не удалось досчитать. Партия не изменилась; можно спросить ещё раз.',
  },
};

export const pl: Translation<typeof en> = {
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
};

export const tr: Translation<typeof en> = {
  hint: '**{move}.** {reason}',
  noWayForward: 'Bir çıkış göremiyorum. Geri al ya da Diğer düğmesinden “Kazanabilir miyim?” diye sor.',
  reasons: {
    nothingHelps: 'Masada şimdilik işe yarar hamle yok.',
    nothingMoves: 'Oynanacak başka kart yok.',
    safe: 'Bu kart masada artık gerekmeyecek.',
    shortWaste: 'Böylece ıskarta azalır; o kartlar bir daha dağıtılmaz.',
    newCard: 'O sütun desteden dolar; ıskartanın üstünü örtmeden yeni kart alırsın.',
    emptiesPile: 'Böylece bir sütun boşalır.',
    makesRoom: 'Böylece yedekte yer açılır.',
    uncovers: 'Altından {card} çıkar.',
    frees: {
      home: 'Böylece {card} yuvaya gidebilir.',
      build: 'Böylece {card} başka bir sütuna geçebilir.',
      space: 'Böylece {card} boş sütuna geçebilir.',
    },
    digs: 'Yuvaya gidebilecek {card} kartına yaklaşırsın.',
    makesLanding: 'Ardından {onto} üstüne {card} konabilir.',
    clearsPile: 'Böylece o sütun boşalmaya başlar.',
    prepares: 'Böylece {card} için yuvanın yolu açılmaya başlar.',
    offersLanding: 'Böylece üstüne dizebileceğin bir kart olur.',
  },
  winnable: {
    yes: 'Desteye baktım. **Evet, kazanabilirsin.** {move}.',
    no: 'Desteye baktım. **Hayır, buradan olmaz.** Kazanma yolu bulduğum son yere dönebilirsin.',
    never: 'Desteye baktım. **Hayır, buradan olmaz.** Daha öncesinde de kazanma yolu bulamadım.',
    unknown:
      'Desteye baktım. **Emin değilim:** kazanma yolu bulamadım ama yok da diyemem. İpucu al, birkaç hamle sonra yine sor.',
  },
  thinking: {
    hint: '⏳ Hamle arıyorum…',
    winnable: '⏳ Kazanma yolu arıyorum. Sen oynamaya devam edebilirsin.',
    review: '⏳ Oyunu analiz ediyorum…',
  },
  review: {
    meaning:
      'Şans, kapalı kartların olası bütün dizilişlerine göre bir tahmindir; kazanılabilir bir elde de düşük çıkabilir. Küçük düşüşler pek bir şey ifade etmez.',
    start:
      'Desteyi görmeyen iyi bir oyuncu, böyle başlayan 100 oyundan {chance, plural, one {# tanesini} other {# tanesini}} kazanır.',
    luckiest: 'En uğurlu kart, şansını artırdı: %{from} → %{to}.',
    unluckiest: 'En uğursuz kart, şansını düşürdü: %{from} → %{to}.',
    dip: 'Seçimlerinden biri şansını düşürmüş olabilir: %{from} → %{to}.',
    steady: 'Hiçbir seçimin şansını pek düşürmedi.',
    mistakes: '**{count, plural, one {Bir yerde} other {# yerde}} daha iyi bir hamle vardı.**',
    cleanWin: '**Güzel oynadın:** hata bulamadım.',
    cardsToBlame: '**Suç kartlarda:** hata bulamadım.',
    nothingProven: 'Kanıtlayabildiğim kadarıyla **suç kartlarda**: hata diye öne çıkan bir hamle yok.',
    winSlipped:
      'Bütün kartlar belli olduğunda **bu oyun kazanılabilirdi**. Hangi hamlenin kaybettirdiğini kanıtlayamıyorum.',
    leftEarly: '**Hata bulamadım.** Bıraktığında şansın hâlâ %{chance} idi.',
    unwinnable: '**Suç kartlarda.** Bütün kartlara bakınca belli ki bu el kazanılamazdı.',
    swing:
      'Şansın {by, select, cards {{at}. hamlede açılan kartla} other {{at}. hamleye kadarki oyununla}} değişti: %{from} → %{to}.',
    end: 'Şansın {moves}. hamleden sonra %{chance} idi.',
    mistake:
      '**Hata {number}, {move}. hamle:** 100 oyunda yaklaşık {points, plural, one {# galibiyete} other {# galibiyete}} mal oldu.',
    provenMistake: '**Hata {number}, {move}. hamle:** kazanılabilecek bir oyunu kaybettirdi.',
    lostHere: '**Geriye bakınca**, oyun {move}. hamlede kaybedilmiş.',
    stillWinnable: 'Bıraktığın yerden **bu oyun hâlâ kazanılabilirdi**.',
    stillWinnableInHindsight: '**Geriye bakınca**, bıraktığın yerden bu oyun hâlâ kazanılabilirmiş.',
    played: 'Senin hamlen: {move}.',
    better: 'Daha iyisi: **{move}.** {reason}',
    evidence: {
      'play-outs': 'İki hamleyi de kapalı kartların aynı dizilişleriyle sonuna kadar oynadım.',
      search: 'Deste bitmişti, bu yüzden olasılıkları tarayıp kanıtlayabildim.',
      'lost-here': 'Desteye bakarak kanıtladım; sen bakamazdın. Bu bir hata sayılmaz.',
      'still-winnable': 'Bütün kartları gören bir aramayla kanıtlandı.',
    },
    buttons: {
      graph: 'Grafik',
      mistake: 'Hata {number}',
      hindsight: 'Geriye bakış',
      lastTable: 'Son durum',
      again: 'Oradan yeniden dene',
    },
  },
  troubles: {
    busy: 'Hâlâ son sorduğunu düşünüyorum. Sen oynamaya devam edebilirsin.',
    crowded: 'Şu an yanıt bekleyen çok soru var. Oyunun değişmedi; birazdan yine sor.',
    failed: 'Hesabı tamamlayamadım. Oyunun değişmedi; yine sorabilirsin.',
  },
};
