import type { Translation } from '../compile.ts';

export const en = {
  command: 'Set up this server’s daily post, time zone and boards',
  options: {
    channel: 'Where the daily post goes',
    timezone: 'A city, country or zone, such as Europe/Paris',
    hour: 'The hour the day turns, 0 to 23',
    role: 'A role for the daily post to ping',
    champions: 'A role that passes to each week’s champions',
    language: 'The language of posts, standings and races',
  },
  followDiscord: 'The server’s language in Discord',
  language: 'Posts are in {language}.',
  heading: '## Daily set-up',
  calendar: 'The day turns at **{time}** in {zone}. The deals of {date} close {when}.',
  missed: {
    'channel-gone':
      'The post of {date} was missed: its channel had been deleted. Choose another with `/daily-setup channel:`.',
    'no-permission': 'The post of {date} was missed: I wasn’t allowed to post there. I try once each day.',
    blocked: 'The post of {date} was missed: AutoMod blocked it. I try once each day.',
    'not-confirmed':
      'The post of {date} was missed: Discord didn’t confirm it, and I never risk posting twice.',
  },
  channelGone: 'That channel no longer exists. Choose another with `/daily-setup channel:`.',
  roleGone: 'The role to ping no longer exists.',
  lacks: 'In {channel} I lack {permissions}.',
  permissions: {
    view: 'View Channel',
    send: 'Send Messages',
    mention: 'Mention Everyone (or make the role mentionable)',
  },
  switches: {
    dailyPost: {
      on: '**Daily post: on**',
      off: '**Daily post: off**',
      about: 'It needs a channel: `/daily-setup channel:`',
    },
    resultCards: {
      on: '**Result cards: on**',
      off: '**Result cards: off**',
      about: 'A spoiler-free score, posted where a player finishes a daily.',
    },
    gatherResults: {
      on: '**One results message: on**',
      off: '**One results message: off**',
      about: 'The day’s results gather in the daily channel. When off, each is a card of its own.',
    },
    publicBoards: {
      on: '**Public boards: on**',
      off: '**Public boards: off**',
      about: 'When off, `/czarina` and `/zerline` show only to their player.',
    },
    notifyButton: {
      on: '**Notify me button: on**',
      off: '**Notify me button: off**',
      about: 'On the post. It lets players take or drop the ping role.',
    },
    races: {
      on: '**Races: on**',
      off: '**Races: off**',
      about: 'Anyone can open one with `/race`.',
    },
  },
  postsIn: 'Standings and Play buttons in {channel} as the day turns.',
  nextPost: 'The next post comes {when}.',
  postOnItsWay: 'Today’s post is on its way.',
  postNow: 'Post now',
  champions: 'Each week’s champions get {role}.',
  noChampions: 'Champions get no role. `/daily-setup champions:` chooses one.',
  noRole: 'No role',
  roleProblems: {
    gone: 'The champions’ role no longer exists.',
    'no-permission': 'To give {role} I need **Manage Roles**. Turn it on in Server Settings → Roles.',
    'too-high': 'To give {role}, my own role must be above it in Server Settings → Roles.',
    powerful: 'I won’t give {role}: it carries moderation powers. Choose a role with none.',
    reserved: 'Discord lets nobody give or take {role}. Choose another role.',
    shared: 'Anyone could take {role} with Notify me, so champions need a different role.',
    refused:
      'Discord refused my last change to the champions’ role, so I’m trying again. If this server requires two-factor sign-in, my owner needs it too.',
  },
  needsPingRole: 'Notify me needs a role to give: `/daily-setup role:`',
  striking: 'To strike a result, use `/leaderboard private:True`.',
  nothingChanged: 'Nothing has changed.',
  pings: 'It pings {role}.',
  pingsNobody: 'It pings nobody. `/daily-setup role:` chooses a role.',
  switchesElsewhere: '`/daily-setup` shows the switches.',
  turnedOn: 'Turned on',
  turnedOff: 'Turned off',
  turnOn: 'Turn on',
  turnOff: 'Turn off',
  noPing: 'No ping',
  unclearZone:
    '{typed} doesn’t name one time zone, so nothing has changed yet. Pick one to finish, or try the nearest big city.',
  unknownZone:
    '{typed} is no time zone that I know, so nothing has changed yet. Pick a zone by what time it is there now. If yours is missing, give the time on your clock, such as `14:05`, as the `timezone`.',
  zoneMenu: 'Did you mean…',
  unknownChannel: 'I can’t find that text channel in this server, so nothing has changed.',
  notRun:
    'This server doesn’t run {game, select, puzzle {the daily puzzle} other {a daily {game}}}. Here’s what it has today.',
} as const;

