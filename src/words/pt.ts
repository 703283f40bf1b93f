import type { Catalogue } from './catalogue.ts';

/**
 * Model-translated, for Brazil. Stock: monte; waste: descarte; pile: pilha; foundation: base; reserve: reserva; base
 * rank: valor inicial; send home: subir; deal: mão; draw: virar; move: jogada; par: par; daily: desafio diário;
 * challenge: duelo; puzzle: enigma; race: corrida; standings: ranking; streak: sequência; review: análise; replay:
 * replay; hint: dica; board: tabuleiro. The plural rules give 0 the singular, but Brazilians write "0 jogadas", so a
 * count that can be 0 has a case for it.
 */
export const pt: Catalogue = {
  games: {
    czarina: {
      pitch: 'Jogue Czarina: um baralho, cinco pilhas em cruz, uns cinco minutos',
      rules: `**Objetivo:** subir as 52 cartas para as bases, nos quatro cantos.
- **As bases.** A primeira carta distribuída define o *valor inicial*. Cada base começa com uma carta desse valor e segue por naipe, em ordem crescente, com o ás depois do rei.
- **A cruz.** Mova uma carta por vez, a do topo, para cima de outra que valha um a mais, de qualquer naipe. O rei vai sobre o ás, seja qual for o valor inicial.
- **As pilhas vazias** recebem na hora uma carta do monte. Quando ele acaba, aceitam qualquer carta livre.
- **Virar** passa uma carta do monte para o descarte, onde a do topo pode ser jogada. Você sempre pode virar, mas o monte só passa uma vez.
- Carta que sobe não desce mais. Não é preciso subir logo as de valor inicial: às vezes, segurar uma é o único jeito de vencer.

**Dica:** esvaziar uma pilha traz uma carta nova sem cobrir o descarte.`,
      rulesPicture:
        'Uma mesa de Czarina: cinco pilhas em cruz, uma base em cada canto e, ao lado, o monte e o descarte.',
      victory: 'Venceu!',
    },
    zerline: {
      pitch: 'Jogue Zerline: dois baralhos, oito pilhas abertas e uma reserva, uns quinze minutos',
      rules: `**Objetivo:** subir as 104 cartas para as oito bases.
- **As bases.** Cada uma começa com um rei e segue por naipe: K, A, 2 … J, Q. A carta do topo pode voltar para as pilhas (use o menu).
- **As pilhas.** Mova uma carta por vez, a do topo, para cima de outra que valha um a mais, de qualquer naipe. A dama vai sobre o rei; nada vai sobre o ás.
- **As pilhas vazias** só aceitam uma dama.
- **A reserva** guarda quatro cartas, e a última a entrar é a primeira a sair. Só aceita cartas das pilhas, nunca do descarte nem de uma base.
- **Virar** passa uma carta do monte para o descarte, onde a do topo pode ser jogada. Você sempre pode virar, mas o monte só passa uma vez.

**Dica:** libere cedo os reis e os ases, e deixe espaço na reserva.`,
      rulesPicture:
        'Uma mesa de Zerline: oito bases, oito pilhas com todas as cartas à mostra, o monte, o descarte e a reserva.',
      victory: 'Bravo!',
    },
  },

  rules: {
    command: 'Aprenda a jogar em um minuto',
    heading: '## Como jogar {game}',
    controls: `**Os botões** mostram cada carta livre e o que um toque faz: ↑ sobe para a base, →3 vai para a pilha 3, {reserve, plural, =0 {} other {↓ vai para a reserva, }}… você escolhe o lugar.`,
    spokenControls: '**Os botões** informam cada carta livre e o que um toque faz com ela.',
    helpers: `O menu começa com os atalhos, que fazem várias jogadas em um toque, e lista todas as jogadas válidas. **Subir** leva para as bases todas as cartas que podem ir. **Pular** vira cartas até a do descarte poder ser jogada, sem olhar para nenhuma outra. As cartas que podem subir sem risco vão sozinhas, a menos que você desative a subida automática.
Você perde quando o monte acaba e nada mais se move. Se só restarem jogadas inúteis, o tabuleiro avisa que o jogo travou.`,
    otherGame: 'Regras de {game}',
  },

  picture: {
    table: {
      lost: 'Fim de jogo',
      deadEnd: 'Jogo travado',
      solved: 'Resolvido',
      waste: 'DESCARTE {count}',
      next: 'DEPOIS',
      reserve: 'RESERVA {count}/{capacity}',
      baseRank: 'INICIAL',
      emptyStock: 'monte\nvazio',
      emptyWaste: 'cartas\nviradas',
      emptyReserve: 'cartas\ndas\npilhas',
      emptyPile: 'qualquer\ncarta',
      only: 'apenas',
    },
    marks: {
      drawn: '{count, plural, =1 {virada} other {# viradas}}',
      from: '{place, select, foundation {da base} waste {descarte} reserve {reserva} other {da {place}}}',
      severalFrom: '×{count} da {pile}',
      several: '{count, plural, one {# carta} other {# cartas}}',
      putBack: '{count, plural, =1 {voltou} other {# voltaram}}',
      automatic: '{count, plural, =1 {auto} other {auto ×#}}',
      refill: 'nova',
      selected: 'marcada',
      destination: 'aqui?',
      hint: 'dica',
      better: 'melhor',
      wins: 'vence',
      played: 'jogou',
      toHere: 'para cá',
      toReserve: 'à reserva',
      goal: 'alvo',
    },
    seen: {
      title: 'Cartas vistas',
      toCome:
        '{count, plural, =0 {Todas as cartas já saíram} one {Falta sair # carta} other {Falta sair # cartas, contadas por valor}}',
      copies: '×{count}',
      inWaste: 'D{place}',
      inReserve: 'Res',
      legend: {
        toCome: 'falta sair',
        home: 'base',
        pile: 'pilha 2',
        waste: '3ª do descarte',
        reserve: 'reserva',
      },
    },
    chances: {
      title: 'Análise',
      axis: 'Chance de vencer jogando bem e sem ver o monte',
      percent: '{share, number, percent}',
      moves: 'jogadas',
      cards: 'a sorte',
      player: 'suas escolhas',
      mistake: 'erro',
    },
    rules: {
      foundation: 'base',
      pile: 'pilha',
      stock: 'monte',
      waste: 'descarte',
      reserve: 'reserva',
      upFromBase: 'Por naipe, desde o valor inicial. Complete e vença.',
      upFromRank: 'Por naipe, a partir de {rank}. Complete e vença.',
      down: 'Decrescente, qualquer naipe, uma por vez.',
      kingOnAce: 'K vai sobre A.',
      nothingOnAce: 'Nada vai sobre A.',
      spaceRefills: 'O monte preenche as pilhas vazias.',
      spaceTakesAny: 'Pilha vazia aceita qualquer carta.',
      spaceTakesRank: 'Pilha vazia só aceita {rank}.',
      draw: 'Vire uma a uma no descarte. O monte só passa uma vez.',
      wastePlays: 'Jogue a do topo. As próximas esperam à direita.',
      parks:
        'Guarda até {capacity, plural, one {# carta} other {# cartas}} das pilhas. A última sai primeiro.',
    },
    calendar: {
      title: 'DESAFIOS DIÁRIOS',
      puzzle: 'Enigma',
      today: 'Hoje',
      won: 'venceu',
      played: 'jogou: cartas nas bases',
      missed: 'não jogou',
    },
  },

  cards: {
    rank: '{rank, select, A {Ás} T {10} J {Valete} Q {Dama} K {Rei} other {{rank}}}',
    spoken:
      '{rank, select, A {Ás} T {10} J {Valete} Q {Dama} K {Rei} other {{rank}}} de {suit, select, C {paus} D {ouros} H {copas} other {espadas}}',
    spokenOnto:
      '{rank, select, A {Ás} T {10} J {Valete} Q {Dama} K {Rei} other {{rank}}} de {suit, select, C {paus} D {ouros} H {copas} other {espadas}}',
    suits: { C: 'paus', D: 'ouros', H: 'copas', S: 'espadas' },
    place:
      '{place, select, waste {o descarte} reserve {a reserva} foundation {uma base} other {a pilha {place}}}',
  },

  moves: {
    draw: 'Virar uma carta',
    home: '{card} para a base',
    toReserve: '{card} para a reserva',
    onto: '{card} sobre {onto}',
    toSpace: '{card} para a pilha vazia {pile}',
    backOnto: '{card} de volta sobre {onto}',
    backToSpace: '{card} de volta para a pilha vazia {pile}',
    route:
      '{from, select, waste {Do descarte} reserve {Da reserva} foundation {De uma base} other {Da pilha {from}}} para {to, select, reserve {a reserva} foundation {uma base} other {a pilha {to}}}',
    drew: '{count, plural, =1 {Do monte saiu {card}} other {Do monte saíram # cartas; por último, {card}}}',
    namedWentHome: 'Para a base: {cards}',
    manyWentHome: '{count, plural, one {# carta subiu} other {# cartas subiram}}',
    ran: '{run}, em {count, plural, one {# jogada} other {# jogadas}}',
    endedWith: '{count, plural, one {# jogada} other {# jogadas}}; a última: {move}',
    refilled: '{press}; {card} entrou no lugar',
    thenNamedWentHome: '{press}; depois, {cards} para a base',
    thenManyWentHome: '{press}; depois, {count, plural, one {# carta subiu} other {# cartas subiram}}',
  },

  shortcuts: {
    allHome: 'Subir tudo: {count, plural, one {# carta} other {# cartas}}',
    run: '{cards} sobre {onto}',
    runToSpace: '{cards} para a pilha vazia {pile}',
    longRun: 'Série de {count, plural, one {# carta} other {# cartas}} da pilha {from} para a {to}',
    cardHome: 'Subir {card}',
    playWaste: 'Jogar {card} do descarte',
    emptyPile: 'Esvaziar a pilha {pile}',
    andMore: '{moves} e mais {count, plural, one {# jogada} other {# jogadas}}',
  },

  table: {
    title: '{game}, {home} de {cards} nas bases.',
    foundations: 'Bases, a partir de {base}: {suits}.',
    suitComplete: 'em {suit} não falta nada',
    suitNeeds: '{suit} pede {rank}',
    suitNeedsTwice: '{suit} pede {rank} duas vezes',
    suitNeedsBoth: '{suit} pede {first} e {second}',
    stock: 'Monte: {count, plural, =0 {sem cartas} one {# carta} other {# cartas}}.',
    waste: 'Descarte',
    reserve: 'Reserva, {count} de {capacity}',
    pile: 'Pilha {pile}',
    empty: '{name}: sem cartas.',
    oneCard: '{name}: {top}.',
    manyCards: '{name}: {top}, sobre {under}.',
    more: 'mais {count}',
    toCome: 'Falta sair em {suit}: {ranks}.',
    copies: '{count, plural, =1 {{rank}} other {{rank} duas vezes}}',
    noneToCome: 'Todas as cartas já saíram.',
    seen: '{title}, começando pelas cartas do topo',
  },

  refusals: {
    stockEmpty: 'O monte acabou, e ele só passa uma vez.',
    noSuchPile: 'Neste jogo, as pilhas vão de 1 a {piles}.',
    noReserve: 'Este jogo não tem reserva.',
    nothingThere:
      'Não há nenhuma carta {place, select, waste {no descarte} reserve {na reserva} other {na pilha {place}}}.',
    samePlace: 'A carta precisa ir para outro lugar.',
    wasteTakesNothing: 'O descarte só recebe cartas do monte.',
    noTakeBacks: 'Neste jogo, as cartas não descem das bases.',
    notOnAFoundation: '{card} não está no topo de nenhuma base.',
    foundationNotReady:
      '{card} ainda não pode subir: as cartas de {suit} sobem em ordem, começando {rank, select, A {pelo ás} T {pelo 10} J {pelo valete} Q {pela dama} K {pelo rei} other {pelo {rank}}}.',
    spaceNeedsRank:
      'Uma pilha vazia só aceita {rank, select, A {um ás} T {um 10} J {um valete} Q {uma dama} K {um rei} other {um {rank}}}.',
    nothingOnAce: 'Nas pilhas deste jogo, nada vai sobre um ás.',
    doesNotBuild: '{card} não pode ir sobre {onto}: nas pilhas, cada carta vale um a menos que a anterior.',
    reserveFromTableauOnly: 'A reserva só aceita cartas das pilhas.',
    reserveFull: 'A reserva está cheia: só {capacity, plural, one {cabe # carta} other {cabem # cartas}}.',
    tooManyPresses:
      'Esta partida chegou ao limite de {presses, number} toques. Use Desfazer, ou encerre-a em Mais.',
    gameOver: 'Esta partida acabou e não aceita mais jogadas.',
    notNow: 'Não dá para fazer isso nesta posição.',
    cardRevealed: 'No desafio diário, não dá para desfazer um toque que revelou uma carta.',
    locked:
      'Erros, replays e treino serão liberados {when}, quando ninguém mais puder estar jogando esta mão.',
    notOurs: 'Não reconheço esse controle, então nada mudou. Recupere sua partida com {commands}.',
    gone: 'Essa partida não está mais salva: expirou ou foi excluída.',
    startAnother: 'Comece outra com {commands}.',
    notYours: 'Essa partida é de {player}, e ninguém mais pode jogá-la.',
    ahead:
      'Esse controle não corresponde à sua partida salva, então nada mudou. O tabuleiro mostra o que está salvo.',
    needsServer:
      'Desafios diários e corridas só acontecem em um servidor com o Patience instalado. {commands} funcionam em qualquer lugar.',
    addToServer: 'Adicionar a um servidor',
    needsManager: 'Para isso, você precisa da permissão Gerenciar servidor.',
  },

  failures: {
    'store-down':
      'Não consigo acessar meus dados agora, então talvez isso não tenha sido salvo. Tente de novo daqui a pouco: o próximo toque mostra a partida como ela está.',
    unreadable:
      'Não consigo ler esses dados salvos, então não mexi neles. Quem administra este bot pode ver o motivo no log.',
    bug: 'Algo deu errado do meu lado. Sua partida está a salvo: toque de novo, ou use o comando dela para recuperá-la.',
    unknownCommand: 'Não tenho mais esse comando.',
    tooFast: 'Assim eu não dou conta de dar as cartas! Sua partida está salva, e você pode continuar {when}.',
    crowded:
      'Tenho mais toques na fila do que consigo atender, então esse não mudou nada. Tente de novo em um minuto.',
    messageGone: 'Essa mensagem foi excluída, mas nada se perdeu: use o comando dela para recuperá-la.',
    ready: 'Pronto.',
  },

  options: {
    game: 'Qual jogo',
    notAChoice: '`{option}` deve ser um destes valores: {values}.',
    notANumber: '`{option}` deve ser um número inteiro de {min, number} a {max, number}.',
    notAFlag: '`{option}` deve ser verdadeiro ou falso.',
    notPicked: 'Escolha `{option}` na lista que o Discord oferece.',
  },

  results: {
    home: '{home}/{cards} nas bases',
    won: 'vitória em {moves, plural, one {# jogada} other {# jogadas}}',
  },

  board: {
    progress: '{home}/{cards} nas bases · {moves, plural, =0 {# jogadas} one {# jogada} other {# jogadas}}',
    opening:
      'Suba tudo por naipe, a partir {rank, select, A {do ás} T {do 10} J {do valete} Q {da dama} K {do rei} other {do {rank}}}. Empilhe da maior à menor, em qualquer naipe.',
    whereTo: '**Para onde vai {card}?** Toque em ◎ para escolher {places}, ou em ✕ para cancelar.',
    cardInPile: '{card} (pilha {pile})',
    placeName: '{place, select, waste {Descarte} reserve {Reserva} other {Pilha {place}}}',
    rewound:
      '{moves, plural, =0 {De volta ao início.} other {De volta à jogada {moves}.}}{undone, plural, =0 {} other { Recupere suas jogadas com Refazer, em Mais.}}',
    seen: 'As cartas vistas e as que ainda vão sair.',
    undone: 'Desfeito: de volta {moves, plural, =0 {ao início} other {à jogada {moves}}}.',
    stale: '**Nada mudou:** o tabuleiro já era outro.',
    moved: 'Esta partida continua em um tabuleiro mais recente.',
    lost: '**Não há mais jogadas.** Partida perdida.',
    deadEnd: '**Jogo travado.** Nenhuma jogada adianta.',
    noWayFound: '**Procurei muito e não vi como seguir.** Use Desfazer, ou encerre a partida em Mais.',
    closed: {
      'gave-up': '**Você desistiu desta partida.**',
      replaced: '**Você trocou esta partida por outra mão.**',
      finished: '**Sua tentativa acabou.**',
      'out-of-time': '**O dia acabou**, e sua tentativa vale até onde você chegou.',
      struck: '**A administração do servidor anulou este resultado** no ranking.',
    },
    legend: '↑ subir · →3 pilha 3 · … escolher',
    legendWithReserve: '↑ subir · → pilha · ↓ reserva · … escolher',
    winnableLooks: '“Dá para vencer?” olha o monte.',
    spoken: {
      whereTo: '**Para onde vai {card}?** Escolha {places}, ou cancele.',
      empty: 'sem cartas',
      idle: '{place}: {card}',
      move: '{place}: {move}',
      toPile: '{card} para a pilha {pile}',
      choose: '{place}: mover {card}',
      cancel: '{place}: não mover {card}',
      land: 'Colocar na {place, select, reserve {reserva} other {pilha {place}}}',
      hinted: 'Dica: {label}',
      final: '{label}, sem volta',
      allHome: '{count, plural, =0 {Subir tudo} other {Subir tudo (#)}}',
      follow: 'Usar a dica',
      dailyTerms: 'Sem dicas. O toque que revela uma carta não tem volta.',
    },
    buttons: {
      pile: 'Pilha {pile}',
      waste: 'Descarte',
      reserve: 'Res.',
      draw: 'Virar',
      skip: 'Pular',
      finish: 'Concluir',
      undo: 'Desfazer',
      redo: 'Refazer',
      redoAll: 'Até o fim',
      allHome: '{count, plural, =0 {Subir} other {Subir (#)}}',
      table: 'A mesa',
      hint: 'Dica',
      follow: 'Usar ★',
      more: 'Mais',
      end: 'Fim',
      review: 'Análise',
      seen: 'Cartas vistas',
      rules: 'Regras',
      winnable: 'Dá para vencer?',
      rewind: 'Voltar {moves, plural, =0 {ao início} other {à jogada {moves}}}',
      back: 'Voltar',
      bottom: 'Trazer o tabuleiro para baixo',
      keepPlaying: 'Não, continuar',
    },
    questions: {
      restart: {
        button: 'Reiniciar',
        asks: '**Reiniciar esta mão?** Você pode recuperar suas jogadas com Refazer.',
        yes: 'Sim, reiniciar',
      },
      'next-try': {
        button: 'Reiniciar',
        asks: '**Desistir desta tentativa?** Ela conta como usada.',
        yes: 'Sim, desistir',
      },
      'new-deal': {
        button: 'Nova mão',
        asks: '**Começar uma nova mão?** Esta partida será descartada.',
        yes: 'Sim, nova mão',
      },
      'gave-up': {
        button: 'Desistir',
        asks: '**Desistir desta partida?** Depois você pode ver a análise dela.',
        yes: 'Sim, desistir',
      },
      finished: {
        button: 'Encerrar de vez',
        asks: '**Encerrar de vez?** Vale até onde você chegou, e não haverá outra tentativa.',
        yes: 'Sim, encerrar',
      },
    },
    menu: {
      allMoves: 'Todas as jogadas',
      noMoves: 'Não há mais jogadas',
      shortcuts: 'Atalhos ({count})',
      otherMoves: 'Outras jogadas ({count})',
      paged: '{title} · pág. {page} de {pages}',
      nextPage: 'Mais jogadas…',
      firstPage: 'Voltar à primeira página',
      page: 'Página {page} de {pages}',
      stockLeft: '{count, plural, one {Resta #} other {Restam #}} no monte',
      noButton: 'sem botão',
      reveals: 'revela uma carta',
    },
  },

  casual: {
    options: {
      deal: 'Jogue a mão que tem este número',
      level: 'A dificuldade da nova mão',
      private: 'Só você vê o tabuleiro',
    },
    levelChoices: {
      easy: 'Fácil: dá para vencer sem esforço',
      medium: 'Média: é preciso jogar com cuidado',
      hard: 'Difícil: tem solução, mas as dicas não bastam',
      random: 'Aleatória: pode não ter solução',
    },
    dealAndLevel: 'Informe `deal` ou `level`, não os dois: o número já define as cartas.',
    title: '**{game}** #{deal}',
    practiceTitle: '**{game}**, treino de {date}',
    won: '👑 **Você venceu** em {moves, plural, one {# jogada} other {# jogadas}}!',
    wonUnassisted: '👑 **Você venceu** em {moves, plural, one {# jogada} other {# jogadas}}, e sem ajuda!',
    levels: {
      easy: 'Mão fácil: dá para vencer sem esforço.',
      medium: 'Mão média: com cuidado, você vence.',
      hard: 'Difícil: tem solução, dicas não bastam.',
    },
    practice: 'Treino: não pontua e tem solução.',
    unchecked: 'Não verificada: pode não ter solução.',
    noneReady: {
      easy: 'Não havia mão fácil pronta.',
      medium: 'Não havia mão média pronta.',
      hard: 'Não havia mão difícil pronta.',
    },
    toBeat: 'Marca a bater: {player}, {result}.',
    assisted: '{result}, com ajuda',
    keptPrivate: 'Neste servidor, os tabuleiros são privados.',
    inTheWay: 'Você não terminou {title} ({progress}). Trocar essa partida pela nova mão?',
    unreadable: 'Não consigo ler sua partida salva de {game}, então não mexi nela. Você pode começar outra.',
    below: 'Seu tabuleiro está logo abaixo.',
    buttons: {
      play: 'Jogar {game}',
      myGame: 'Minha partida',
      playAgain: 'Jogar outra',
      newDeal: 'Nova mão',
      challenge: 'Jogar esta',
      otherGame: 'Jogar {game}',
      myOwn: 'Começar a minha',
    },
  },

  coach: {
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
      unwinnable:
        '**A culpa foi das cartas.** Vendo todas elas, fica provado que esta mão não tinha solução.',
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
      crowded:
        'Estou com perguntas demais agora. Sua partida continua igual; pergunte de novo daqui a pouco.',
      failed: 'Não consegui terminar esse cálculo. Sua partida continua igual; pode perguntar de novo.',
    },
  },

  replay: {
    whose: {
      yours: 'sua partida',
      theirs: 'a partida rival',
      par: 'a solução do par',
      winner: 'a melhor partida, de {name}',
    },
    progress: 'Jogada {at} de {length} · {home}/{cards} nas bases',
    theDeal: 'A mão inicial.',
    jump: 'Ir para…',
    stop: '{moves, plural, =0 {O início} other {Jogada {moves}}}',
    theEnd: 'O fim, na jogada {moves}',
    practiceIsUnranked: 'Jogar daqui é treino e não conta nas estatísticas.',
    retrying: 'Nova tentativa a partir {moves, plural, =0 {do início} other {da jogada {moves}}}.',
    tryingAgain: 'Você voltou para antes da jogada {move}, com a melhor opção marcada.',
    practising: 'Treino a partir {moves, plural, =0 {do início} other {da jogada {moves}}}.',
    refusals: {
      unfinished: 'O replay fica disponível quando a partida acaba; em um duelo, quando as duas acabam.',
      'not-yours':
        'Só vê esse replay quem jogou a partida, ou a outra pessoa do duelo quando as duas acabarem.',
      'no-winner': 'Esse dia não tem uma melhor partida para mostrar.',
    },
    buttons: {
      open: 'Replay',
      line: 'Como vencer',
      previous: 'Anterior',
      next: 'Próxima',
      back: 'Voltar {moves}',
      ahead: 'Avançar {moves}',
      playOn: 'Jogar daqui',
      attempt: 'Minha partida',
      theirs: 'Partida rival',
      par: 'Solução do par',
      'daily-solution': 'Solução',
      winner: 'Melhor partida',
    },
  },

  puzzle: {
    command: 'Resolva um enigma de um minuto: leve uma carta à base em poucas jogadas',
    options: { level: 'De 1, o mais fácil, a 5; se não informar, vale o seu nível' },
    title: '**Enigma de {game}**, nível {level}',
    goal: '**Leve {card} à base em {moves, plural, one {# jogada} other {# jogadas}}.**',
    left: '**Leve {card} à base:** {moves, plural, one {resta # jogada} other {restam # jogadas}}.',
    backAtStart: 'De volta ao início.',
    failed: '**As jogadas acabaram**, e {card} não subiu.',
    solved: '🧩 **Resolvido** em {moves, plural, one {# jogada} other {# jogadas}}!',
    solvedUnaided: '🧩 **Resolvido** em {moves, plural, one {# jogada} other {# jogadas}}, e sem ajuda!',
    terms: 'Sem virar. O menu lista as jogadas.',
    record: 'Seu nível: {level} de {levels}. Resolvidos sem ajuda: {count}.',
    noHint: 'Daqui, as jogadas que restam não bastam. Use Desfazer ou Reiniciar.',
    notAllowed: 'No enigma não vale virar cartas, usar atalhos nem “Dá para vencer?”.',
    noneReady: 'Não consegui preparar um enigma agora. Tente de novo.',
    solution: 'A solução: jogada {at} de {length}',
    statsHeading: '### Enigmas',
    stats:
      '{unaided, plural, =0 {Nenhum resolvido} one {# resolvido} other {# resolvidos}} sem ajuda · nível {level} de {levels}',
    buttons: {
      own: 'Tentar um enigma',
      again: 'Tentar de novo',
      show: 'Solução',
      next: 'Outro enigma',
    },
  },

  lesson: {
    title: '**Tutorial de {game}**',
    step: '{step} de {steps}',
    topics: {
      base: 'A primeira carta, {other}, define o valor inicial. Cada canto é uma base, que segue por naipe a partir dele: **suba {card}.**',
      refill:
        'O monte preencheu na hora a pilha vazia com {other}. Agora **abra outra base com {card}**, que tem o valor inicial.',
      kings: 'Cada base começa com um rei e segue por naipe: K, A, 2… até Q. **Suba {card} para uma base.**',
      build:
        'Empilhe uma carta por vez, em ordem decrescente e de qualquer naipe: **coloque {card} sobre {onto}.**',
      reserve:
        'A reserva guarda quatro cartas das pilhas, e a última a entrar sai primeiro: **coloque {card} lá.**',
      queens: 'Uma pilha vazia só aceita uma dama: **coloque {card} lá.**',
      draw: 'Quando nenhuma jogada ajudar, **vire uma carta**, mas lembre que o monte só passa uma vez.',
      keepShort:
        '{card} cabe em duas pilhas: **toque nessa carta e escolha {onto}**. Assim {other} fica só, e a pilha é fácil de esvaziar.',
      keepFree:
        '{card} cabe em duas pilhas: **toque nessa carta e escolha {onto}**, porque {other} cobre um rei que você vai querer.',
      emptyFirst:
        'O segredo é esvaziar uma pilha antes de virar, para ganhar uma carta nova sem cobrir o descarte: **coloque {card} sobre {onto}.**',
      dig: 'O segredo é liberar reis e ases empilhando, sem gastar a reserva: **coloque {card} sobre {onto}** para alcançar {other}.',
      reward: 'Isso trouxe {card}, que vem depois de {other}: **suba essa carta.**',
    },
    notThatOne:
      '{move, select, draw {Você sempre pode virar, mas isso cobre o descarte, e ainda há jogada na mesa.} foundation {Essa carta pode subir, e em uma partida já poderia ir. Aqui, ela pode esperar.} reserve {Isso vale, mas a reserva é pequena e cada vaga conta.} other {Essa jogada também vale, mas este passo é sobre outra.}}',
    instead: 'Neste passo: **{move}.**',
    done: '🎓 **É só isso!** Em uma partida, você sempre tem Dica e Desfazer por perto.',
    unranked: 'Não conta nas estatísticas.',
    notAllowed: 'O tutorial vai um passo de cada vez.',
    buttons: {
      learn: 'Tutorial',
      learnGame: 'Tutorial {game}',
      leave: 'Só jogar',
      play: 'Jogar uma mão fácil',
    },
  },

  daily: {
    command: 'Jogue o enigma e as mãos do dia deste servidor',
    title: '**{game, select, puzzle {Enigma} other {{game}}} do dia** {date}',
    won: '👑 **Você venceu** em {moves, plural, one {# jogada} other {# jogadas}}, {side, select, under {{gap} abaixo do par} over {{gap} acima do par} other {igualando o par}}!',
    pressEnd: {
      lost: '**Sem jogadas.** Toque em Fim para salvar.',
      'dead-end': '**Travou.** Toque em Fim para salvar.',
    },
    terms: 'Sem dicas. \\* revela carta: sem volta.',
    parAndDeadline: 'Par: {par, plural, one {# jogada} other {# jogadas}}. Acaba {when}.',
    yourResult: 'Seu resultado: {result}.',
    finish: {
      placeSoFar: '**{place}º lugar** de {entrants, number} até agora',
      place: '**{place}º lugar** de {entrants, number}',
      streak: '🔥 Sequência: {days, plural, one {# dia} other {# dias}}',
      milestone: '🏅 **{days, plural, one {# dia seguido} other {# dias seguidos}}!**',
      best: '⭐ Seu novo recorde!',
      equalsBest: 'Você igualou seu recorde.',
      yourBest: 'Seu recorde: {result}.',
      allDone: 'Você já jogou todos os desafios de hoje. Os próximos saem {when}.',
    },
    notAllowed: 'O desafio diário é uma tentativa só, sem dicas, reinício nem “Dá para vencer?”.',
    noDealYet: 'Não consegui preparar a mão de hoje. Tente de novo.',
    spent: 'Você usou a tentativa de hoje antes de excluir seus dados. A próxima mão sai {when}.',
    closed: 'Os desafios de {date} já acabaram, então não abri nada. Os de hoje estão em `/daily`.',
    noAttempt:
      'Em {date} você não jogou o **{game, select, puzzle {enigma do dia} other {desafio de {game}}}**.',
    heading: '## Desafios de {date}',
    yesterdays: '{game, select, puzzle {Enigma} other {{game}}} de ontem',
    players: '{count, plural, =0 {# participantes} one {# participante} other {# participantes}}',
    panel: {
      about:
        'O servidor inteiro joga o mesmo enigma e as mesmas mãos, sempre com solução. Vale uma tentativa por mão. Os próximos saem {when}.',
      streak: 'Sequência do servidor: {days, plural, one {# dia} other {# dias}}.',
      spent: 'Tentativa usada',
      notPlayed: 'Não jogado',
      struck: 'Anulado no ranking',
      unreadable: 'Não consigo ler os dados desta partida',
      opened: 'Aberto, sem nenhuma jogada',
      playing: 'Em andamento: {result} · {place}º de {entrants}',
      finished: 'Encerrado: {result} · {place}º de {entrants}',
    },
    post: {
      newDeals: 'Saíram o enigma e as mãos de hoje, com uma tentativa por mão. O prazo acaba {when}.',
      streak: '🔥 Sequência do servidor: **{days, plural, one {# dia} other {# dias}}**',
      noStreak: 'Jogue hoje para começar uma sequência do servidor.',
      par: 'par {par}',
      provisional: 'As tentativas iniciadas ontem têm mais uma hora, então as posições ainda podem mudar.',
      champions: {
        week: '### 🏆 Campeões da semana passada',
        month: '### 🏆 Campeões do mês passado',
      },
      provisionalChampions: 'Provisório: as últimas tentativas acabam {when}.',
      others: 'mais {count, plural, one {# pessoa} other {# pessoas}}',
    },
    gathered: {
      heading: '## Resultados de {date}',
      playing: 'ainda jogando',
      more: 'E mais {count, number}, em Ranking.',
      none: 'Não restou nenhum resultado.',
      open: 'Esta mensagem se atualiza sozinha. As tentativas acabam {when}.',
      final: 'Resultados finais.',
    },
    notify: {
      given: '🔔 Agora você tem {role}, então o post diário vai mencionar você. Toque de novo para parar.',
      taken: '🔕 Você não tem mais {role}, então o post diário não vai mencionar você.',
      off: 'Este servidor desativou esse botão.',
      failed:
        'Não consigo dar nem tirar esse cargo. Quem gerencia o servidor pode ver o motivo em `/daily-setup`.',
    },
    archive: {
      none: 'Não há dias anteriores para mostrar. Cada desafio que alguém abre fica guardado por {days, plural, one {# dia} other {# dias}}.',
      about: 'Abra um para ver os replays e a sua análise, ou para treinar.',
      menu: 'Escolha um dia',
    },
    card: {
      won: '👑 vitória em {moves, plural, one {# jogada} other {# jogadas}}, {side, select, under {{gap} abaixo do par} over {{gap} acima do par} other {igualando o par}}',
    },
    buttons: {
      play: '{game, select, puzzle {Jogar o enigma} other {Jogar {game}}}',
      playTodays: '{game, select, puzzle {Jogar o enigma de hoje} other {Jogar {game} de hoje}}',
      otherGame: '{game, select, puzzle {Enigma} other {{game}}} do dia',
      continue: 'Continuar',
      open: 'Abrir',
      practice: 'Treinar',
      archive: 'Dias anteriores',
      notify: 'Me avise',
    },
  },

  dailyPuzzle: {
    name: 'Enigma',
    try: 'Tentativa {at} de {tries}. Sem dicas nem Desfazer. Acaba {when}.',
    solved: '🧩 **Resolvido** na tentativa {at} de {tries}!',
    unsolved: '**Não foi desta vez.**',
    solutionOpens: 'A solução sai {when}.',
    notAllowed:
      'O enigma do dia dá {tries, plural, one {# tentativa} other {# tentativas}}, sem virar cartas, sem dicas e sem Desfazer.',
    result: { solved: 'resolvido na {at}ª tentativa', unsolved: 'não resolvido' },
    totals:
      '{solved, plural, =0 {nenhum resolvido} one {# resolvido em {tries, plural, one {# tentativa} other {# tentativas}}} other {# resolvidos em {tries, plural, one {# tentativa} other {# tentativas}}}}',
    dayRanking: 'Vence quem resolve em menos tentativas. Empates dividem a posição.',
    periodRanking: 'Vence quem resolve mais enigmas; depois, quem usa menos tentativas neles.',
    stats:
      '**Desafios diários:** {played, plural, =0 {# jogados} one {# jogado} other {# jogados}} · {solved, plural, =0 {# resolvidos} one {# resolvido} other {# resolvidos}}',
  },

  race: {
    command: 'Abra uma corrida: uma mão secreta e uma tentativa por pessoa',
    options: {
      minutes: 'Quanto dura, de 5 a 1.440 minutos. Normalmente, 30',
      starts: 'Agora ou em até uma semana: 20:00, sexta 20h, em 2 horas',
    },
    heading: '## 🏁 Corrida de {game}',
    title: '**Corrida de {game}**',
    phases: {
      waiting: 'Começa {when} ({time}) e dura {minutes, plural, one {# minuto} other {# minutos}}.',
      running: '**Valendo!** Acaba {when}.',
      over: '**A corrida acabou.**',
      par: 'O par era de {par, plural, one {# jogada} other {# jogadas}}.',
      cancelled: '**Esta corrida foi cancelada.**',
    },
    about: 'Uma mão com solução e uma tentativa privada por pessoa. A velocidade não conta.',
    racers: '{count, plural, =0 {# participantes} one {# participante} other {# participantes}}',
    finishers: '{count, plural, one {# terminou} other {# terminaram}}',
    nobodyYet: 'Ninguém entrou ainda.',
    allFinished: 'Todo mundo terminou. Quem abriu a corrida pode encerrá-la em Ranking.',
    finished: 'terminou',
    noMove: 'não começou',
    more: 'E mais {count, number}, em Ranking.',
    joined: 'Você está dentro! A corrida começa {when}. Na hora, toque em Jogar ou Entrar.',
    timeIsUp: '**A corrida acabou**, e sua tentativa vale até onde você chegou.',
    watch: 'Ver um replay…',
    whose: 'a partida de {name}',
    rematchIsOpen: 'A revanche já está aberta.',
    stops: {
      end: {
        button: 'Encerrar já',
        asks: '**Encerrar esta corrida agora?** Todo mundo terminou. Ninguém mais vai poder entrar.',
        yes: 'Sim, encerrar',
      },
      cancel: {
        button: 'Cancelar corrida',
        asks: '**Cancelar esta corrida?** Todas as tentativas param, e não há pódio.',
        yes: 'Sim, cancelar',
      },
    },
    refusals: {
      off: 'As corridas estão desativadas neste servidor.',
      serverLimit:
        'Um servidor pode ter {most, plural, one {# corrida aberta} other {# corridas abertas}} ao mesmo tempo. Antes, estas precisam acabar ou ser canceladas:',
      playerLimit:
        'Aqui você pode ter {most, plural, one {# corrida aberta} other {# corridas abertas}} ao mesmo tempo. Antes, estas precisam acabar ou ser canceladas:',
      noDeal: 'Não consegui preparar uma mão agora. Tente de novo.',
      gone: 'Essa corrida não está mais salva.',
      over: 'Essa corrida já acabou.',
      spent: 'Você usou sua tentativa nesta corrida antes de excluir seus dados.',
      notNow: 'Não dá mais para fazer isso: a corrida já está em outra fase.',
      notAllowed: 'A corrida é uma tentativa só, sem dicas, reinício nem “Dá para vencer?”.',
    },
    starts: {
      unreadable: 'Não entendi {typed} como horário. Tente `20:00`, `sexta 20h` ou `em 2 horas`.',
      noTime: 'Falta o horário em {typed}, por exemplo `20:00`.',
      past: '{typed} já passou em {zone}, o fuso horário deste servidor.',
      tooFar: 'Falta mais de uma semana para {typed}, e a corrida precisa começar dentro desse prazo.',
      skipped: '{typed} não existe em {zone}: os relógios são adiantados e pulam esse horário.',
      ambiguous: '{typed} pode ser {times}. Escolha uma opção na lista de `starts`.',
      repeated:
        '{typed} acontece duas vezes em {zone}, porque os relógios são atrasados. Escolha uma opção na lista de `starts`.',
    },
    buttons: {
      join: 'Entrar',
      play: 'Jogar',
      replays: 'Replays',
      rematch: 'Revanche',
      refresh: 'Atualizar',
      no: 'Não, continuar',
    },
  },

  standings: {
    command: 'Veja o ranking dos desafios diários deste servidor',
    options: { period: 'Quais dias contam', private: 'Só você vê' },
    periods: {
      today: 'Hoje',
      yesterday: 'Ontem',
      week: 'Esta semana',
      'last-week': 'Semana passada',
      month: 'Este mês',
      'last-month': 'Mês passado',
      all: 'Desde sempre',
    },
    heading: '## {game, select, puzzle {Enigma} other {{game}}} do dia · {period}',
    periodAndDate: '{period}, {date}',
    totals:
      '{home, plural, =0 {# cartas} one {# carta} other {# cartas}} nas bases{wins, plural, =0 {} one { · # vitória em {moves, plural, one {# jogada} other {# jogadas}}} other { · # vitórias em {moves, plural, one {# jogada} other {# jogadas}}}}',
    nobodyPlayed: 'Ninguém jogou.',
    nobodyYet: 'Ninguém jogou ainda. Comece sua tentativa com `/daily`.',
    ownPlace: '{player} está em {place}º lugar de {entrants, number}.',
    noResult: '{player} não tem resultado aqui.',
    dayRanking:
      'Vence quem sobe mais cartas ou, se subir todas, quem usa menos jogadas. Empates dividem a posição.',
    periodRanking:
      'Vence quem sobe mais cartas no total; depois, quem tem mais vitórias; depois, quem usa menos jogadas nelas.',
    provisional: 'As posições ainda podem mudar: as últimas tentativas acabam {when}.',
    page: 'Página {page} de {pages}.',
    periodMenu: 'Período',
    buttons: { standings: 'Ranking', previous: 'Anterior', next: 'Próxima', strikes: 'Anular um resultado' },
    strikes: {
      heading: '## Anular um resultado: {game, select, puzzle {enigma} other {{game}}}, {date}',
      none: 'Não há resultados neste dia.',
      asks: 'Anular o resultado de {player} no {game, select, puzzle {enigma} other {desafio de {game}}} de {date}? Ele sai de todos os rankings e das estatísticas da pessoa, que não ganha outra tentativa. Isso não tem volta.',
      gone: 'Esse resultado não existe mais, ou é antigo demais para ser anulado.',
      struck: 'O resultado de {player} foi anulado.',
      strike: 'Anular',
      yes: 'Sim, anular',
      no: 'Não',
      dayBefore: 'Dia anterior',
      dayAfter: 'Dia seguinte',
    },
  },

  setup: {
    command: 'Configure o post diário, o fuso horário e os tabuleiros deste servidor',
    options: {
      channel: 'Onde sai o post diário',
      timezone: 'Uma cidade, um país ou um fuso, como America/Sao_Paulo',
      hour: 'A hora em que o dia vira, de 0 a 23',
      role: 'O cargo que o post diário menciona',
      champions: 'Um cargo que passa para os campeões de cada semana',
      language: 'O idioma dos posts, dos rankings e das corridas',
    },
    followDiscord: 'O idioma do servidor no Discord',
    language: 'Idioma dos posts: {language}.',
    heading: '## Configuração dos desafios',
    calendar: 'O dia vira às **{time}** em {zone}. Os desafios de {date} acabam {when}.',
    missed: {
      'channel-gone':
        'O post de {date} não saiu: o canal tinha sido excluído. Escolha outro com `/daily-setup channel:`.',
      'no-permission':
        'O post de {date} não saiu: eu não tinha permissão para postar lá. Tento uma vez por dia.',
      blocked: 'O post de {date} não saiu: foi bloqueado pelo AutoMod. Tento uma vez por dia.',
      'not-confirmed':
        'O post de {date} não saiu: o Discord não confirmou, e eu nunca arrisco postar duas vezes.',
    },
    channelGone: 'Esse canal não existe mais. Escolha outro com `/daily-setup channel:`.',
    roleGone: 'O cargo de avisos não existe mais.',
    lacks: 'Em {channel}, preciso de {permissions}.',
    permissions: {
      view: 'Ver canal',
      send: 'Enviar mensagens',
      mention: 'Mencionar @everyone, @here e todos os cargos (ou que o cargo seja mencionável)',
    },
    switches: {
      dailyPost: {
        on: '**Post diário: ativado**',
        off: '**Post diário: desativado**',
        about: 'Precisa de um canal: `/daily-setup channel:`',
      },
      resultCards: {
        on: '**Cartões de resultado: ativados**',
        off: '**Cartões de resultado: desativados**',
        about: 'O resultado, sem spoilers, é postado onde a pessoa termina o desafio diário.',
      },
      gatherResults: {
        on: '**Resultados em uma só mensagem: ativado**',
        off: '**Resultados em uma só mensagem: desativado**',
        about:
          'Reúne os resultados do dia no canal do post. Se desativar, cada um sai em seu próprio cartão.',
      },
      publicBoards: {
        on: '**Tabuleiros públicos: ativados**',
        off: '**Tabuleiros públicos: desativados**',
        about: 'Se desativar, `/czarina` e `/zerline` só aparecem para quem joga.',
      },
      notifyButton: {
        on: '**Botão Me avise: ativado**',
        off: '**Botão Me avise: desativado**',
        about: 'Fica no post e serve para pegar ou largar o cargo de avisos.',
      },
      races: {
        on: '**Corridas: ativadas**',
        off: '**Corridas: desativadas**',
        about: 'Qualquer pessoa pode abrir uma com `/race`.',
      },
    },
    postsIn: 'O ranking e os botões para jogar saem em {channel} na virada do dia.',
    nextPost: 'O próximo post sai {when}.',
    postOnItsWay: 'O post de hoje está a caminho.',
    postNow: 'Postar já',
    champions: 'Os campeões de cada semana recebem {role}.',
    noChampions: 'Os campeões não recebem cargo. Escolha um com `/daily-setup champions:`.',
    noRole: 'Sem cargo',
    roleProblems: {
      gone: 'O cargo dos campeões não existe mais.',
      'no-permission':
        'Para dar {role}, preciso de **Gerenciar cargos**. Ative em Configurações do servidor → Cargos.',
      'too-high':
        'Para dar {role}, meu cargo precisa estar acima dele em Configurações do servidor → Cargos.',
      powerful: 'Não vou dar {role}: esse cargo tem poderes de moderação. Escolha um que não tenha.',
      reserved: 'O Discord não deixa ninguém dar nem tirar {role}. Escolha outro cargo.',
      shared: 'Qualquer pessoa poderia pegar {role} com Me avise, então os campeões precisam de outro cargo.',
      refused:
        'O Discord recusou minha última mudança no cargo dos campeões, então estou tentando de novo. Se este servidor exige autenticação de dois fatores, a conta dona do bot também precisa dela.',
    },
    needsPingRole: 'O botão Me avise precisa de um cargo para dar: `/daily-setup role:`',
    striking: 'Para anular um resultado, use `/leaderboard private:True`.',
    nothingChanged: 'Nada mudou.',
    pings: 'Menciona {role}.',
    pingsNobody: 'Não menciona ninguém. Escolha um cargo com `/daily-setup role:`.',
    switchesElsewhere: 'As outras opções estão em `/daily-setup`.',
    turnedOn: 'Ativado',
    turnedOff: 'Desativado',
    turnOn: 'Ativar',
    turnOff: 'Desativar',
    noPing: 'Sem menção',
    unclearZone:
      '{typed} não indica um único fuso horário, então nada mudou ainda. Escolha um para concluir, ou tente a cidade grande mais próxima.',
    unknownZone:
      'Não conheço o fuso horário {typed}, então nada mudou. Tente a cidade grande mais próxima, ou o seu país.',
    zoneMenu: 'Você quis dizer…',
    unknownChannel: 'Não achei esse canal de texto neste servidor, então nada mudou.',
  },

  settings: {
    command: 'Escolha o visual e o funcionamento das suas partidas',
    heading: '## Suas configurações',
    applies: 'As mudanças valem a partir do seu próximo toque, em todos os servidores.',
    autoplay: {
      option: 'As cartas sobem sozinhas para as bases quando não há risco',
      state:
        '**Subida automática: {value, select, true {ativada} other {desativada}}.** Sobe as cartas quando não há risco e conclui a partida que já está ganha.',
      buttons: { true: 'Ativada', false: 'Desativada' },
    },
    eager: {
      option: 'A subida automática sobe tudo o que puder, mesmo que isso possa custar a vitória',
      state:
        '**Modo: {value, select, true {ousado} other {cauteloso}}.** No modo ousado, a subida automática sobe todas as cartas que puder, menos as que você desceu. Isso pode custar a vitória.',
      buttons: { true: 'Ousado', false: 'Cauteloso' },
      offer:
        '**Quer dar menos toques?** No modo ousado, a subida automática sobe todas as cartas que puder, não só as seguras. De vez em quando, isso pode custar a vitória. A carta que você descer fica embaixo.\n-# Não vou perguntar de novo: está em `/settings`.',
      accept: 'Ativar o modo ousado',
      accepted: 'O modo ousado vale a partir do seu próximo toque. Desative com `/settings eager`.',
    },
    shortcuts: {
      option: 'Oferece várias jogadas em um só toque',
      state:
        '**Atalhos: {value, select, true {ativados} other {desativados}}.** O botão Subir, as séries e os objetivos fazem várias jogadas em um toque.',
      buttons: { true: 'Mostrar', false: 'Ocultar' },
    },
    private: {
      option: 'Só você vê seus novos tabuleiros',
      state:
        '**Novos tabuleiros: {value, select, true {privados} other {públicos}}.** Só você vê um tabuleiro privado.',
      buttons: { false: 'Públicos', true: 'Privados' },
    },
    deck: {
      option: 'As cores dos naipes',
      state:
        '**Baralho: {value, select, classic {clássico} fourColour {de quatro cores} other {de alto contraste}}.**',
      buttons: { classic: 'Clássico', 'four-colour': '4 cores', 'high-contrast': 'Contraste' },
      choices: { classic: 'Clássico', 'four-colour': 'Quatro cores', 'high-contrast': 'Alto contraste' },
    },
    board: {
      option: 'Mostra a mesa como imagem ou como texto',
      state:
        '**Tabuleiro: {value, select, text {texto} other {imagem}}.** O texto é ideal para leitores de tela.',
      buttons: { picture: 'Imagem', text: 'Texto' },
      choices: { picture: 'Imagem', text: 'Texto, para leitores de tela' },
    },
    language: {
      option: 'O idioma em que falo com você',
      state: '**Idioma: {language}.**',
      auto: 'O mesmo do Discord',
    },
  },

  stats: {
    command: 'Veja suas estatísticas ou as de outra pessoa',
    options: { player: 'De quem; se não informar, as suas' },
    heading: '**Estatísticas de** {player}',
    casual: {
      none: '**Partidas:** nenhuma ainda',
      totals:
        '**Partidas:** {played} · {won, plural, =0 {# vitórias} one {# vitória} other {# vitórias}} · {unassisted} sem ajuda',
      streak:
        'Sequência: {current, plural, =0 {# vitórias} one {# vitória} other {# vitórias}} · recorde: {best}',
    },
    daily: {
      none: '**Desafios diários:** nenhum ainda',
      totals:
        '**Desafios diários:** {played} · {won, plural, =0 {# vitórias} one {# vitória} other {# vitórias}} · {unassisted} sem ajuda',
      streak: 'Sequência: {current, plural, =0 {# dias} one {# dia} other {# dias}} · recorde: {best}',
    },
    streak:
      '🔥 Sequência diária: **{current, plural, =0 {# dias} one {# dia} other {# dias}}** · recorde: {best}',
    milestones: '🏅 Marcos de sequência: {days} dias',
    nextMilestone: 'Próximo marco de sequência: {days, plural, one {# dia} other {# dias}}',
    titles: {
      week: '🏆 Título da semana **×{count}**',
      month: '🏆 Título do mês **×{count}**',
      latest: 'O mais recente: {game}, {first} – {last}',
    },
    fewestMoves: 'melhor vitória: {moves, plural, one {# jogada} other {# jogadas}}',
    recent: 'Últimos desafios diários: {results}.',
    noneRecent: 'Últimos desafios diários: nenhum.',
  },

  privacy: {
    command: 'Veja, exporte ou exclua os dados guardados sobre você',
    policy: `## O que o Patience guarda
Tudo fica ligado ao seu ID de usuário do Discord. Nenhuma mensagem é guardada.
- **Partidas:** a mão e suas jogadas, por {idleGame} dias após o último toque, ou {finishedGame} dias depois de terminadas. A análise, por até {review} dias. Onde está seu último tabuleiro público.
- **Configurações, estatísticas, seu último enigma e os números das mãos que você jogou:** até você excluir.
- **Desafios e enigmas diários:** suas jogadas, por {daily} dias. Resultados, rankings, títulos, o cargo dos campeões, se eu o dei a você, e seu nome de exibição naquele servidor, até você excluir ou até {removedServer} dias depois que eu sair dele.
- **Corridas:** as que você abre ou em que entra, com suas jogadas, seu resultado e seu nome de exibição, por até {daily} dias.
- **Duelos:** quem desafiou quem, até uma das duas pessoas excluir, e uma cópia do seu resultado na partida da outra.

Qualquer pessoa pode ver suas \`/stats\`, e os membros de um servidor veem o ranking dele. Depois da última hora de um desafio diário, eles podem ver o replay da melhor partida; depois de uma corrida, o de cada participante. Em um duelo, as duas pessoas podem ver o replay das duas partidas quando ambas acabam.
-# Excluir seus dados remove tudo isso.`,
    marker:
      'Se você começou um desafio diário hoje, fica um registro (seu ID de usuário, o servidor, o jogo e a data) até acabar a última hora desse dia, para ninguém ter uma segunda tentativa. Uma corrida em andamento também guarda um, até acabar.',
    asks: '**Excluir todos os seus dados?** Suas partidas, configurações e estatísticas somem para sempre, assim como seu nome, títulos e posições nos rankings de todos os servidores.',
    deleted: '**Seus dados foram excluídos.** As mensagens já postadas continuam no Discord.',
    exported: 'Isto é tudo o que guardo sobre você.',
    tooLarge:
      'Seus dados passam do tamanho que o Discord me deixa enviar, mesmo compactados. Peça-os a quem administra este bot.',
    withheld: 'Oculto até {time}, enquanto a mão estiver aberta.',
    buttons: {
      export: 'Exportar meus dados',
      ask: 'Excluir meus dados',
      erase: 'Sim, excluir tudo',
      show: 'Não, manter',
    },
  },
};
