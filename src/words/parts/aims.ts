import type { Translation } from '../compile.ts';

export const en = {
  home: {
    goal: '**Send {card} home in {moves, plural, one {# move} other {# moves}}.**',
    left: '**Send {card} home:** {moves, plural, one {# move} other {# moves}} left.',
    failed: '**Out of moves**, and {card} is not home.',
  },
  clear: {
    goal: '**Clear {place, select, waste {the waste} reserve {the reserve} other {pile {place}}} in {moves, plural, one {# move} other {# moves}}.**',
    left: '**Clear {place, select, waste {the waste} reserve {the reserve} other {pile {place}}}:** {moves, plural, one {# move} other {# moves}} left.',
    failed:
      '**Out of moves**, and {place, select, waste {the waste} reserve {the reserve} other {pile {place}}} is not empty.',
  },
  win: {
    goal: '**Win this ending.** The obvious move loses.',
    left: '**Win this ending**, in any number of moves.',
    failed: '**A dead end.** It can’t be won from here.',
    solved: 'Now every card can go home.',
  },
  tooFewMoves: 'The moves left are too few from here. Undo, or restart.',
  noWinSeen: 'I see no win from here. Undo, or restart.',
  marked:
    'Marked: {card}, in {place, select, waste {the waste} reserve {the reserve} other {pile {place}}}, {over, plural, =0 {on top} one {under # card} other {under # cards}}.',
} as const;

export const es: Translation<typeof en> = {
  home: {
    goal: '**Sube {card} a su base en {moves, plural, one {# jugada} other {# jugadas}}.**',
    left: '**Sube {card}:** {moves, plural, one {te queda # jugada} other {te quedan # jugadas}}.',
    failed: '**Se acabaron las jugadas**, y {card} no subió.',
  },
  clear: {
    goal: '**Vacía {place, select, waste {el descarte} reserve {la reserva} other {la pila {place}}} en {moves, plural, one {# jugada} other {# jugadas}}.**',
    left: '**Vacía {place, select, waste {el descarte} reserve {la reserva} other {la pila {place}}}:** {moves, plural, one {te queda # jugada} other {te quedan # jugadas}}.',
    failed:
      '**Se acabaron las jugadas**, y quedan cartas en {place, select, waste {el descarte} reserve {la reserva} other {la pila {place}}}.',
  },
  win: {
    goal: '**Gana este final.** La jugada obvia pierde.',
    left: '**Gana este final**, sin límite de jugadas.',
    failed: '**Sin salida.** Desde aquí no se puede ganar.',
    solved: 'Ya pueden subir todas las cartas.',
  },
  tooFewMoves: 'Desde aquí no te alcanzan las jugadas. Usa Deshacer o Reiniciar.',
  noWinSeen: 'No veo cómo ganar desde aquí. Usa Deshacer o Reiniciar.',
  marked:
    'Carta marcada: {card}, en {place, select, waste {el descarte} reserve {la reserva} other {la pila {place}}}, {over, plural, =0 {arriba del todo} one {bajo # carta} other {bajo # cartas}}.',
};

export const pt: Translation<typeof en> = {
  home: {
    goal: '**Leve {card} à base em {moves, plural, one {# jogada} other {# jogadas}}.**',
    left: '**Leve {card} à base:** {moves, plural, one {resta # jogada} other {restam # jogadas}}.',
    failed: '**As jogadas acabaram**, e {card} não subiu.',
  },
  clear: {
    goal: '**Esvazie {place, select, waste {o descarte} reserve {a reserva} other {a pilha {place}}} em {moves, plural, one {# jogada} other {# jogadas}}.**',
    left: '**Esvazie {place, select, waste {o descarte} reserve {a reserva} other {a pilha {place}}}:** {moves, plural, one {resta # jogada} other {restam # jogadas}}.',
    failed:
      '**As jogadas acabaram**, e {place, select, waste {o descarte} reserve {a reserva} other {a pilha {place}}} ainda tem cartas.',
  },
  win: {
    goal: '**Vença este final.** A jogada óbvia perde.',
    left: '**Vença este final**, sem limite de jogadas.',
    failed: '**Sem saída.** Daqui não dá para vencer.',
    solved: 'Agora todas as cartas podem subir.',
  },
  tooFewMoves: 'Daqui, as jogadas que restam não bastam. Use Desfazer ou Reiniciar.',
  noWinSeen: 'Não vejo vitória daqui. Use Desfazer ou Reiniciar.',
  marked:
    'Carta marcada: {card}, {place, select, waste {no descarte} reserve {na reserva} other {na pilha {place}}}, {over, plural, =0 {no topo} one {sob # carta} other {sob # cartas}}.',
};

export const fr: Translation<typeof en> = {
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
};