export const es: Translation<typeof en> = {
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
    'No conozco la zona horaria {typed}, así que aún no cambió nada. Elige una por la hora que es allí ahora. Si falta la tuya, escribe en `timezone` la hora de tu reloj, como `14:05`.',
  zoneMenu: '¿Quisiste decir…?',
  unknownChannel: 'No encuentro ese canal de texto en este servidor, así que no cambió nada.',
  notRun:
    'Este servidor no ofrece {game, select, puzzle {el puzle diario} other {{game} diario}}. Esto es lo que hay hoy.',
};

export const pt: Translation<typeof en> = {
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
      about: 'Reúne os resultados do dia no canal do post. Se desativar, cada um sai em seu próprio cartão.',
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
    'too-high': 'Para dar {role}, meu cargo precisa estar acima dele em Configurações do servidor → Cargos.',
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
    'Não conheço o fuso horário {typed}, então nada mudou ainda. Escolha um pela hora que é lá agora. Se faltar o seu, digite em `timezone` a hora do seu relógio, como `14:05`.',
  zoneMenu: 'Você quis dizer…',
  unknownChannel: 'Não achei esse canal de texto neste servidor, então nada mudou.',
  notRun:
    'Este servidor não tem {game, select, puzzle {o enigma diário} other {o desafio diário de {game}}}. Veja o que há hoje.',
};

