import type { Translation } from '../compile.ts';

export const en = {
  name: 'Puzzle',
  try: 'Try {at} of {tries}. No hints, no Undo. Ends {when}.',
  solved: '🧩 **Solved** on try {at} of {tries}!',
  unsolved: '**Not solved** this time.',
  solutionOpens: 'The solution opens {when}.',
  notAllowed:
    'The daily puzzle has {tries, plural, one {# try} other {# tries}}, with no drawing, hints or Undo.',
  result: {
    solved: 'solved on try {at}',
    unsolved: 'not solved',
    firstTry: 'solved first try',
  },
  totals:
    '{solved, plural, =0 {none solved} other {# solved in {tries, plural, one {# try} other {# tries}}}}',
  dayRanking: 'Solved, then fewest tries. Equal results share a place.',
  periodRanking: 'Most puzzles solved, then fewest tries over them.',
  stats: '**Dailies:** {played} played · {solved} solved',
  rule: 'Home builds up in suit. Piles build down in any suit, one card at a time.',
} as const;

export const es: Translation<typeof en> = {
  name: 'Puzle',
  try: 'Intento {at} de {tries}. Sin pistas ni Deshacer. Cierra {when}.',
  solved: '🧩 **¡Resuelto** en el intento {at} de {tries}!',
  unsolved: 'Esta vez quedó **sin resolver**.',
  solutionOpens: 'Podrás ver la solución {when}.',
  notAllowed:
    'El puzle del día da {tries, plural, one {# intento} other {# intentos}}, sin robar, sin pistas y sin Deshacer.',
  result: {
    solved: 'resuelto en el intento {at}',
    unsolved: 'sin resolver',
    firstTry: 'resuelto a la primera',
  },
  totals:
    '{solved, plural, =0 {ninguno resuelto} one {# resuelto en {tries, plural, one {# intento} other {# intentos}}} other {# resueltos en {tries, plural, one {# intento} other {# intentos}}}}',
  dayRanking: 'Gana quien lo resuelve en menos intentos. Los empates comparten puesto.',
  periodRanking: 'Gana quien resuelve más puzles; luego, quien usa menos intentos en ellos.',
  stats:
    '**Retos diarios:** {played, plural, one {# jugado} other {# jugados}} · {solved, plural, one {# resuelto} other {# resueltos}}',
  rule: 'Las bases suben por palo. Las pilas bajan en cualquier palo, carta a carta.',
};

export const pt: Translation<typeof en> = {
  name: 'Enigma',
  try: 'Tentativa {at} de {tries}. Sem dicas nem Desfazer. Acaba {when}.',
  solved: '🧩 **Resolvido** na tentativa {at} de {tries}!',
  unsolved: '**Não foi desta vez.**',
  solutionOpens: 'A solução sai {when}.',
  notAllowed:
    'O enigma do dia dá {tries, plural, one {# tentativa} other {# tentativas}}, sem virar cartas, sem dicas e sem Desfazer.',
  result: {
    solved: 'resolvido na {at}ª tentativa',
    unsolved: 'não resolvido',
    firstTry: 'resolvido de primeira',
  },
  totals:
    '{solved, plural, =0 {nenhum resolvido} one {# resolvido em {tries, plural, one {# tentativa} other {# tentativas}}} other {# resolvidos em {tries, plural, one {# tentativa} other {# tentativas}}}}',
  dayRanking: 'Vence quem resolve em menos tentativas. Empates dividem a posição.',
  periodRanking: 'Vence quem resolve mais enigmas; depois, quem usa menos tentativas neles.',
  stats:
    '**Desafios diários:** {played, plural, =0 {# jogados} one {# jogado} other {# jogados}} · {solved, plural, =0 {# resolvidos} one {# resolvido} other {# resolvidos}}',
  rule: 'As bases sobem por naipe. As pilhas descem em qualquer naipe, carta a carta.',
};

export const fr: Translation<typeof en> = {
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
    firstTry: 'résolue du premier coup',
  },
  totals:
    '{solved, plural, =0 {aucune résolue} one {# résolue en {tries, plural, one {# essai} other {# essais}}} other {# résolues en {tries, plural, one {# essai} other {# essais}}}}',
  dayRanking: 'Énigme résolue, puis le moins d’essais. À résultat égal, même place.',
  periodRanking: 'Le plus d’énigmes résolues, puis le moins d’essais pour y arriver.',
  stats:
    '**Défis du jour\u00A0:** {played, plural, one {# joué} other {# joués}} · {solved, plural, one {# résolu} other {# résolus}}',
  rule: 'Les fondations montent par famille. Les piles descendent, toutes familles, carte par carte.',
};

