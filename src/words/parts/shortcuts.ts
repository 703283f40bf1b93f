import type { Translation } from '../compile.ts';

export const en = {
  allHome: 'All home: {count, plural, one {# card} other {# cards}}',
  run: '{cards} onto {onto}',
  runToSpace: '{cards} into empty pile {pile}',
  longRun: 'A run of {count, plural, one {# card} other {# cards}} from pile {from} onto pile {to}',
  cardHome: 'Send {card} home',
  playWaste: 'Play {card} from the waste',
  emptyPile: 'Empty pile {pile}',
  andMore: '{moves} and {count, plural, one {# more move} other {# more moves}}',
} as const;

export const es: Translation<typeof en> = {
  allHome: 'Subir todo: {count, plural, one {# carta} other {# cartas}}',
  run: '{cards} sobre {onto}',
  runToSpace: '{cards} a la pila vacía {pile}',
  longRun: 'Escalera de {count, plural, one {# carta} other {# cartas}} de la pila {from} a la {to}',
  cardHome: 'Subir {card}',
  playWaste: 'Jugar {card} del descarte',
  emptyPile: 'Vaciar la pila {pile}',
  andMore: '{moves} y {count, plural, one {# jugada más} other {# jugadas más}}',
};

export const pt: Translation<typeof en> = {
  allHome: 'Subir tudo: {count, plural, one {# carta} other {# cartas}}',
  run: '{cards} sobre {onto}',
  runToSpace: '{cards} para a pilha vazia {pile}',
  longRun: 'Série de {count, plural, one {# carta} other {# cartas}} da pilha {from} para a {to}',
  cardHome: 'Subir {card}',
  playWaste: 'Jogar {card} do descarte',
  emptyPile: 'Esvaziar a pilha {pile}',
  andMore: '{moves} e mais {count, plural, one {# jogada} other {# jogadas}}',
};

export const fr: Translation<typeof en> = {
  allHome: 'Tout monter\u00A0: {count, plural, one {# carte} other {# cartes}}',
  run: '{cards} sur {onto}',
  runToSpace: '{cards} sur la pile vide {pile}',
  longRun: 'Une suite de {count, plural, one {# carte} other {# cartes}} de la pile {from} à la pile {to}',
  cardHome: 'Monter {card}',
  playWaste: 'Jouer {card} de la défausse',
  emptyPile: 'Vider la pile {pile}',
  andMore: '{moves} et {count, plural, one {# autre coup} other {# autres coups}}',
};

export const de: Translation<typeof en> = {
  allHome: 'Alle ins Ziel: {count, plural, one {# Karte} other {# Karten}}',
  run: '{cards} auf {onto}',
  runToSpace: '{cards} auf den leeren Stapel {pile}',
  longRun: 'Folge aus {count, plural, one {# Karte} other {# Karten}} von Stapel {from} auf Stapel {to}',
  cardHome: '{card} ins Ziel bringen',
  playWaste: '{card} von der Ablage spielen',
  emptyPile: 'Stapel {pile} leeren',
  andMore: '{moves} und {count, plural, one {# weiterer Zug} other {# weitere Züge}}',
};

export const ru: Translation<typeof en> = {
  allHome: 'Все в дом: {count, plural, one {# карта} few {# карты} many {# карт} other {# карты}}',
  run: '{cards} на {onto}',
  runToSpace: '{cards} в пустую стопку {pile}',
  longRun:
    'Цепочка из {count, plural, one {# карты} few {# карт} many {# карт} other {# карт}}: из стопки {from} в стопку {to}',
  cardHome: 'Довести до дома: {card}',
  playWaste: 'Пристроить из сброса: {card}',
  emptyPile: 'Освободить стопку {pile}',
  andMore: '{moves} и ещё {count, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}',
};

export const pl: Translation<typeof en> = {
  allHome: 'Wszystko na bazę: {count, plural, one {# karta} few {# karty} many {# kart} other {# karty}}',
  run: '{cards} na {onto}',
  runToSpace: '{cards} na pusty stos {pile}',
  longRun:
    'Sekwens {count, plural, one {# karty} few {# kart} many {# kart} other {# karty}} ze stosu {from} na stos {to}',
  cardHome: 'Doprowadź na bazę: {card}',
  playWaste: 'Zagraj z dobranych: {card}',
  emptyPile: 'Opróżnij stos {pile}',
  andMore: '{moves} i jeszcze {count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}',
};

export const tr: Translation<typeof en> = {
  allHome: 'Topla: {count, plural, one {# kart} other {# kart}} yuvaya',
  run: '{onto} üstüne {cards}',
  runToSpace: '{cards} boş {pile}. sütuna',
  longRun: '{count, plural, one {# kartlık} other {# kartlık}} dizi {from}. sütundan {to}. sütuna',
  cardHome: '{card} kartını yuvaya gönder',
  playWaste: 'Iskartadaki {card} kartını oyna',
  emptyPile: '{pile}. sütunu boşalt',
  andMore: '{moves} ve {count, plural, one {# hamle} other {# hamle}} daha',
};