export const fr: Translation<typeof en> = {
  command: 'Régler l’annonce du jour, le fuseau horaire et les plateaux de ce serveur',
  options: {
    channel: 'Le salon de l’annonce du jour',
    timezone: 'Une ville, un pays ou un fuseau, comme Europe/Paris',
    hour: 'L’heure du changement de jour, de 0 à 23',
    role: 'Un rôle à mentionner dans l’annonce du jour',
    champions: 'Un rôle qui passe aux champions de chaque semaine',
    language: 'La langue des annonces, des classements et des courses',
  },
  followDiscord: 'La langue du serveur dans Discord',
  language: 'Langue des annonces\u00A0: {language}.',
  heading: '## Réglages des défis du jour',
  calendar: 'Le jour change à **{time}**, fuseau {zone}. Les défis du {date} se terminent {when}.',
  missed: {
    'channel-gone':
      'L’annonce du {date} n’a pas été publiée\u00A0: son salon avait été supprimé. Choisis-en un autre avec `/daily-setup channel:`.',
    'no-permission':
      'L’annonce du {date} n’a pas été publiée\u00A0: je n’avais pas le droit d’écrire dans ce salon. J’essaie une fois par jour.',
    blocked:
      'L’annonce du {date} n’a pas été publiée\u00A0: AutoMod l’a bloquée. J’essaie une fois par jour.',
    'not-confirmed':
      'L’annonce du {date} n’est pas parue\u00A0: Discord ne l’a pas confirmée, et je ne risque jamais un doublon.',
  },
  channelGone: 'Ce salon n’existe plus. Choisis-en un autre avec `/daily-setup channel:`.',
  roleGone: 'Le rôle à mentionner n’existe plus.',
  lacks: 'Dans {channel}, il me manque {permissions}.',
  permissions: {
    view: 'Voir le salon',
    send: 'Envoyer des messages',
    mention: 'Mentionner @everyone, @here et tous les rôles (ou que le rôle soit mentionnable)',
  },
  switches: {
    dailyPost: {
      on: '**Annonce du jour\u00A0: activée**',
      off: '**Annonce du jour\u00A0: désactivée**',
      about: 'Il lui faut un salon\u00A0: `/daily-setup channel:`',
    },
    resultCards: {
      on: '**Fiches de résultat\u00A0: activées**',
      off: '**Fiches de résultat\u00A0: désactivées**',
      about: 'Un score sans spoiler, publié là où un joueur finit un défi du jour.',
    },
    gatherResults: {
      on: '**Résultats regroupés\u00A0: activés**',
      off: '**Résultats regroupés\u00A0: désactivés**',
      about:
        'Un seul message réunit les résultats du jour dans le salon de l’annonce. Sans cette option, chacun a sa fiche.',
    },
    publicBoards: {
      on: '**Plateaux publics\u00A0: activés**',
      off: '**Plateaux publics\u00A0: désactivés**',
      about: 'Sans cette option, `/czarina` et `/zerline` ne s’affichent que pour la personne qui joue.',
    },
    notifyButton: {
      on: '**Bouton Me prévenir\u00A0: activé**',
      off: '**Bouton Me prévenir\u00A0: désactivé**',
      about: 'Sur l’annonce. Il permet de prendre ou de rendre le rôle mentionné.',
    },
    races: {
      on: '**Courses\u00A0: activées**',
      off: '**Courses\u00A0: désactivées**',
      about: 'Tout le monde peut en lancer une avec `/race`.',
    },
  },
  postsIn: 'Classement et boutons de jeu dans {channel} au changement de jour.',
  nextPost: 'Prochaine annonce {when}.',
  postOnItsWay: 'L’annonce du jour arrive.',
  postNow: 'Publier',
  champions: 'Les champions de chaque semaine reçoivent {role}.',
  noChampions: 'Les champions ne reçoivent aucun rôle. Choisis-en un avec `/daily-setup champions:`.',
  noRole: 'Aucun rôle',
  roleProblems: {
    gone: 'Le rôle des champions n’existe plus.',
    'no-permission':
      'Pour donner {role}, il me faut **Gérer les rôles**. Active cette permission dans Paramètres du serveur → Rôles.',
    'too-high': 'Pour donner {role}, mon propre rôle doit être au-dessus dans Paramètres du serveur → Rôles.',
    powerful:
      'Je ne donnerai pas {role}\u00A0: ce rôle a des pouvoirs de modération. Choisis-en un qui n’en a pas.',
    reserved: 'Discord ne laisse personne donner ni retirer {role}. Choisis un autre rôle.',
    shared:
      'Tout le monde pourrait prendre {role} avec Me prévenir\u00A0: il faut un autre rôle aux champions.',
    refused:
      'Discord a refusé ma dernière modification du rôle des champions, alors je réessaie. Si ce serveur exige l’authentification à deux facteurs, mon propriétaire doit l’activer aussi.',
  },
  needsPingRole: 'Le bouton Me prévenir a besoin d’un rôle à donner\u00A0: `/daily-setup role:`',
  striking: 'Pour rayer un résultat, utilise `/leaderboard private:True`.',
  nothingChanged: 'Rien n’a changé.',
  pings: 'Elle mentionne {role}.',
  pingsNobody: 'Elle ne mentionne personne. Choisis un rôle avec `/daily-setup role:`.',
  switchesElsewhere: '`/daily-setup` affiche les options.',
  turnedOn: 'Activé',
  turnedOff: 'Désactivé',
  turnOn: 'Activer',
  turnOff: 'Désactiver',
  noPing: 'Sans mention',
  unclearZone:
    '{typed} ne désigne pas un fuseau horaire précis, donc rien n’a encore changé. Choisis-en un pour finir, ou essaie la grande ville la plus proche.',
  unknownZone:
    'Je ne connais pas le fuseau horaire {typed}, donc rien n’a encore changé. Choisis-en un d’après l’heure qu’il y est. Si le tien manque, indique dans `timezone` l’heure qu’il est chez toi, comme `14:05`.',
  zoneMenu: 'Tu voulais dire…',
  unknownChannel: 'Je ne trouve pas ce salon textuel sur ce serveur, donc rien n’a changé.',
  notRun:
    'Ce serveur ne propose pas {game, select, puzzle {l’énigme du jour} other {le défi {game} du jour}}. Voici ce qu’il y a aujourd’hui.',
};

