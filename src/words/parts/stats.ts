import type { Translation } from '../compile.ts';

export const en = {
  command: 'See a player’s record',
  options: { player: 'Whose record; yours unless you say' },
  heading: '**Record of** {player}',
  casual: {
    none: '**Games:** none yet',
    totals: '**Games:** {played} played · {won} won · {unassisted} unassisted',
    streak: 'Streak {current, plural, one {# win} other {# wins}} · best {best}',
  },
  daily: {
    none: '**Dailies:** none yet',
    totals: '**Dailies:** {played} played · {won} won · {unassisted} unassisted',
    streak: 'Streak {current, plural, one {# day} other {# days}} · best {best}',
  },
  streak: '🔥 Daily streak: **{current, plural, one {# day} other {# days}}** · best {best}',
  milestones: '🏅 Streak milestones: {days} days',
  nextMilestone: 'Next streak milestone: {days, plural, one {# day} other {# days}}',
  titles: {
    week: '🏆 Champion of the week **×{count}**',
    month: '🏆 Champion of the month **×{count}**',
    latest: 'Latest: {game}, {first} – {last}',
  },
  fewestMoves: 'fewest moves {moves}',
  accuracy: 'Recent accuracy **{mean}**',
  recent: 'Recent dailies: {results}.',
  noneRecent: 'Recent dailies: none.',
  keptPrivate: '{player} keeps their record private.',
} as const;

export const es: Translation<typeof en> = {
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
  accuracy: 'Precisión reciente **{mean}**',
  recent: 'Últimos retos diarios: {results}.',
  noneRecent: 'Últimos retos diarios: ninguno.',
  keptPrivate: '{player} mantiene sus estadísticas en privado.',
};

export const pt: Translation<typeof en> = {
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
  accuracy: 'Precisão recente **{mean}**',
  recent: 'Últimos desafios diários: {results}.',
  noneRecent: 'Últimos desafios diários: nenhum.',
  keptPrivate: '{player} mantém as estatísticas em particular.',
};

export const fr: Translation<typeof en> = {
  command: 'Voir le palmarès d’un joueur',
  options: { player: 'Le joueur à afficher\u00A0; toi par défaut' },
  heading: '**Palmarès de** {player}',
  casual: {
    none: '**Parties\u00A0:** aucune pour l’instant',
    totals:
      '**Parties\u00A0:** {played, plural, one {# jouée} other {# jouées}} · {won, plural, one {# gagnée} other {# gagnées}} · {unassisted} sans aide',
    streak: 'Série\u00A0: {current, plural, one {# victoire} other {# victoires}} · record\u00A0: {best}',
  },
  daily: {
    none: '**Défis du jour\u00A0:** aucun pour l’instant',
    totals:
      '**Défis du jour\u00A0:** {played, plural, one {# joué} other {# joués}} · {won, plural, one {# gagné} other {# gagnés}} · {unassisted} sans aide',
    streak: 'Série\u00A0: {current, plural, one {# jour} other {# jours}} · record\u00A0: {best}',
  },
  streak:
    '🔥 Série de défis\u00A0: **{current, plural, one {# jour} other {# jours}}** · record\u00A0: {best}',
  milestones: '🏅 Paliers de série\u00A0: {days} jours',
  nextMilestone: 'Prochain palier de série\u00A0: {days, plural, one {# jour} other {# jours}}',
  titles: {
    week: '🏆 Titre de la semaine **×{count}**',
    month: '🏆 Titre du mois **×{count}**',
    latest: 'Le dernier\u00A0: {game}, {first} – {last}',
  },
  fewestMoves: 'meilleure victoire\u00A0: {moves, plural, one {# coup} other {# coups}}',
  accuracy: 'Précision récente **{mean}**',
  recent: 'Derniers défis\u00A0: {results}.',
  noneRecent: 'Derniers défis\u00A0: aucun.',
  keptPrivate: '{player} garde ses statistiques privées.',
};

export const de: Translation<typeof en> = {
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
  accuracy: 'Genauigkeit zuletzt **{mean}**',
  recent: 'Letzte Tagesspiele: {results}.',
  noneRecent: 'Letzte Tagesspiele: keine.',
  keptPrivate: '{player} hält die eigene Statistik privat.',
};

