import type { Translation } from '../compile.ts';

export const en = {
  command: 'Open a race: one secret deal, one attempt each',
  options: {
    minutes: 'How long it lasts, 5 to 1,440 minutes. Usually 30',
    starts: 'Now, or within a week: 20:00, friday 8pm, in 2 hours',
  },
  heading: '## 🏁 {game} race',
  title: '**{game} race**',
  phases: {
    waiting: 'Starts {when}, on {time}, and lasts {minutes, plural, one {# minute} other {# minutes}}.',
    running: '**Under way.** It ends {when}.',
    over: '**The race is over.**',
    par: 'Par was {par, plural, one {# move} other {# moves}}.',
    cancelled: '**This race was cancelled.**',
  },
  about: 'One winnable deal, one private attempt each. Speed doesn’t count.',
  racers: '{count, plural, one {# racer} other {# racers}}',
  finishers: '{count, number} finished',
  nobodyYet: 'Nobody has joined yet.',
  allFinished: 'Everyone has finished. Whoever opened the race can end it under Standings.',
  finished: 'finished',
  noMove: 'no move',
  more: 'And {count, number} more, under Standings.',
  joined: 'You’re in. The race starts {when}. Press Play or Join then.',
  timeIsUp: '**The race is over**, and your attempt stands at what it reached.',
  watch: 'Replay a game…',
  whose: 'played by {name}',
  rematchIsOpen: 'The rematch is already open.',
  /** Each has the button that asks it, and the one that agrees. */
  stops: {
    end: {
      button: 'End now',
      asks: '**End this race now?** Everyone has finished. Nobody else will be able to join.',
      yes: 'Yes, end it',
    },
    cancel: {
      button: 'Cancel race',
      asks: '**Cancel this race?** Every attempt stops, and there is no podium.',
      yes: 'Yes, cancel it',
    },
  },
  refusals: {
    off: 'A manager has turned races off in this server.',
    serverLimit: 'A server can have {most, number} races open at once. These must end or be cancelled first:',
    playerLimit: 'You can have {most, number} races open at once here. These must end or be cancelled first:',
    noDeal: 'I couldn’t prepare a deal just now. Please try again.',
    gone: 'That race is no longer stored.',
    over: 'That race is over.',
    spent: 'You used your attempt in this race before deleting your data.',
    notNow: 'That can’t be done now: the race has moved on.',
    notAllowed: 'A race is one attempt, with no hints, solver or restart.',
  },
  starts: {
    unreadable: 'I can’t read {typed} as a time. Try `20:00`, `friday 8pm` or `in 2 hours`.',
    noTime: '{typed} needs a time of day too, such as `20:00`.',
    past: '{typed} has already passed in {zone}, this server’s time zone.',
    tooFar: '{typed} is more than a week away, and a race must start within one.',
    skipped: '{typed} doesn’t exist in {zone}: the clocks go forward over it.',
    ambiguous: '{typed} could mean {times}. Pick one from the list that `starts` offers.',
    repeated:
      '{typed} comes twice in {zone}, as the clocks go back. Pick one from the list that `starts` offers.',
  },
  buttons: {
    join: 'Join',
    play: 'Play',
    replays: 'Replays',
    rematch: 'Rematch',
    refresh: 'Refresh',
    no: 'No, race on',
  },
} as const;

export const es: Translation<typeof en> = {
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
};

export const pt: Translation<typeof en> = {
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
};