export const de: Translation<typeof en> = {
  command: 'Tagesbeitrag, Zeitzone und Spielfelder dieses Servers einrichten',
  options: {
    channel: 'Der Kanal für den Tagesbeitrag',
    timezone: 'Stadt, Land oder Zone, etwa Europe/Berlin',
    hour: 'Die Stunde des Tageswechsels, 0 bis 23',
    role: 'Eine Rolle, die der Tagesbeitrag anpingt',
    champions: 'Eine Rolle, die jede Woche an die Champions geht',
    language: 'Die Sprache von Beiträgen, Ranglisten und Rennen',
  },
  followDiscord: 'Die Sprache des Servers in Discord',
  language: 'Beiträge erscheinen auf {language}.',
  heading: '## Tagesspiele einrichten',
  calendar: 'Der Tag wechselt um **{time}** in {zone}. Die Spiele vom {date} enden {when}.',
  missed: {
    'channel-gone':
      'Der Beitrag vom {date} ist ausgefallen: Sein Kanal war gelöscht. Wähle mit `/daily-setup channel:` einen anderen.',
    'no-permission':
      'Der Beitrag vom {date} ist ausgefallen: Ich durfte dort nicht schreiben. Ich versuche es einmal pro Tag.',
    blocked:
      'Der Beitrag vom {date} ist ausgefallen: AutoMod hat ihn blockiert. Ich versuche es einmal pro Tag.',
    'not-confirmed':
      'Der Beitrag vom {date} ist ausgefallen: Discord hat ihn nicht bestätigt, und ich riskiere nie einen doppelten.',
  },
  channelGone: 'Diesen Kanal gibt es nicht mehr. Wähle mit `/daily-setup channel:` einen anderen.',
  roleGone: 'Die Ping-Rolle gibt es nicht mehr.',
  lacks: 'In {channel} fehlt mir: {permissions}.',
  permissions: {
    view: 'Kanal anzeigen',
    send: 'Nachrichten senden',
    mention: 'Erwähne @everyone, @here und „Alle Rollen“ (oder mach die Rolle erwähnbar)',
  },
  switches: {
    dailyPost: {
      on: '**Tagesbeitrag: an**',
      off: '**Tagesbeitrag: aus**',
      about: 'Er braucht einen Kanal: `/daily-setup channel:`',
    },
    resultCards: {
      on: '**Ergebniskarten: an**',
      off: '**Ergebniskarten: aus**',
      about: 'Ein Ergebnis ohne Spoiler, dort gepostet, wo jemand ein Tagesspiel beendet.',
    },
    gatherResults: {
      on: '**Ergebnisse bündeln: an**',
      off: '**Ergebnisse bündeln: aus**',
      about:
        'Eine Nachricht im Kanal des Tagesbeitrags sammelt die Ergebnisse des Tages. Ist das aus, bekommt jedes seine eigene Karte.',
    },
    publicBoards: {
      on: '**Öffentliche Spielfelder: an**',
      off: '**Öffentliche Spielfelder: aus**',
      about: 'Ist das aus, sehen alle bei `/czarina` und `/zerline` nur ihr eigenes Spielfeld.',
    },
    notifyButton: {
      on: '**Button „Erinnere mich“: an**',
      off: '**Button „Erinnere mich“: aus**',
      about: 'Unter dem Beitrag. Damit können alle die Ping-Rolle nehmen oder abgeben.',
    },
    races: {
      on: '**Rennen: an**',
      off: '**Rennen: aus**',
      about: 'Alle können mit `/race` eins eröffnen.',
    },
  },
  postsIn: 'Rangliste und Spiel-Buttons in {channel} zum Tageswechsel.',
  nextPost: 'Der nächste Beitrag kommt {when}.',
  postOnItsWay: 'Der heutige Beitrag ist unterwegs.',
  postNow: 'Jetzt posten',
  champions: 'Die Champions jeder Woche bekommen {role}.',
  noChampions: 'Champions bekommen keine Rolle. Mit `/daily-setup champions:` wählst du eine.',
  noRole: 'Keine Rolle',
  roleProblems: {
    gone: 'Die Champions-Rolle gibt es nicht mehr.',
    'no-permission':
      'Um {role} zu vergeben, brauche ich **Rollen verwalten**. Schalte das unter Servereinstellungen → Rollen ein.',
    'too-high':
      'Um {role} zu vergeben, muss meine eigene Rolle unter Servereinstellungen → Rollen darüber stehen.',
    powerful: 'Ich vergebe {role} nicht: Die Rolle hat Moderationsrechte. Wähle eine ohne.',
    reserved: 'Discord lässt niemanden {role} vergeben oder entziehen. Wähle eine andere Rolle.',
    shared: 'Mit „Erinnere mich“ könnten sich alle {role} nehmen, Champions brauchen also eine andere Rolle.',
    refused:
      'Discord hat meine letzte Änderung an der Champions-Rolle abgelehnt, ich versuche es erneut. Verlangt dieser Server Zwei-Faktor-Authentifizierung, braucht sie auch das Konto, dem ich gehöre.',
  },
  needsPingRole: '„Erinnere mich“ braucht eine Rolle zum Vergeben: `/daily-setup role:`',
  striking: 'Ergebnisse streichst du mit `/leaderboard private:True`.',
  nothingChanged: 'Es hat sich nichts geändert.',
  pings: 'Der Beitrag pingt {role} an.',
  pingsNobody: 'Der Beitrag pingt niemanden an. Mit `/daily-setup role:` wählst du eine Rolle.',
  switchesElsewhere: '`/daily-setup` zeigt die Schalter.',
  turnedOn: 'Ist an',
  turnedOff: 'Ist aus',
  turnOn: 'Einschalten',
  turnOff: 'Ausschalten',
  noPing: 'Kein Ping',
  unclearZone:
    '{typed} ist keine eindeutige Zeitzone, es hat sich noch nichts geändert. Wähle eine aus oder versuch es mit der nächsten Großstadt.',
  unknownZone:
    '{typed} kenne ich nicht als Zeitzone, es hat sich noch nichts geändert. Wähle eine danach, wie spät es dort gerade ist. Fehlt deine, gib als `timezone` deine Uhrzeit an, etwa `14:05`.',
  zoneMenu: 'Meintest du …',
  unknownChannel: 'Diesen Textkanal finde ich auf dem Server nicht, es hat sich nichts geändert.',
  notRun:
    'Auf diesem Server gibt es kein {game, select, puzzle {Tagesrätsel} other {Tages-{game}}}. Das hier gibt es heute.',
};

