import type { Translation } from '../compile.ts';

export const en = {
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
} as const;

export const es: Translation<typeof en> = {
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
};

export const pt: Translation<typeof en> = {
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
};

export const fr: Translation<typeof en> = {
  draw: 'Piocher une carte',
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
};

export const de: Translation<typeof en> = {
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
};

export const ru: Translation<typeof en> = {
  draw: 'Взять карту',
  home: '{card} в дом',
  toReserve: '{card} в резерв',
  onto: '{card} на {onto}',
  toSpace: '{card} в пустую стопку {pile}',
  backOnto: '{card} обратно на {onto}',
  backToSpace: '{card} обратно в пустую стопку {pile}',
  route:
    'Из {from, select, waste {сброса} reserve {резерва} foundation {дома} other {стопки {from}}} в {to, select, reserve {резерв} foundation {дом} other {стопку {to}}}',
  drew: '{count, plural, =1 {Из колоды: {card}} one {Взята # карта, последняя — {card}} few {Взяты # карты, последняя — {card}} many {Взято # карт, последняя — {card}} other {Взято # карты, последняя — {card}}}',
  namedWentHome: 'В дом: {cards}',
  manyWentHome: '{count, plural, one {# карта} few {# карты} many {# карт} other {# карты}} в дом',
  ran: '{run} за {count, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}',
  endedWith: '{count, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}, последний: {move}',
  refilled: '{press}; взамен — {card}',
  thenNamedWentHome: '{press}, затем в дом: {cards}',
  thenManyWentHome:
    '{press}, затем {count, plural, one {# карта} few {# карты} many {# карт} other {# карты}} в дом',
};

export const pl: Translation<typeof en> = {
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
};

export const tr: Translation<typeof en> = {
  draw: 'Kart çek',
  home: '{card} yuvaya',
  toReserve: '{card} yedeğe',
  onto: '{onto} üstüne {card}',
  toSpace: '{card} boş {pile}. sütuna',
  backOnto: '{onto} üstüne yuvadan {card}',
  backToSpace: '{card} yuvadan boş {pile}. sütuna',
  route:
    '{from, select, waste {Iskartadan} reserve {Yedekten} foundation {Yuvadan} other {{from}. sütundan}} {to, select, reserve {yedeğe} foundation {yuvaya} other {{to}. sütuna}}',
  drew: '{count, plural, =1 {{card} çekildi} other {# kart çekildi, sonuncusu {card}}}',
  namedWentHome: '{cards} yuvaya gitti',
  manyWentHome: '{count, plural, one {# kart} other {# kart}} yuvaya gitti',
  ran: '{count, plural, one {# hamlede} other {# hamlede}} {run}',
  endedWith: '{count, plural, one {# hamle} other {# hamle}}, sonuncusu: {move}',
  refilled: '{press}; yerine {card} geldi',
  thenNamedWentHome: '{press}, ardından {cards} yuvaya gitti',
  thenManyWentHome: '{press}, ardından {count, plural, one {# kart} other {# kart}} yuvaya gitti',
};