export const de: Translation<typeof en> = {
  home: {
    goal: '**Bring {card} in {moves, plural, one {# Zug} other {# Zügen}} ins Ziel.**',
    left: '**Bring {card} ins Ziel:** noch {moves, plural, one {# Zug} other {# Züge}}.',
    failed: '**Keine Züge mehr**, und {card} ist nicht im Ziel.',
  },
  clear: {
    goal: '**Leere {place, select, waste {die Ablage} reserve {die Reserve} other {Stapel {place}}} in {moves, plural, one {# Zug} other {# Zügen}}.**',
    left: '**Leere {place, select, waste {die Ablage} reserve {die Reserve} other {Stapel {place}}}:** noch {moves, plural, one {# Zug} other {# Züge}}.',
    failed:
      '**Keine Züge mehr**, und {place, select, waste {die Ablage} reserve {die Reserve} other {Stapel {place}}} ist nicht leer.',
  },
  win: {
    goal: '**Gewinne das Endspiel.** Der naheliegende Zug verliert.',
    left: '**Gewinne das Endspiel**, ohne Zuglimit.',
    failed: '**Sackgasse.** Von hier ist kein Sieg möglich.',
    solved: 'Jetzt können alle Karten ins Ziel.',
  },
  tooFewMoves: 'Von hier reichen die Züge nicht mehr. Drück „Zurück“ oder „Reset“.',
  noWinSeen: 'Von hier sehe ich keinen Sieg. Drück „Zurück“ oder „Reset“.',
  marked:
    'Markiert: {card}, {place, select, waste {in der Ablage} reserve {in der Reserve} other {in Stapel {place}}}, {over, plural, =0 {ganz oben} one {unter # Karte} other {unter # Karten}}.',
};

export const ru: Translation<typeof en> = {
  home: {
    goal: '**Цель: {card} в дом за {moves, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}.**',
    left: '**Цель: {card} в дом.** {moves, plural, one {Остался # ход} few {Осталось # хода} many {Осталось # ходов} other {Осталось # хода}}.',
    failed: '**Ходы кончились**, а {card} не в доме.',
  },
  clear: {
    goal: '**Освободи {place, select, waste {сброс} reserve {резерв} other {стопку {place}}} за {moves, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}.**',
    left: '**Освободи {place, select, waste {сброс} reserve {резерв} other {стопку {place}}}.** {moves, plural, one {Остался # ход} few {Осталось # хода} many {Осталось # ходов} other {Осталось # хода}}.',
    failed:
      '**Ходы кончились**, а {place, select, waste {в сбросе} reserve {в резерве} other {в стопке {place}}} ещё есть карты.',
  },
  win: {
    goal: '**Выиграй концовку.** Очевидный ход проигрывает.',
    left: '**Выиграй концовку**, ходы не ограничены.',
    failed: '**Тупик.** Отсюда уже не выиграть.',
    solved: 'Теперь все карты уходят в дом.',
  },
  tooFewMoves: 'Отсюда ходов уже не хватит. Отмени ход или начни заново.',
  noWinSeen: 'Отсюда я не вижу победы. Отмени ход или начни заново.',
  marked:
    'Отмечена карта: {card}, {place, select, waste {в сбросе} reserve {в резерве} other {в стопке {place}}}, {over, plural, =0 {сверху} one {под # картой} few {под # картами} many {под # картами} other {под # картами}}.',
};

export const pl: Translation<typeof en> = {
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
    failed: '**Ślepy zaułek.** Stąd nie da się wygrać.',
    solved: 'Teraz wszystkie karty mogą trafić na bazę.',
  },
  tooFewMoves: 'Stąd nie starczy już ruchów. Cofnij albo zacznij od nowa.',
  noWinSeen: 'Stąd nie widzę wygranej. Cofnij albo zacznij od nowa.',
  marked:
    'Zaznaczona karta: {card}, {place, select, waste {w dobranych} reserve {w rezerwie} other {na stosie {place}}}, {over, plural, =0 {na wierzchu} one {pod # kartą} few {pod # kartami} many {pod # kartami} other {pod # karty}}.',
};

export const tr: Translation<typeof en> = {
  home: {
    goal: '**{card} kartını {moves, plural, one {# hamlede} other {# hamlede}} yuvaya gönder.**',
    left: '**{card} yuvaya gitmeli:** {moves, plural, one {# hamle} other {# hamle}} kaldı.',
    failed: '**Hamlelerin bitti**, {card} yuvaya gidemedi.',
  },
  clear: {
    goal: '**{place, select, waste {Iskartayı} reserve {Yedeği} other {{place} numaralı sütunu}} {moves, plural, one {# hamlede} other {# hamlede}} boşalt.**',
    left: '**{place, select, waste {Iskartayı} reserve {Yedeği} other {{place} numaralı sütunu}} boşalt:** {moves, plural, one {# hamle} other {# hamle}} kaldı.',
    failed:
      '**Hamlelerin bitti**, {place, select, waste {ıskartada} reserve {yedekte} other {{place} numaralı sütunda}} hâlâ kart var.',
  },
  win: {
    goal: '**Bu oyun sonunu kazan.** Bariz hamle kaybettirir.',
    left: '**Bu oyun sonunu kazan**, hamle sınırı yok.',
    failed: '**Çıkmaz.** Buradan kazanılamaz.',
    solved: 'Artık bütün kartlar yuvaya gidebilir.',
  },
  tooFewMoves: 'Kalan hamleler buradan yetmez. Geri al ya da başa dön.',
  noWinSeen: 'Buradan kazanma yolu göremiyorum. Geri al ya da başa dön.',
  marked:
    'İşaretli kart: {card}, {place, select, waste {ıskartada} reserve {yedekte} other {{place} numaralı sütunda}}, {over, plural, =0 {en üstte} one {# kartın altında} other {# kartın altında}}.',
};