export const fr: Translation<typeof en> = {
  command: 'Lancer une course\u00A0: une donne secrète, une tentative par personne',
  options: {
    minutes: 'Sa durée, de 5 à 1\u00A0440 minutes. 30 par défaut',
    starts: 'Maintenant, ou d’ici une semaine\u00A0: 20h30, vendredi 20h, dans 2 heures',
  },
  heading: '## 🏁 Course {game}',
  title: '**Course {game}**',
  phases: {
    waiting: 'Départ {when}, le {time}, pour {minutes, plural, one {# minute} other {# minutes}}.',
    running: '**C’est parti.** La course se termine {when}.',
    over: '**La course est terminée.**',
    par: 'Le par était de {par, plural, one {# coup} other {# coups}}.',
    cancelled: '**Cette course a été annulée.**',
  },
  about: 'Une donne gagnable, une tentative privée par personne. La vitesse ne compte pas.',
  racers: '{count, plural, one {# participant} other {# participants}}',
  finishers: '{count, plural, one {# a fini} other {# ont fini}}',
  nobodyYet: 'Personne ne participe encore.',
  allFinished: 'Tout le monde a fini. La personne qui a lancé la course peut la clore dans Classement.',
  finished: 'a fini',
  noMove: 'aucun coup',
  more: 'Et {count, plural, one {# autre} other {# autres}}, dans Classement.',
  joined: 'C’est noté. La course commence {when}. Appuie alors sur Jouer ou Participer.',
  timeIsUp: '**La course est terminée**\u00A0: ta tentative compte telle quelle.',
  watch: 'Revoir une partie…',
  whose: 'jouée par {name}',
  rematchIsOpen: 'La revanche est déjà lancée.',
  stops: {
    end: {
      button: 'Clore',
      asks: '**Clore cette course maintenant\u00A0?** Tout le monde a fini. Personne d’autre ne pourra participer.',
      yes: 'Oui, la clore',
    },
    cancel: {
      button: 'Annuler la course',
      asks: '**Annuler cette course\u00A0?** Toutes les tentatives s’arrêtent, et il n’y aura pas de podium.',
      yes: 'Oui, l’annuler',
    },
  },
  refusals: {
    off: 'Un responsable a désactivé les courses sur ce serveur.',
    serverLimit:
      'Un serveur peut avoir {most, plural, one {# course ouverte} other {# courses ouvertes}} à la fois. Celles-ci doivent d’abord finir ou être annulées\u00A0:',
    playerLimit:
      'Tu peux avoir ici {most, plural, one {# course ouverte} other {# courses ouvertes}} à la fois. Celles-ci doivent d’abord finir ou être annulées\u00A0:',
    noDeal: 'Je n’ai pas pu préparer de donne. Réessaie.',
    gone: 'Cette course n’est plus conservée.',
    over: 'Cette course est terminée.',
    spent: 'Tu as utilisé ta tentative dans cette course avant de supprimer tes données.',
    notNow: 'Ce n’est plus possible\u00A0: la course n’en est plus là.',
    notAllowed: 'Une course, c’est une seule tentative, sans indice, sans solveur et sans recommencer.',
  },
  starts: {
    unreadable:
      'Je ne reconnais pas d’heure dans {typed}. Essaie `20h30`, `vendredi 20h` ou `dans 2 heures`.',
    noTime: 'Il manque une heure à {typed}, par exemple `20h30`.',
    past: '{typed} est déjà passé dans le fuseau horaire du serveur, {zone}.',
    tooFar: '{typed} est trop loin\u00A0: une course doit commencer d’ici une semaine.',
    skipped:
      '{typed} n’existe pas dans le fuseau {zone}\u00A0: le passage à l’heure d’été saute cette heure.',
    ambiguous: '{typed} peut vouloir dire {times}. Choisis dans la liste proposée par `starts`.',
    repeated:
      '{typed} revient deux fois dans le fuseau {zone}, à cause du changement d’heure. Choisis dans la liste proposée par `starts`.',
  },
  buttons: {
    join: 'Participer',
    play: 'Jouer',
    replays: 'Revoir',
    rematch: 'Revanche',
    refresh: 'Actualiser',
    no: 'Non, continuer',
  },
};