export const de: Translation<typeof en> = {
  name: 'Rätsel',
  try: 'Versuch {at} von {tries}. Kein Tipp, kein Zurück. Endet {when}.',
  solved: '🧩 **Gelöst** im {at}. von {tries} Versuchen!',
  unsolved: 'Diesmal **nicht gelöst**.',
  solutionOpens: 'Die Lösung gibt es {when}.',
  notAllowed:
    'Im Tagesrätsel hast du {tries, plural, one {# Versuch} other {# Versuche}}, ohne Ziehen, Tipps oder Zurück.',
  result: {
    solved: 'im {at}. Versuch gelöst',
    unsolved: 'nicht gelöst',
    firstTry: 'auf Anhieb gelöst',
  },
  totals:
    '{solved, plural, =0 {keins gelöst} other {# gelöst in {tries, plural, one {# Versuch} other {# Versuchen}}}}',
  dayRanking: 'Wer mit weniger Versuchen löst, liegt vorn. Gleiches Ergebnis, gleicher Platz.',
  periodRanking: 'Die meisten gelösten Rätsel, dann die wenigsten Versuche dafür.',
  stats: '**Tagesrätsel:** {played} gespielt · {solved} gelöst',
  rule: 'Ins Ziel geht es aufwärts nach Farbe. Auf Stapel abwärts, Farbe egal, Karte für Karte.',
};

export const ru: Translation<typeof en> = {
  name: 'Задача',
  try: 'Попытка {at} из {tries}. Без советов и отмены. Конец {when}.',
  solved: '🧩 **Решено** на {at}-й попытке из {tries}!',
  unsolved: 'На этот раз **не решено**.',
  solutionOpens: 'Решение откроется {when}.',
  notAllowed:
    'В задаче дня {tries, plural, one {# попытка} few {# попытки} many {# попыток} other {# попытки}}: без колоды, советов и отмены.',
  result: {
    solved: 'решено на {at}-й попытке',
    unsolved: 'не решено',
    firstTry: 'решено с первой попытки',
  },
  totals:
    '{solved, plural, =0 {ничего не решено} other {решено: # ({tries, plural, one {# попытка} few {# попытки} many {# попыток} other {# попытки}})}}',
  dayRanking: 'Выше тот, кто решил за меньшее число попыток. При равенстве место общее.',
  periodRanking: 'Выше тот, кто решил больше задач, затем — у кого меньше попыток.',
  stats: '**Задачи дня:** сыграно {played} · решено {solved}',
  rule: 'Дом растёт по масти. Стопки убывают в любой масти, по одной карте.',
};

export const pl: Translation<typeof en> = {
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
};

export const tr: Translation<typeof en> = {
  name: 'Bulmaca',
  try: 'Deneme {at}/{tries}. İpucu ve geri alma yok. Bitiş: {when}.',
  solved: '🧩 **Çözdün!** Deneme {at}/{tries}.',
  unsolved: 'Bu sefer **çözemedin**.',
  solutionOpens: 'Çözüm {when} açılır.',
  notAllowed:
    'Günlük bulmacada {tries, plural, one {# deneme} other {# deneme}} hakkın var; kart çekme, ipucu ve geri alma yok.',
  result: {
    solved: 'çözüldü ({at}. deneme)',
    unsolved: 'çözülmedi',
    firstTry: 'ilk denemede çözüldü',
  },
  totals:
    '{solved, plural, =0 {çözüm yok} other {# çözüm, {tries, plural, one {# deneme} other {# deneme}}}}',
  dayRanking: 'En az denemede çözen öne geçer. Eşit sonuçlar aynı sırayı paylaşır.',
  periodRanking: 'Önce en çok çözüm, sonra bu çözümlerde en az deneme.',
  stats: '**Günlük bulmacalar:** {played} oyun · {solved} çözüm',
  rule: 'Yuvalar aynı türde artar. Sütunlar tür fark etmeden, birer kartla azalır.',
};