export const ru: Translation<typeof en> = {
  command: 'Настроить пост дня, часовой пояс и столы на этом сервере',
  options: {
    channel: 'Где публиковать пост дня',
    timezone: 'Город, страна или пояс, например Europe/Moscow',
    hour: 'Час, когда начинается новый день, от 0 до 23',
    role: 'Роль, которую упоминает пост дня',
    champions: 'Роль, которая переходит к чемпионам недели',
    language: 'Язык постов, рейтингов и турниров',
  },
  followDiscord: 'Язык сервера в Discord',
  language: 'Язык постов: {language}.',
  heading: '## Настройка игр дня',
  calendar: 'Новый день начинается в **{time}** по времени {zone}. Расклады за {date} закроются {when}.',
  missed: {
    'channel-gone': 'Пост за {date} не вышел: канал был удалён. Выбери другой: `/daily-setup channel:`.',
    'no-permission': 'Пост за {date} не вышел: у меня не было права писать в канал. Я пробую раз в день.',
    blocked: 'Пост за {date} не вышел: его заблокировал Автомод. Я пробую раз в день.',
    'not-confirmed':
      'Пост за {date} не вышел: Discord не подтвердил отправку, а публиковать дважды я не рискую.',
  },
  channelGone: 'Этого канала больше нет. Выбери другой: `/daily-setup channel:`.',
  roleGone: 'Роли для упоминания больше нет.',
  lacks: 'В {channel} мне не хватает прав: {permissions}.',
  permissions: {
    view: 'Просмотр канала',
    send: 'Отправлять сообщения',
    mention: 'Упоминание `@everyone`, `@here` и всех ролей (или разреши упоминать эту роль)',
  },
  switches: {
    dailyPost: {
      on: '**Пост дня: вкл.**',
      off: '**Пост дня: выкл.**',
      about: 'Для него нужен канал: `/daily-setup channel:`',
    },
    resultCards: {
      on: '**Карточки результатов: вкл.**',
      off: '**Карточки результатов: выкл.**',
      about: 'Результат без спойлеров — в том канале, где игрок закончил игру дня.',
    },
    gatherResults: {
      on: '**Общая сводка: вкл.**',
      off: '**Общая сводка: выкл.**',
      about: 'Результаты дня собираются в одном сообщении в канале поста. Иначе у каждого своя карточка.',
    },
    publicBoards: {
      on: '**Публичные столы: вкл.**',
      off: '**Публичные столы: выкл.**',
      about: 'Если выключено, стол в `/czarina` и `/zerline` видит только сам игрок.',
    },
    notifyButton: {
      on: '**Кнопка «Напоминать»: вкл.**',
      off: '**Кнопка «Напоминать»: выкл.**',
      about: 'Под постом. Ею игроки сами берут и снимают роль для упоминания.',
    },
    races: {
      on: '**Турниры: вкл.**',
      off: '**Турниры: выкл.**',
      about: 'Открыть турнир может любой: `/race`.',
    },
  },
  postsIn: 'Рейтинг и кнопки для игры появляются в {channel} с началом дня.',
  nextPost: 'Следующий пост — {when}.',
  postOnItsWay: 'Сегодняшний пост уже в пути.',
  postNow: 'Опубликовать',
  champions: 'Чемпионы недели получают роль {role}.',
  noChampions: 'Чемпионы не получают роли. Выбрать её: `/daily-setup champions:`',
  noRole: 'Без роли',
  roleProblems: {
    gone: 'Роли чемпионов больше нет.',
    'no-permission':
      'Чтобы выдавать {role}, мне нужно право **Управлять ролями**. Включи его: Настройки сервера → Роли.',
    'too-high': 'Чтобы выдавать {role}, моя роль должна стоять выше неё: Настройки сервера → Роли.',
    powerful: 'Не буду выдавать {role}: у этой роли есть права модератора. Выбери роль без них.',
    reserved: 'Роль {role} Discord никому не даёт выдавать или снимать. Выбери другую.',
    shared: 'Роль {role} любой может взять кнопкой «Напоминать», так что чемпионам нужна другая.',
    refused:
      'Discord не дал передать роль чемпионов, пробую снова. Если сервер требует двухфакторную аутентификацию, она нужна и моему владельцу.',
  },
  needsPingRole: 'Кнопке «Напоминать» нужна роль: `/daily-setup role:`',
  striking: 'Исключить результат можно через `/leaderboard private:True`.',
  nothingChanged: 'Ничего не изменилось.',
  pings: 'Пост упоминает {role}.',
  pingsNobody: 'Пост никого не упоминает. Выбрать роль: `/daily-setup role:`',
  switchesElsewhere: 'Переключатели покажет `/daily-setup`.',
  turnedOn: 'Включено',
  turnedOff: 'Выключено',
  turnOn: 'Включить',
  turnOff: 'Выключить',
  noPing: 'Не упоминать',
  unclearZone:
    'По {typed} нельзя точно определить часовой пояс, поэтому пока ничего не изменилось. Выбери из списка или укажи ближайший крупный город.',
  unknownZone:
    'Не знаю часового пояса {typed}, поэтому пока ничего не изменилось. Выбери пояс по тому, который там сейчас час. Если твоего нет, укажи в `timezone` время на своих часах, например `14:05`.',
  zoneMenu: 'Может быть…',
  unknownChannel: 'Не нахожу такого текстового канала на сервере, поэтому ничего не изменилось.',
  notRun:
    'На этом сервере нет {game, select, puzzle {задачи дня} other {игры дня {game}}}. Вот что есть сегодня.',
};