export const de: Translation<typeof en> = {
  command: 'Ein Rennen eröffnen: ein geheimes Spiel, ein Versuch pro Person',
  options: {
    minutes: 'Wie lange es dauert, 5 bis 1.440 Minuten. Ohne Angabe 30',
    starts: 'Jetzt oder innerhalb einer Woche: 20:00, Freitag 20 Uhr, in 2 Stunden',
  },
  heading: '## 🏁 {game}-Rennen',
  title: '**{game}-Rennen**',
  phases: {
    waiting: 'Startet {when}, am {time}, und dauert {minutes, plural, one {# Minute} other {# Minuten}}.',
    running: '**Das Rennen läuft.** Es endet {when}.',
    over: '**Das Rennen ist vorbei.**',
    par: 'Par: {par, plural, one {# Zug} other {# Züge}}.',
    cancelled: '**Dieses Rennen wurde abgesagt.**',
  },
  about: 'Ein lösbares Spiel, ein privater Versuch pro Person. Das Tempo zählt nicht.',
  racers: '{count, plural, one {# Person} other {# Personen}}',
  finishers: '{count, number} fertig',
  nobodyYet: 'Noch ist niemand dabei.',
  allFinished: 'Alle sind fertig. Wer das Rennen eröffnet hat, kann es unter „Rangliste“ beenden.',
  finished: 'fertig',
  noMove: 'kein Zug',
  more: 'Und noch {count, number} unter „Rangliste“.',
  joined: 'Du bist dabei. Das Rennen startet {when}. Drück dann „Spielen“ oder „Mitmachen“.',
  timeIsUp: '**Das Rennen ist vorbei.** Dein Versuch zählt mit dem erreichten Stand.',
  watch: 'Replay ansehen …',
  whose: 'gespielt von {name}',
  rematchIsOpen: 'Die Revanche ist schon eröffnet.',
  stops: {
    end: {
      button: 'Jetzt beenden',
      asks: '**Dieses Rennen jetzt beenden?** Alle sind fertig. Danach kann niemand mehr mitmachen.',
      yes: 'Ja, beenden',
    },
    cancel: {
      button: 'Rennen absagen',
      asks: '**Dieses Rennen absagen?** Alle Versuche enden, und es gibt kein Podest.',
      yes: 'Ja, absagen',
    },
  },
  refusals: {
    off: 'Die Serverleitung hat Rennen hier ausgeschaltet.',
    serverLimit:
      'Ein Server kann {most, number} Rennen gleichzeitig offen haben. Diese müssen erst enden oder abgesagt werden:',
    playerLimit:
      'Du kannst hier {most, number} Rennen gleichzeitig offen haben. Diese müssen erst enden oder abgesagt werden:',
    noDeal: 'Ich konnte gerade kein Spiel vorbereiten. Versuch es bitte noch mal.',
    gone: 'Dieses Rennen ist nicht mehr gespeichert.',
    over: 'Dieses Rennen ist vorbei.',
    spent: 'Du hast deinen Versuch in diesem Rennen verbraucht, bevor du deine Daten gelöscht hast.',
    notNow: 'Das geht jetzt nicht mehr: Der Stand des Rennens hat sich geändert.',
    notAllowed: 'Im Rennen hast du einen Versuch, ohne Tipps, Lösbarkeitsprüfung oder Reset.',
  },
  starts: {
    unreadable:
      'Ich verstehe {typed} nicht als Zeit. Versuch es mit `20:00`, `Freitag 20 Uhr` oder `in 2 Stunden`.',
    noTime: 'Zu {typed} fehlt noch die Uhrzeit, etwa `20:00`.',
    past: '{typed} ist in {zone}, der Zeitzone dieses Servers, schon vorbei.',
    tooFar: '{typed} ist zu weit weg: Ein Rennen muss innerhalb einer Woche starten.',
    skipped: '{typed} gibt es in {zone} nicht: Die Zeitumstellung überspringt diese Uhrzeit.',
    ambiguous: '{typed} kann {times} heißen. Wähle aus der Liste, die `starts` anbietet.',
    repeated:
      '{typed} gibt es in {zone} wegen der Zeitumstellung zweimal. Wähle aus der Liste, die `starts` anbietet.',
  },
  buttons: {
    join: 'Mitmachen',
    play: 'Spielen',
    replays: 'Replays',
    rematch: 'Revanche',
    refresh: 'Aktualisieren',
    no: 'Nein, weiterlaufen lassen',
  },
};