export const ru: Translation<typeof en> = {
  command: 'Статистика игрока',
  options: { player: 'Чья статистика; по умолчанию — твоя' },
  heading: '**Статистика:** {player}',
  casual: {
    none: '**Партии:** пока нет',
    totals: '**Партии:** сыграно {played} · выиграно {won} · без помощи {unassisted}',
    streak:
      'Серия: {current, plural, one {# победа} few {# победы} many {# побед} other {# победы}} · рекорд: {best}',
  },
  daily: {
    none: '**Игры дня:** пока нет',
    totals: '**Игры дня:** сыграно {played} · выиграно {won} · без помощи {unassisted}',
    streak: 'Серия: {current, plural, one {# день} few {# дня} many {# дней} other {# дня}} · рекорд: {best}',
  },
  streak:
    '🔥 Серия игр дня: **{current, plural, one {# день} few {# дня} many {# дней} other {# дня}}** · рекорд: {best}',
  milestones: '🏅 Рубежи серии, в днях: {days}',
  nextMilestone:
    'Следующий рубеж серии: {days, plural, one {# день} few {# дня} many {# дней} other {# дня}}',
  titles: {
    week: '🏆 Чемпион недели **×{count}**',
    month: '🏆 Чемпион месяца **×{count}**',
    latest: 'Последний титул: {game}, {first} – {last}',
  },
  fewestMoves: 'лучшая победа: {moves, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}',
  accuracy: 'Точность в последних партиях **{mean}**',
  recent: 'Недавние игры дня: {results}.',
  noneRecent: 'Недавних игр дня нет.',
  keptPrivate: 'Статистика скрыта: {player} играет приватно.',
};

export const pl: Translation<typeof en> = {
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
  nextMilestone: 'Następny próg serii: {days, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}',
  titles: {
    week: '🏆 Mistrzostwo tygodnia **×{count}**',
    month: '🏆 Mistrzostwo miesiąca **×{count}**',
    latest: 'Ostatnio: {game}, {first} – {last}',
  },
  fewestMoves: 'najmniej ruchów: {moves}',
  accuracy: 'Ostatnia dokładność **{mean}**',
  recent: 'Ostatnie gry dnia: {results}.',
  noneRecent: 'Ostatnie gry dnia: brak.',
  keptPrivate: 'Statystyki są ukryte: {player} gra prywatnie.',
};

export const tr: Translation<typeof en> = {
  command: 'Bir oyuncunun istatistiklerini gör',
  options: { player: 'Kimin istatistikleri; seçmezsen seninkiler' },
  heading: '**İstatistikler:** {player}',
  casual: {
    none: '**Oyunlar:** henüz yok',
    totals: '**Oyunlar:** {played} oyun · {won} galibiyet · {unassisted} yardımsız',
    streak: 'Seri: {current, plural, one {# galibiyet} other {# galibiyet}} · rekor {best}',
  },
  daily: {
    none: '**Günlük oyunlar:** henüz yok',
    totals: '**Günlük oyunlar:** {played} oyun · {won} galibiyet · {unassisted} yardımsız',
    streak: 'Seri: {current, plural, one {# gün} other {# gün}} · rekor {best}',
  },
  streak: '🔥 Günlük seri: **{current, plural, one {# gün} other {# gün}}** · rekor {best}',
  milestones: '🏅 Seri rozetleri: {days} gün',
  nextMilestone: 'Sıradaki seri rozeti: {days, plural, one {# gün} other {# gün}}',
  titles: {
    week: '🏆 Haftanın şampiyonu **×{count}**',
    month: '🏆 Ayın şampiyonu **×{count}**',
    latest: 'Sonuncusu: {game}, {first} – {last}',
  },
  fewestMoves: 'en az {moves} hamle',
  accuracy: 'Son oyunlarda isabet **{mean}**',
  recent: 'Son günlük oyunlar: {results}.',
  noneRecent: 'Son günlük oyunlar: yok.',
  keptPrivate: '{player} istatistiklerini gizli tutuyor.',
};