export const pl: Translation<typeof en> = {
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
    'Nie znam strefy czasowej {typed}, więc jeszcze nic się nie zmieniło. Wybierz strefę według tego, która jest tam teraz godzina. Jeśli brakuje twojej, podaj w `timezone` godzinę ze swojego zegara, np. `14:05`.',
  zoneMenu: 'Czy chodzi o…',
  unknownChannel: 'Nie widzę takiego kanału tekstowego na tym serwerze, więc nic się nie zmieniło.',
  notRun:
    'Na tym serwerze nie ma {game, select, puzzle {zagadki dnia} other {gry dnia {game}}}. Oto, co jest dzisiaj.',
};

export const tr: Translation<typeof en> = {
  command: 'Bu sunucunun günlük duyurusunu, saat dilimini ve masalarını ayarla',
  options: {
    channel: 'Günlük duyurunun gideceği kanal',
    timezone: 'Şehir, ülke ya da saat dilimi, örneğin Europe/Istanbul',
    hour: 'Yeni günün başladığı saat, 0 ile 23 arası',
    role: 'Günlük duyuruda etiketlenecek rol',
    champions: 'Her hafta şampiyonlara geçecek rol',
    language: 'Duyuruların, sıralamaların ve yarışların dili',
  },
  followDiscord: 'Sunucunun Discord’daki dili',
  language: 'Duyuru dili: {language}.',
  heading: '## Günlük oyun ayarları',
  calendar: 'Yeni günün başladığı saat: **{time}** ({zone}). {date} elleri {when} kapanıyor.',
  missed: {
    'channel-gone':
      '{date} duyurusu gönderilemedi: kanalı silinmişti. `/daily-setup channel:` ile başka bir kanal seç.',
    'no-permission': '{date} duyurusu gönderilemedi: oraya yazma iznim yoktu. Her gün bir kez deniyorum.',
    blocked: '{date} duyurusu gönderilemedi: AutoMod engelledi. Her gün bir kez deniyorum.',
    'not-confirmed':
      '{date} duyurusu gönderilemedi: Discord’dan onay gelmedi, ben de iki kez gönderme riskine girmem.',
  },
  channelGone: 'O kanal artık yok. `/daily-setup channel:` ile başka bir kanal seç.',
  roleGone: 'Etiketlenecek rol artık yok.',
  lacks: '{channel} kanalında eksik iznim var: {permissions}.',
  permissions: {
    view: 'Kanalı Görüntüle',
    send: 'Mesaj Gönder',
    mention: '@everyone, @here ve Tüm Rollerden Bahset (ya da rolü bahsedilebilir yap)',
  },
  switches: {
    dailyPost: {
      on: '**Günlük duyuru: açık**',
      off: '**Günlük duyuru: kapalı**',
      about: 'Bir kanal gerekli: `/daily-setup channel:`',
    },
    resultCards: {
      on: '**Sonuç kartları: açık**',
      off: '**Sonuç kartları: kapalı**',
      about: 'Oyuncunun günlük oyunu bitirdiği kanalda, eli açık etmeyen bir skor paylaşılır.',
    },
    gatherResults: {
      on: '**Tek sonuç mesajı: açık**',
      off: '**Tek sonuç mesajı: kapalı**',
      about: 'Günün sonuçları duyuru kanalında toplanır. Kapalıyken her sonuç ayrı bir kart olur.',
    },
    publicBoards: {
      on: '**Herkese görünür masalar: açık**',
      off: '**Herkese görünür masalar: kapalı**',
      about: 'Kapalıyken `/czarina` ve `/zerline` masalarını yalnızca oynayan görür.',
    },
    notifyButton: {
      on: '**“Bana haber ver” düğmesi: açık**',
      off: '**“Bana haber ver” düğmesi: kapalı**',
      about: 'Duyuruda yer alır. Oyuncular etiket rolünü bununla alır ya da bırakır.',
    },
    races: {
      on: '**Yarışlar: açık**',
      off: '**Yarışlar: kapalı**',
      about: 'Herkes `/race` ile yarış açabilir.',
    },
  },
  postsIn: 'Yeni gün başlarken {channel} kanalına sıralama ve oyun düğmeleri gönderilir.',
  nextPost: 'Sonraki duyuru {when} geliyor.',
  postOnItsWay: 'Bugünün duyurusu yolda.',
  postNow: 'Şimdi gönder',
  champions: 'Her haftanın şampiyonları {role} rolünü alır.',
  noChampions: 'Şampiyonlara rol verilmiyor. `/daily-setup champions:` ile bir rol seçebilirsin.',
  noRole: 'Rolü kaldır',
  roleProblems: {
    gone: 'Şampiyon rolü artık yok.',
    'no-permission':
      '{role} rolünü verebilmem için **Rolleri Yönet** izni gerekli. Sunucu Ayarları → Roller bölümünden aç.',
    'too-high':
      '{role} rolünü verebilmem için Sunucu Ayarları → Roller bölümünde benim rolüm onun üstünde olmalı.',
    powerful: '{role} rolünü vermem: moderasyon yetkileri var. Böyle yetkileri olmayan bir rol seç.',
    reserved: 'Discord, {role} rolünün verilmesine ya da alınmasına izin vermiyor. Başka bir rol seç.',
    shared: '“Bana haber ver” düğmesiyle herkes {role} rolünü alabilir; şampiyonlara başka bir rol gerekli.',
    refused:
      'Discord, şampiyon rolündeki son değişikliğimi reddetti; yeniden deniyorum. Bu sunucu iki aşamalı doğrulama istiyorsa sahibimin de açması gerekir.',
  },
  needsPingRole: '“Bana haber ver” düğmesi için bir rol gerekli: `/daily-setup role:`',
  striking: 'Bir sonucu silmek için `/leaderboard private:True` yaz.',
  nothingChanged: 'Hiçbir şey değişmedi.',
  pings: '{role} etiketlenir.',
  pingsNobody: 'Kimse etiketlenmez. `/daily-setup role:` ile bir rol seçebilirsin.',
  switchesElsewhere: 'Açıp kapatabileceğin ayarlar için `/daily-setup` yaz.',
  turnedOn: 'Açık',
  turnedOff: 'Kapalı',
  turnOn: 'Aç',
  turnOff: 'Kapat',
  noPing: 'Etiketi kaldır',
  unclearZone:
    '{typed} tek bir saat dilimini belirtmiyor, o yüzden henüz bir şey değişmedi. Birini seç ya da en yakın büyük şehri dene.',
  unknownZone:
    '{typed} diye bir saat dilimi bilmiyorum, henüz hiçbir şey değişmedi. Orada şu an saatin kaç olduğuna bakarak birini seç. Seninki yoksa `timezone` alanına kendi saatini yaz, örneğin `14:05`.',
  zoneMenu: 'Bunu mu demek istedin?',
  unknownChannel: 'Bu sunucuda öyle bir metin kanalı bulamadım, hiçbir şey değişmedi.',
  notRun: 'Bu sunucuda {game, select, puzzle {günlük bulmaca} other {günlük {game}}} yok. Bugün şunlar var.',
};