export const ru: Translation<typeof en> = {
  command: 'Открыть турнир: один секретный расклад, у каждого одна попытка',
  options: {
    minutes: 'Сколько он длится, от 5 до 1440 минут. Обычно 30',
    starts: 'Сейчас или в течение недели: 20:00, в пятницу в 20:00, через 2 часа',
  },
  heading: '## 🏁 Турнир {game}',
  title: '**Турнир {game}**',
  phases: {
    waiting:
      'Начнётся {when} ({time}) и продлится {minutes, plural, one {# минуту} few {# минуты} many {# минут} other {# минуты}}.',
    running: '**Турнир идёт.** Конец {when}.',
    over: '**Турнир окончен.**',
    par: 'Эталон: {par, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}.',
    cancelled: '**Турнир отменён.**',
  },
  about:
    'Один расклад на всех, он точно сходится. У каждого одна попытка за личным столом. Скорость не важна.',
  racers: '{count, plural, one {# участник} few {# участника} many {# участников} other {# участника}}',
  finishers: 'на финише: {count, number}',
  nobodyYet: 'Участников пока нет.',
  allFinished: 'Все доиграли. Организатор может завершить турнир через «Рейтинг».',
  finished: 'финиш',
  noMove: 'без ходов',
  more: 'И ещё {count, number} — по кнопке «Рейтинг».',
  joined: 'Ты в списке. Турнир начнётся {when}: тогда нажми «Играть» или «Участвовать».',
  timeIsUp: '**Турнир окончен**, попытка засчитана как есть.',
  watch: 'Посмотреть запись…',
  whose: 'играет {name}',
  rematchIsOpen: 'Реванш уже открыт.',
  stops: {
    end: {
      button: 'Завершить',
      asks: '**Завершить турнир сейчас?** Все доиграли. Больше никто не сможет присоединиться.',
      yes: 'Да, завершить',
    },
    cancel: {
      button: 'Отменить турнир',
      asks: '**Отменить турнир?** Все попытки прервутся, призёров не будет.',
      yes: 'Да, отменить',
    },
  },
  refusals: {
    off: 'Администратор выключил турниры на этом сервере.',
    serverLimit:
      'На сервере может быть не больше {most, plural, one {# открытого турнира} few {# открытых турниров} many {# открытых турниров} other {# открытых турниров}}. Сначала нужно завершить или отменить эти:',
    playerLimit:
      'У тебя здесь может быть не больше {most, plural, one {# открытого турнира} few {# открытых турниров} many {# открытых турниров} other {# открытых турниров}}. Сначала нужно завершить или отменить эти:',
    noDeal: 'Не удалось подготовить расклад. Попробуй ещё раз.',
    gone: 'Этот турнир больше не хранится.',
    over: 'Этот турнир окончен.',
    spent: 'Попытка в этом турнире потрачена ещё до удаления твоих данных.',
    notNow: 'Уже нельзя: турнир перешёл к другому этапу.',
    notAllowed: 'В турнире одна попытка: без советов, переигровки и кнопки «Можно выиграть?».',
  },
  starts: {
    unreadable: 'Не могу распознать время {typed}. Попробуй `20:00`, `в пятницу в 20:00` или `через 2 часа`.',
    noTime: 'К {typed} нужно добавить время, например `20:00`.',
    past: 'В часовом поясе сервера, {zone}, время {typed} уже прошло.',
    tooFar: 'До {typed} больше недели, а турнир должен начаться в ближайшие семь дней.',
    skipped: 'Времени {typed} в поясе {zone} не будет: часы переводят вперёд.',
    ambiguous: '{typed} можно понять по-разному: {times}. Выбери вариант из списка в `starts`.',
    repeated:
      'Время {typed} в поясе {zone} наступит дважды: часы переводят назад. Выбери вариант из списка в `starts`.',
  },
  buttons: {
    join: 'Участвовать',
    play: 'Играть',
    replays: 'Записи',
    rematch: 'Реванш',
    refresh: 'Обновить',
    no: 'Нет, продолжить',
  },
};

export const pl: Translation<typeof en> = {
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
};

export const tr: Translation<typeof en> = {
  command: 'Yarış aç: gizli bir el, herkese tek hak',
  options: {
    minutes: 'Süresi: 5 ile 1.440 dakika arası. Seçmezsen 30',
    starts: 'Şimdi ya da bir hafta içinde: 20:00, cuma 20:00, 2 saat sonra',
  },
  heading: '## 🏁 {game} yarışı',
  title: '**{game} yarışı**',
  phases: {
    waiting: 'Yarış {when} başlıyor ({time}) ve {minutes, plural, one {# dakika} other {# dakika}} sürecek.',
    running: '**Yarış sürüyor.** Bitiş: {when}.',
    over: '**Yarış bitti.**',
    par: 'Hedef {par, plural, one {# hamleydi} other {# hamleydi}}.',
    cancelled: '**Bu yarış iptal edildi.**',
  },
  about: 'Kazanılabilir tek el; herkes gizli masasında bir kez oynar. Hız önemli değil.',
  racers: '{count, plural, one {# yarışçı} other {# yarışçı}}',
  finishers: '{count, number} kişi bitirdi',
  nobodyYet: 'Henüz katılan yok.',
  allFinished: 'Herkes bitirdi. Yarışı açan kişi Sıralama’dan yarışı bitirebilir.',
  finished: 'bitirdi',
  noMove: 'hamle yok',
  more: '{count, number} kişi daha var; hepsi Sıralama’da.',
  joined: 'Katıldın. Yarış {when} başlıyor. Başlayınca Oyna’ya ya da Katıl’a bas.',
  timeIsUp: '**Yarış bitti**; son skorun geçerli sayıldı.',
  watch: 'Bir oyunun tekrarını izle…',
  whose: 'oynayan: {name}',
  rematchIsOpen: 'Rövanş zaten açıldı.',
  stops: {
    end: {
      button: 'Şimdi bitir',
      asks: '**Yarış şimdi bitsin mi?** Herkes bitirdi. Artık başka kimse katılamaz.',
      yes: 'Evet, bitir',
    },
    cancel: {
      button: 'Yarışı iptal et',
      asks: '**Yarış iptal edilsin mi?** Bütün oyunlar durur, kimse dereceye girmez.',
      yes: 'Evet, iptal et',
    },
  },
  refusals: {
    off: 'Bir yönetici bu sunucuda yarışları kapatmış.',
    serverLimit:
      'Bir sunucuda aynı anda en çok {most, number} yarış açık olabilir. Önce bunlar bitmeli ya da iptal edilmeli:',
    playerLimit:
      'Burada aynı anda en çok {most, number} yarış açabilirsin. Önce bunlar bitmeli ya da iptal edilmeli:',
    noDeal: 'Şu an el hazırlayamadım. Lütfen yeniden dene.',
    gone: 'Bu yarış artık kayıtlı değil.',
    over: 'Bu yarış bitti.',
    spent: 'Bu yarıştaki hakkını verilerini silmeden önce kullanmıştın.',
    notNow: 'Bu artık yapılamaz: yarışın durumu değişti.',
    notAllowed: 'Yarışta tek hakkın var; ipucu, çözücü ve başa dönme yok.',
  },
  starts: {
    unreadable: '{typed} ne zaman, anlayamadım. `20:00`, `cuma 20:00` ya da `2 saat sonra` gibi yaz.',
    noTime: '{typed} için bir de saat gerekli, örneğin `20:00`.',
    past: '{typed}, sunucunun saat dilimine ({zone}) göre geçmişte kaldı.',
    tooFar: '{typed} çok uzak: yarış en geç bir hafta içinde başlamalı.',
    skipped: '{zone} saat diliminde {typed} diye bir saat yok: saatler ileri alınırken atlanıyor.',
    ambiguous: '{typed}, {times} anlamına gelebilir. `starts` listesinden birini seç.',
    repeated:
      'Saatler geri alındığı için {zone} saat diliminde {typed} iki kez yaşanıyor. `starts` listesinden birini seç.',
  },
  buttons: {
    join: 'Katıl',
    play: 'Oyna',
    replays: 'Tekrarlar',
    rematch: 'Rövanş',
    refresh: 'Yenile',
    no: 'Hayır, yarış sürsün',
  },
};
