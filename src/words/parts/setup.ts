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
  heading: '### Daily set-up',
  calendar: 'The day turns at **{time}** in {zone}.',
  missed: {
    'channel-gone': 'The post of {date} was missed: its channel had been deleted.',
    'no-permission': 'The post of {date} was missed: I wasn’t allowed to post there. I try once each day.',
    blocked: 'The post of {date} was missed: AutoMod blocked it. I try once each day.',
    'not-confirmed':
      'The post of {date} was missed: Discord didn’t confirm it, and I never risk posting twice.',
  },
  channelGone: 'That channel no longer exists.',
  roleGone: 'The role to ping no longer exists.',
  lacks: 'In {channel} I lack {permissions}.',
  permissions: {
    view: 'View Channel',
    send: 'Send Messages',
    mention: 'Mention Everyone (or make the role mentionable)',
    attach: 'Attach Files (for pictures)',
  },
  switches: {
    dailyPost: {
      label: 'Daily post',
      on: '✅ Daily post: on',
      off: '⬜ Daily post: off',
      about: 'Today’s games and yesterday’s results, as the day turns.',
    },
    publicBoards: {
      label: 'Public boards',
      on: '✅ Public boards: on',
      off: '⬜ Public boards: off',
      about: 'When off, /czarina and /zerline show only to their player.',
    },
    notifyButton: {
      label: 'Notify me button',
      on: '✅ Notify me button: on',
      off: '⬜ Notify me button: off',
      about: 'On the post. It lets players take or drop the ping role.',
    },
    races: {
      label: 'Races',
      on: '✅ Races: on',
      off: '⬜ Races: off',
      about: 'Anyone can open one with /race.',
    },
    sharedTables: {
      label: 'Shared tables',
      on: '✅ Shared tables: on',
      off: '⬜ Shared tables: off',
      about: 'A game that a whole channel plays together.',
    },
  },
  postsIn: 'The daily post goes to {channel}.',
  nextPost: 'The next post comes {when}.',
  postOnItsWay: 'Today’s post is on its way.',
  postNow: 'Post now',
  champions: 'Champions get {role}.',
  noChampions: 'Champions get no role.',
  noRole: 'No champions’ role',
  roleProblems: {
    gone: 'The champions’ role no longer exists.',
    'no-permission': 'To give {role} I need **Manage Roles**. Turn it on in Server Settings → Roles.',
    'too-high': 'To give {role}, my own role must be above it in Server Settings → Roles.',
    powerful: 'I won’t give {role}: it carries moderation powers. Choose a role with none.',
    reserved: 'Discord lets nobody give or take {role}. Choose another role.',
    shared: 'Anyone could take {role} with Notify me, so champions need a different role.',
    refused:
      'Discord refused my last change to the champions’ role, so I’m trying again. If this server requires two-factor sign-in, my owner needs it too.',
    loud: 'I won’t give {role}: it can mention everyone. Choose a role that can’t.',
    'not-yours': 'To have me give {role}, you need **Manage Roles** and a role above it.',
  },
  needsPingRole: 'Notify me needs a role to give.',
  striking: 'To strike a result, use `/leaderboard private:True`.',
  nothingChanged: 'Nothing has changed.',
  pings: 'The post pings {role}.',
  pingsNobody: 'The post pings nobody.',
  switchesElsewhere: '`/daily-setup` shows the switches.',
  noPing: 'No ping',
  unclearZone:
    '{typed} doesn’t name one time zone, so nothing has changed yet. Pick one to finish, or try the nearest big city.',
  unknownZone:
    '{typed} is no time zone that I know, so nothing has changed yet. Pick a zone by what time it is there now. If yours is missing, give the time on your clock, such as `14:05`, as the `timezone`.',
  zoneMenu: 'Did you mean…',
  unknownChannel: 'I can’t find that text channel in this server, so nothing has changed.',
  notRun:
    'This server doesn’t run {game, select, puzzle {the daily puzzle} other {a daily {game}}}. Here’s what it has today.',
  noChannel: '**Choose a channel** to get a daily post.',
  postOff: 'The daily post is **off**; More turns it on.',
  pingsAndOffers: 'Notify me gives {role}, which the post pings.',
  results: {
    gathered: {
      label: 'Results: one message a day',
      description: 'Kept up to date in the daily channel. Without one, cards.',
    },
    cards: {
      label: 'Results: a card for each',
      description: 'A score with no spoilers, where each player finishes.',
    },
    none: {
      label: 'Results: not posted',
      description: 'Standings and the daily post still show them.',
    },
  },
  menus: {
    channel: 'Channel for the daily post',
    dailies: 'The dailies that this server runs',
    results: 'How results are shown',
    role: 'Or choose a role to ping',
    championsRole: 'Or choose a role for champions',
    switches: 'Choose what is on',
    zone: 'Time zone: what time is it there?',
  },
  otherZones: '`/daily-setup timezone:` takes any city.',
  newRole: 'New role',
  preview: 'Preview',
  more: 'More',
  back: 'Back',
  confirm: 'Confirm',
  previewNote: 'A preview of today’s post. It pings nobody.',
  unchecked: 'A new role has no permissions. I can’t see what other roles do in channels hidden from me.',
  unconfirmed: 'I give {roles} to nobody until a manager with Manage Roles and a higher role confirms.',
  creating: {
    notYours: 'To have me create a role, you need **Manage Roles**.',
    noPermission:
      'To create a role I need **Manage Roles**. Turn it on for my role in Server Settings → Roles.',
    refused:
      'Discord wouldn’t let me create a role. The server may have too many, or require two-factor sign-in of my owner.',
  },
  roleNames: {
    role: 'Daily solitaire',
    championsRole: 'Solitaire champion',
  },
  hello: {
    heading: '### Hello! I’m Patience.',
    about:
      'I deal solitaire right here in chat, with a new challenge for the whole server every day. Try today’s now, or set up a channel for it.',
    commands: 'Play any time with {commands}.',
    play: 'Play',
    setUp: 'Set up',
  },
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
  heading: '### Ajustes de los retos diarios',
  calendar: 'El día cambia a las **{time}** en {zone}.',
  missed: {
    'channel-gone': 'El anuncio del {date} no salió: su canal se había borrado.',
    'no-permission':
      'El anuncio del {date} no salió: no tenía permiso para publicar ahí. Lo intento una vez al día.',
    blocked: 'El anuncio del {date} no salió: AutoMod lo bloqueó. Lo intento una vez al día.',
    'not-confirmed':
      'El anuncio del {date} no salió: Discord no lo confirmó, y nunca me arriesgo a publicarlo dos veces.',
  },
  channelGone: 'Ese canal ya no existe.',
  roleGone: 'El rol de avisos ya no existe.',
  lacks: 'En {channel} necesito {permissions}.',
  permissions: {
    view: 'Ver canal',
    send: 'Enviar mensajes',
    mention: 'Mencionar @everyone, @here y todos los roles (o que el rol se pueda mencionar)',
    attach: 'Adjuntar archivos (para las imágenes)',
  },
  switches: {
    dailyPost: {
      label: 'Anuncio diario',
      on: '✅ Anuncio diario: activado',
      off: '⬜ Anuncio diario: desactivado',
      about: 'Los retos de hoy y los resultados de ayer, al cambiar el día.',
    },
    publicBoards: {
      label: 'Tableros públicos',
      on: '✅ Tableros públicos: activados',
      off: '⬜ Tableros públicos: desactivados',
      about: 'Si los desactivas, /czarina y /zerline solo se muestran a quien juega.',
    },
    notifyButton: {
      label: 'Botón Avísame',
      on: '✅ Botón Avísame: activado',
      off: '⬜ Botón Avísame: desactivado',
      about: 'Va en el anuncio, y sirve para ponerse o quitarse el rol de avisos.',
    },
    races: {
      label: 'Carreras',
      on: '✅ Carreras: activadas',
      off: '⬜ Carreras: desactivadas',
      about: 'Cualquiera puede abrir una con /race.',
    },
    sharedTables: {
      label: 'Mesas compartidas',
      on: '✅ Mesas compartidas: activadas',
      off: '⬜ Mesas compartidas: desactivadas',
      about: 'Una partida que juega todo un canal.',
    },
  },
  postsIn: 'El anuncio diario va a {channel}.',
  nextPost: 'El próximo anuncio sale {when}.',
  postOnItsWay: 'El anuncio de hoy está en camino.',
  postNow: 'Publicar ya',
  champions: 'Los campeones reciben {role}.',
  noChampions: 'Los campeones no reciben ningún rol.',
  noRole: 'Sin rol de campeón',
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
    loud: 'No daré {role}: puede mencionar a todos. Elige un rol que no pueda.',
    'not-yours': 'Para que yo dé {role}, necesitas **Gestionar roles** y un rol superior.',
  },
  needsPingRole: 'El botón Avísame necesita un rol que dar.',
  striking: 'Para anular un resultado, usa `/leaderboard private:True`.',
  nothingChanged: 'No cambió nada.',
  pings: 'El anuncio menciona a {role}.',
  pingsNobody: 'El anuncio no menciona a nadie.',
  switchesElsewhere: 'Los demás ajustes están en `/daily-setup`.',
  noPing: 'Sin mención',
  unclearZone:
    '{typed} no indica una única zona horaria, así que aún no cambió nada. Elige una para terminar, o prueba con la gran ciudad más cercana.',
  unknownZone:
    'No conozco la zona horaria {typed}, así que aún no cambió nada. Elige una por la hora que es allí ahora. Si falta la tuya, escribe en `timezone` la hora de tu reloj, como `14:05`.',
  zoneMenu: '¿Quisiste decir…?',
  unknownChannel: 'No encuentro ese canal de texto en este servidor, así que no cambió nada.',
  notRun:
    'Este servidor no ofrece {game, select, puzzle {el puzle diario} other {{game} diario}}. Esto es lo que hay hoy.',
  noChannel: '**Elige un canal** para tener un anuncio diario.',
  postOff: 'El anuncio diario está **desactivado**; actívalo en Más.',
  pingsAndOffers: 'Avísame da el rol de avisos {role}.',
  results: {
    gathered: {
      label: 'Resultados: un mensaje al día',
      description: 'Se actualiza en el canal diario. Sin canal, tarjetas.',
    },
    cards: {
      label: 'Resultados: una tarjeta cada uno',
      description: 'Una puntuación sin pistas, donde termine cada jugador.',
    },
    none: {
      label: 'Resultados: no se publican',
      description: 'Siguen en la clasificación y en el anuncio diario.',
    },
  },
  menus: {
    channel: 'Canal del anuncio diario',
    dailies: 'Los retos diarios de este servidor',
    results: 'Cómo se muestran los resultados',
    role: 'O elige un rol que mencionar',
    championsRole: 'O elige un rol para los campeones',
    switches: 'Elige qué está activado',
    zone: 'Zona horaria: ¿qué hora es allí?',
  },
  otherZones: '`/daily-setup timezone:` admite cualquier ciudad.',
  newRole: 'Crear rol',
  preview: 'Vista previa',
  more: 'Más',
  back: 'Volver',
  confirm: 'Confirmar',
  previewNote: 'Vista previa del anuncio de hoy. No avisa a nadie.',
  unchecked: 'Un rol nuevo no tiene permisos. No veo qué hacen otros roles en canales ocultos para mí.',
  unconfirmed: 'No daré {roles} a nadie hasta que lo confirme alguien con Gestionar roles y un rol superior.',
  creating: {
    notYours: 'Para que yo cree un rol, necesitas **Gestionar roles**.',
    noPermission:
      'Para crear un rol necesito **Gestionar roles**. Actívalo para mi rol en Ajustes del servidor → Roles.',
    refused:
      'Discord no me dejó crear el rol. Puede que el servidor tenga demasiados o exija a mi dueño la verificación en dos pasos.',
  },
  roleNames: {
    role: 'Solitario diario',
    championsRole: 'Campeón de solitario',
  },
  hello: {
    heading: '### ¡Hola! Soy Patience.',
    about:
      'Reparto solitarios aquí mismo, en el chat, con un reto nuevo cada día para todo el servidor. Prueba el de hoy o configura un canal para él.',
    commands: 'Juega cuando quieras con {commands}.',
    play: 'Jugar',
    setUp: 'Configurar',
  },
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
  heading: '### Configuração dos desafios',
  calendar: 'O dia vira às **{time}** em {zone}.',
  missed: {
    'channel-gone': 'O post de {date} não saiu: o canal tinha sido excluído.',
    'no-permission':
      'O post de {date} não saiu: eu não tinha permissão para postar lá. Tento uma vez por dia.',
    blocked: 'O post de {date} não saiu: foi bloqueado pelo AutoMod. Tento uma vez por dia.',
    'not-confirmed':
      'O post de {date} não saiu: o Discord não confirmou, e eu nunca arrisco postar duas vezes.',
  },
  channelGone: 'Esse canal não existe mais.',
  roleGone: 'O cargo de avisos não existe mais.',
  lacks: 'Em {channel}, preciso de {permissions}.',
  permissions: {
    view: 'Ver canal',
    send: 'Enviar mensagens',
    mention: 'Mencionar @everyone, @here e todos os cargos (ou que o cargo seja mencionável)',
    attach: 'Anexar arquivos (para as imagens)',
  },
  switches: {
    dailyPost: {
      label: 'Post diário',
      on: '✅ Post diário: ativado',
      off: '⬜ Post diário: desativado',
      about: 'Os desafios de hoje e os resultados de ontem, na virada do dia.',
    },
    publicBoards: {
      label: 'Tabuleiros públicos',
      on: '✅ Tabuleiros públicos: ativados',
      off: '⬜ Tabuleiros públicos: desativados',
      about: 'Se desativar, /czarina e /zerline só aparecem para quem joga.',
    },
    notifyButton: {
      label: 'Botão Me avise',
      on: '✅ Botão Me avise: ativado',
      off: '⬜ Botão Me avise: desativado',
      about: 'Fica no post e serve para pegar ou largar o cargo de avisos.',
    },
    races: {
      label: 'Corridas',
      on: '✅ Corridas: ativadas',
      off: '⬜ Corridas: desativadas',
      about: 'Qualquer pessoa pode abrir uma com /race.',
    },
    sharedTables: {
      label: 'Mesas compartilhadas',
      on: '✅ Mesas compartilhadas: ativadas',
      off: '⬜ Mesas compartilhadas: desativadas',
      about: 'Uma partida que o canal inteiro joga junto.',
    },
  },
  postsIn: 'O post diário vai para {channel}.',
  nextPost: 'O próximo post sai {when}.',
  postOnItsWay: 'O post de hoje está a caminho.',
  postNow: 'Postar já',
  champions: 'Os campeões recebem {role}.',
  noChampions: 'Os campeões não recebem cargo.',
  noRole: 'Sem cargo de campeão',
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
    loud: 'Não vou dar {role}: ele pode mencionar todos. Escolha um cargo que não possa.',
    'not-yours': 'Para eu dar {role}, você precisa de **Gerenciar cargos** e de um cargo acima dele.',
  },
  needsPingRole: 'O botão Me avise precisa de um cargo para dar.',
  striking: 'Para anular um resultado, use `/leaderboard private:True`.',
  nothingChanged: 'Nada mudou.',
  pings: 'O post menciona {role}.',
  pingsNobody: 'O post não menciona ninguém.',
  switchesElsewhere: 'As outras opções estão em `/daily-setup`.',
  noPing: 'Sem menção',
  unclearZone:
    '{typed} não indica um único fuso horário, então nada mudou ainda. Escolha um para concluir, ou tente a cidade grande mais próxima.',
  unknownZone:
    'Não conheço o fuso horário {typed}, então nada mudou ainda. Escolha um pela hora que é lá agora. Se faltar o seu, digite em `timezone` a hora do seu relógio, como `14:05`.',
  zoneMenu: 'Você quis dizer…',
  unknownChannel: 'Não achei esse canal de texto neste servidor, então nada mudou.',
  notRun:
    'Este servidor não tem {game, select, puzzle {o enigma diário} other {o desafio diário de {game}}}. Veja o que há hoje.',
  noChannel: '**Escolha um canal** para ter um post diário.',
  postOff: 'O post diário está **desativado**; ative em Mais.',
  pingsAndOffers: 'Me avise dá o cargo de avisos {role}.',
  results: {
    gathered: {
      label: 'Resultados: uma mensagem por dia',
      description: 'Atualizada no canal diário. Sem canal, cartões.',
    },
    cards: {
      label: 'Resultados: um cartão para cada',
      description: 'Um placar sem spoilers, onde cada jogador terminar.',
    },
    none: {
      label: 'Resultados: não postar',
      description: 'Continuam na classificação e no post diário.',
    },
  },
  menus: {
    channel: 'Canal do post diário',
    dailies: 'Os desafios diários deste servidor',
    results: 'Como mostrar os resultados',
    role: 'Ou escolha um cargo a mencionar',
    championsRole: 'Ou escolha um cargo de campeões',
    switches: 'Escolha o que fica ativado',
    zone: 'Fuso horário: que horas são aí?',
  },
  otherZones: '`/daily-setup timezone:` aceita qualquer cidade.',
  newRole: 'Criar cargo',
  preview: 'Prévia',
  more: 'Mais',
  back: 'Voltar',
  confirm: 'Confirmar',
  previewNote: 'Prévia do post de hoje. Não notifica ninguém.',
  unchecked: 'Um cargo novo não tem permissões. Não vejo o que outros fazem em canais ocultos para mim.',
  unconfirmed: 'Não dou {roles} a ninguém até que alguém com Gerenciar cargos e um cargo mais alto confirme.',
  creating: {
    notYours: 'Para eu criar um cargo, você precisa de **Gerenciar cargos**.',
    noPermission:
      'Para criar um cargo, preciso de **Gerenciar cargos**. Ative no meu cargo em Config. do servidor → Cargos.',
    refused:
      'O Discord não me deixou criar o cargo. O servidor pode ter cargos demais ou exigir autenticação de dois fatores do meu dono.',
  },
  roleNames: {
    role: 'Paciência diária',
    championsRole: 'Campeão de paciência',
  },
  hello: {
    heading: '### Olá! Eu sou o Patience.',
    about:
      'Aqui se joga paciência no próprio chat, com um desafio novo por dia para o servidor inteiro. Experimente o de hoje ou configure um canal para ele.',
    commands: 'Jogue quando quiser com {commands}.',
    play: 'Jogar',
    setUp: 'Configurar',
  },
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
  heading: '### Réglages des défis du jour',
  calendar: 'Le jour change à **{time}**, fuseau {zone}.',
  missed: {
    'channel-gone': 'L’annonce du {date} n’a pas été publiée\u00A0: son salon avait été supprimé.',
    'no-permission':
      'L’annonce du {date} n’a pas été publiée\u00A0: je n’avais pas le droit d’écrire dans ce salon. J’essaie une fois par jour.',
    blocked:
      'L’annonce du {date} n’a pas été publiée\u00A0: AutoMod l’a bloquée. J’essaie une fois par jour.',
    'not-confirmed':
      'L’annonce du {date} n’est pas parue\u00A0: Discord ne l’a pas confirmée, et je ne risque jamais un doublon.',
  },
  channelGone: 'Ce salon n’existe plus.',
  roleGone: 'Le rôle à mentionner n’existe plus.',
  lacks: 'Dans {channel}, il me manque {permissions}.',
  permissions: {
    view: 'Voir le salon',
    send: 'Envoyer des messages',
    mention: 'Mentionner @everyone, @here et tous les rôles (ou que le rôle soit mentionnable)',
    attach: 'Joindre des fichiers (pour les images)',
  },
  switches: {
    dailyPost: {
      label: 'Annonce du jour',
      on: '✅ Annonce du jour\u00A0: activée',
      off: '⬜ Annonce du jour\u00A0: désactivée',
      about: 'Les défis du jour et les résultats de la veille, au changement de jour.',
    },
    publicBoards: {
      label: 'Plateaux publics',
      on: '✅ Plateaux publics\u00A0: activés',
      off: '⬜ Plateaux publics\u00A0: désactivés',
      about: 'Sans cette option, /czarina et /zerline ne s’affichent que pour la personne qui joue.',
    },
    notifyButton: {
      label: 'Bouton Me prévenir',
      on: '✅ Bouton Me prévenir\u00A0: activé',
      off: '⬜ Bouton Me prévenir\u00A0: désactivé',
      about: 'Sur l’annonce. Il permet de prendre ou de rendre le rôle mentionné.',
    },
    races: {
      label: 'Courses',
      on: '✅ Courses\u00A0: activées',
      off: '⬜ Courses\u00A0: désactivées',
      about: 'Tout le monde peut en lancer une avec /race.',
    },
    sharedTables: {
      label: 'Tables partagées',
      on: '✅ Tables partagées : activées',
      off: '⬜ Tables partagées : désactivées',
      about: 'Une partie que tout un salon joue ensemble.',
    },
  },
  postsIn: 'L’annonce du jour paraît dans {channel}.',
  nextPost: 'Prochaine annonce {when}.',
  postOnItsWay: 'L’annonce du jour arrive.',
  postNow: 'Publier',
  champions: 'Les champions reçoivent {role}.',
  noChampions: 'Les champions ne reçoivent aucun rôle.',
  noRole: 'Sans rôle de champion',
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
    loud: 'Je ne donnerai pas {role} : il peut mentionner tout le monde. Choisis un autre rôle.',
    'not-yours': 'Pour que je donne {role}, il te faut **Gérer les rôles** et un rôle plus élevé.',
  },
  needsPingRole: 'Le bouton Me prévenir a besoin d’un rôle à donner.',
  striking: 'Pour rayer un résultat, utilise `/leaderboard private:True`.',
  nothingChanged: 'Rien n’a changé.',
  pings: 'L’annonce mentionne {role}.',
  pingsNobody: 'L’annonce ne mentionne personne.',
  switchesElsewhere: '`/daily-setup` affiche les options.',
  noPing: 'Sans mention',
  unclearZone:
    '{typed} ne désigne pas un fuseau horaire précis, donc rien n’a encore changé. Choisis-en un pour finir, ou essaie la grande ville la plus proche.',
  unknownZone:
    'Je ne connais pas le fuseau horaire {typed}, donc rien n’a encore changé. Choisis-en un d’après l’heure qu’il y est. Si le tien manque, indique dans `timezone` l’heure qu’il est chez toi, comme `14:05`.',
  zoneMenu: 'Tu voulais dire…',
  unknownChannel: 'Je ne trouve pas ce salon textuel sur ce serveur, donc rien n’a changé.',
  notRun:
    'Ce serveur ne propose pas {game, select, puzzle {l’énigme du jour} other {le défi {game} du jour}}. Voici ce qu’il y a aujourd’hui.',
  noChannel: '**Choisis un salon** pour l’annonce du jour.',
  postOff: 'L’annonce du jour est **désactivée** ; active-la dans Plus.',
  pingsAndOffers: 'Me prévenir donne le rôle {role}.',
  results: {
    gathered: {
      label: 'Résultats : un message par jour',
      description: 'Tenu à jour dans le salon de l’annonce. Sans salon, des fiches.',
    },
    cards: {
      label: 'Résultats : une fiche chacun',
      description: 'Un score qui ne dévoile rien, là où chacun termine.',
    },
    none: {
      label: 'Résultats : non publiés',
      description: 'Le classement et l’annonce du jour les montrent toujours.',
    },
  },
  menus: {
    channel: 'Salon de l’annonce du jour',
    dailies: 'Les défis du jour de ce serveur',
    results: 'Affichage des résultats',
    role: 'Ou choisir un rôle à mentionner',
    championsRole: 'Ou choisir un rôle de champion',
    switches: 'Choisir ce qui est activé',
    zone: 'Fuseau : quelle heure est-il ?',
  },
  otherZones: '`/daily-setup timezone:` accepte toute ville.',
  newRole: 'Créer un rôle',
  preview: 'Aperçu',
  more: 'Plus',
  back: 'Retour',
  confirm: 'Confirmer',
  previewNote: 'Aperçu de l’annonce du jour. Personne n’est notifié.',
  unchecked:
    'Un nouveau rôle n’a aucune permission. J’ignore ce que font les autres dans les salons qui me sont cachés.',
  unconfirmed:
    'Je ne donne {roles} à personne sans la confirmation d’un responsable ayant Gérer les rôles et un rôle plus élevé.',
  creating: {
    notYours: 'Pour que je crée un rôle, il te faut **Gérer les rôles**.',
    noPermission:
      'Pour créer un rôle, il me faut **Gérer les rôles**. Active-la pour mon rôle dans Paramètres du serveur → Rôles.',
    refused:
      'Discord a refusé de créer le rôle. Le serveur en a peut-être trop, ou exige la double authentification de mon propriétaire.',
  },
  roleNames: {
    role: 'Patience du jour',
    championsRole: 'Champion de patience',
  },
  hello: {
    heading: '### Bonjour ! Je suis Patience.',
    about:
      'Je distribue des patiences ici même, avec chaque jour un nouveau défi pour tout le serveur. Essaie celui du jour, ou choisis-lui un salon.',
    commands: 'Joue à tout moment avec {commands}.',
    play: 'Jouer',
    setUp: 'Configurer',
  },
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
  heading: '### Tagesspiele einrichten',
  calendar: 'Der Tag wechselt um **{time}** in {zone}.',
  missed: {
    'channel-gone': 'Der Beitrag vom {date} ist ausgefallen: Sein Kanal war gelöscht.',
    'no-permission':
      'Der Beitrag vom {date} ist ausgefallen: Ich durfte dort nicht schreiben. Ich versuche es einmal pro Tag.',
    blocked:
      'Der Beitrag vom {date} ist ausgefallen: AutoMod hat ihn blockiert. Ich versuche es einmal pro Tag.',
    'not-confirmed':
      'Der Beitrag vom {date} ist ausgefallen: Discord hat ihn nicht bestätigt, und ich riskiere nie einen doppelten.',
  },
  channelGone: 'Diesen Kanal gibt es nicht mehr.',
  roleGone: 'Die Ping-Rolle gibt es nicht mehr.',
  lacks: 'In {channel} fehlt mir: {permissions}.',
  permissions: {
    view: 'Kanal anzeigen',
    send: 'Nachrichten senden',
    mention: 'Erwähne @everyone, @here und „Alle Rollen“ (oder mach die Rolle erwähnbar)',
    attach: 'Dateien anhängen (für Bilder)',
  },
  switches: {
    dailyPost: {
      label: 'Tagesbeitrag',
      on: '✅ Tagesbeitrag: an',
      off: '⬜ Tagesbeitrag: aus',
      about: 'Die heutigen Spiele und die gestrigen Ergebnisse, zum Tageswechsel.',
    },
    publicBoards: {
      label: 'Öffentliche Spielfelder',
      on: '✅ Öffentliche Spielfelder: an',
      off: '⬜ Öffentliche Spielfelder: aus',
      about: 'Ist das aus, sehen alle bei /czarina und /zerline nur ihr eigenes Spielfeld.',
    },
    notifyButton: {
      label: 'Button „Erinnere mich“',
      on: '✅ Button „Erinnere mich“: an',
      off: '⬜ Button „Erinnere mich“: aus',
      about: 'Unter dem Beitrag. Damit können alle die Ping-Rolle nehmen oder abgeben.',
    },
    races: {
      label: 'Rennen',
      on: '✅ Rennen: an',
      off: '⬜ Rennen: aus',
      about: 'Alle können mit /race eins eröffnen.',
    },
    sharedTables: {
      label: 'Gemeinsame Tische',
      on: '✅ Gemeinsame Tische: an',
      off: '⬜ Gemeinsame Tische: aus',
      about: 'Eine Partie, die ein ganzer Kanal zusammen spielt.',
    },
  },
  postsIn: 'Der Tagesbeitrag erscheint in {channel}.',
  nextPost: 'Der nächste Beitrag kommt {when}.',
  postOnItsWay: 'Der heutige Beitrag ist unterwegs.',
  postNow: 'Jetzt posten',
  champions: 'Champions bekommen {role}.',
  noChampions: 'Champions bekommen keine Rolle.',
  noRole: 'Keine Champion-Rolle',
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
    loud: 'Ich vergebe {role} nicht: Die Rolle kann alle erwähnen. Wähle eine andere.',
    'not-yours': 'Damit ich {role} vergebe, brauchst du **Rollen verwalten** und eine höhere Rolle.',
  },
  needsPingRole: '„Erinnere mich“ braucht eine Rolle zum Vergeben.',
  striking: 'Ergebnisse streichst du mit `/leaderboard private:True`.',
  nothingChanged: 'Es hat sich nichts geändert.',
  pings: 'Der Beitrag pingt {role}.',
  pingsNobody: 'Der Beitrag pingt niemanden.',
  switchesElsewhere: '`/daily-setup` zeigt die Schalter.',
  noPing: 'Kein Ping',
  unclearZone:
    '{typed} ist keine eindeutige Zeitzone, es hat sich noch nichts geändert. Wähle eine aus oder versuch es mit der nächsten Großstadt.',
  unknownZone:
    '{typed} kenne ich nicht als Zeitzone, es hat sich noch nichts geändert. Wähle eine danach, wie spät es dort gerade ist. Fehlt deine, gib als `timezone` deine Uhrzeit an, etwa `14:05`.',
  zoneMenu: 'Meintest du …',
  unknownChannel: 'Diesen Textkanal finde ich auf dem Server nicht, es hat sich nichts geändert.',
  notRun:
    'Auf diesem Server gibt es kein {game, select, puzzle {Tagesrätsel} other {Tages-{game}}}. Das hier gibt es heute.',
  noChannel: '**Wähle einen Kanal** für den Tagesbeitrag.',
  postOff: 'Der Tagesbeitrag ist **aus**; unter „Mehr“ geht er an.',
  pingsAndOffers: '„Erinnere mich“ vergibt die Ping-Rolle {role}.',
  results: {
    gathered: {
      label: 'Ergebnisse: eine Nachricht am Tag',
      description: 'Im Tageskanal, stets aktuell. Ohne Kanal: Karten.',
    },
    cards: {
      label: 'Ergebnisse: je eine Karte',
      description: 'Ein Ergebnis ohne Spoiler, dort, wo gespielt wurde.',
    },
    none: {
      label: 'Ergebnisse: nicht posten',
      description: 'Rangliste und Tagesbeitrag zeigen sie weiterhin.',
    },
  },
  menus: {
    channel: 'Kanal für den Tagesbeitrag',
    dailies: 'Die Tagesspiele dieses Servers',
    results: 'Wie Ergebnisse erscheinen',
    role: 'Oder eine Ping-Rolle wählen',
    championsRole: 'Oder eine Champion-Rolle wählen',
    switches: 'Wähle, was an ist',
    zone: 'Zeitzone: Wie spät ist es dort?',
  },
  otherZones: '`/daily-setup timezone:` versteht auch Städte.',
  newRole: 'Neue Rolle',
  preview: 'Vorschau',
  more: 'Mehr',
  back: 'Zurück',
  confirm: 'Bestätigen',
  previewNote: 'Vorschau des heutigen Beitrags. Sie pingt niemanden.',
  unchecked:
    'Eine neue Rolle hat keine Rechte. Was andere in mir verborgenen Kanälen dürfen, sehe ich nicht.',
  unconfirmed:
    'Ich vergebe {roles} erst, wenn jemand mit „Rollen verwalten“ und einer höheren Rolle es bestätigt.',
  creating: {
    notYours: 'Damit ich eine Rolle erstelle, brauchst du **Rollen verwalten**.',
    noPermission:
      'Zum Erstellen brauche ich **Rollen verwalten**. Schalte es unter Servereinstellungen → Rollen für meine Rolle ein.',
    refused:
      'Discord hat die neue Rolle abgelehnt. Vielleicht hat der Server zu viele oder verlangt von meinem Besitzer die Zwei-Faktor-Anmeldung.',
  },
  roleNames: {
    role: 'Tagespatience',
    championsRole: 'Patience-Champion',
  },
  hello: {
    heading: '### Hallo! Ich bin Patience.',
    about:
      'Bei mir legst du Patiencen direkt im Chat, mit einer neuen Aufgabe pro Tag für den ganzen Server. Probier die heutige aus oder richte einen Kanal dafür ein.',
    commands: 'Spiel jederzeit mit {commands}.',
    play: 'Spielen',
    setUp: 'Einrichten',
  },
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
  heading: '### Настройка игр дня',
  calendar: 'Новый день начинается в **{time}** по времени {zone}.',
  missed: {
    'channel-gone': 'Пост за {date} не вышел: канал был удалён.',
    'no-permission': 'Пост за {date} не вышел: у меня не было права писать в канал. Я пробую раз в день.',
    blocked: 'Пост за {date} не вышел: его заблокировал Автомод. Я пробую раз в день.',
    'not-confirmed':
      'Пост за {date} не вышел: Discord не подтвердил отправку, а публиковать дважды я не рискую.',
  },
  channelGone: 'Этого канала больше нет.',
  roleGone: 'Роли для упоминания больше нет.',
  lacks: 'В {channel} мне не хватает прав: {permissions}.',
  permissions: {
    view: 'Просмотр канала',
    send: 'Отправлять сообщения',
    mention: 'Упоминание `@everyone`, `@here` и всех ролей (или разреши упоминать эту роль)',
    attach: 'Прикреплять файлы (для картинок)',
  },
  switches: {
    dailyPost: {
      label: 'Пост дня',
      on: '✅ Пост дня: вкл.',
      off: '⬜ Пост дня: выкл.',
      about: 'Сегодняшние игры и вчерашние итоги при смене дня.',
    },
    publicBoards: {
      label: 'Публичные столы',
      on: '✅ Публичные столы: вкл.',
      off: '⬜ Публичные столы: выкл.',
      about: 'Если выключено, стол в /czarina и /zerline видит только сам игрок.',
    },
    notifyButton: {
      label: 'Кнопка «Напоминать»',
      on: '✅ Кнопка «Напоминать»: вкл.',
      off: '⬜ Кнопка «Напоминать»: выкл.',
      about: 'Под постом. Ею игроки сами берут и снимают роль для упоминания.',
    },
    races: {
      label: 'Турниры',
      on: '✅ Турниры: вкл.',
      off: '⬜ Турниры: выкл.',
      about: 'Открыть турнир может любой: /race.',
    },
    sharedTables: {
      label: 'Общие столы',
      on: '✅ Общие столы: вкл.',
      off: '⬜ Общие столы: выкл.',
      about: 'Партия, которую весь канал играет вместе.',
    },
  },
  postsIn: 'Пост дня выходит в {channel}.',
  nextPost: 'Следующий пост — {when}.',
  postOnItsWay: 'Сегодняшний пост уже в пути.',
  postNow: 'Опубликовать',
  champions: 'Чемпионы получают {role}.',
  noChampions: 'Чемпионы не получают роли.',
  noRole: 'Без роли чемпиона',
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
    loud: 'Я не выдам {role}: эта роль может упоминать всех. Выберите другую.',
    'not-yours': 'Чтобы я выдавал {role}, вам нужны право **Управлять ролями** и роль выше этой.',
  },
  needsPingRole: 'Кнопке «Напоминать» нужна роль.',
  striking: 'Исключить результат можно через `/leaderboard private:True`.',
  nothingChanged: 'Ничего не изменилось.',
  pings: 'Пост упоминает {role}.',
  pingsNobody: 'Пост никого не упоминает.',
  switchesElsewhere: 'Переключатели покажет `/daily-setup`.',
  noPing: 'Не упоминать',
  unclearZone:
    'По {typed} нельзя точно определить часовой пояс, поэтому пока ничего не изменилось. Выбери из списка или укажи ближайший крупный город.',
  unknownZone:
    'Не знаю часового пояса {typed}, поэтому пока ничего не изменилось. Выбери пояс по тому, который там сейчас час. Если твоего нет, укажи в `timezone` время на своих часах, например `14:05`.',
  zoneMenu: 'Может быть…',
  unknownChannel: 'Не нахожу такого текстового канала на сервере, поэтому ничего не изменилось.',
  notRun:
    'На этом сервере нет {game, select, puzzle {задачи дня} other {игры дня {game}}}. Вот что есть сегодня.',
  noChannel: '**Выберите канал** для поста дня.',
  postOff: 'Пост дня **выключен**; включить можно в «Ещё».',
  pingsAndOffers: '«Напоминать» даёт роль {role}.',
  results: {
    gathered: {
      label: 'Итоги: одна сводка в день',
      description: 'Обновляется в канале поста. Без канала — карточки.',
    },
    cards: {
      label: 'Итоги: карточка на каждого',
      description: 'Счёт без спойлеров там, где игрок закончил.',
    },
    none: {
      label: 'Итоги: не публиковать',
      description: 'Они останутся в таблице и в посте дня.',
    },
  },
  menus: {
    channel: 'Канал для поста дня',
    dailies: 'Игры дня на этом сервере',
    results: 'Как показывать итоги',
    role: 'Или выберите роль для упоминания',
    championsRole: 'Или выберите роль для чемпионов',
    switches: 'Выберите, что включить',
    zone: 'Часовой пояс: который у вас час?',
  },
  otherZones: 'В `/daily-setup timezone:` можно указать город.',
  newRole: 'Новая роль',
  preview: 'Образец',
  more: 'Ещё',
  back: 'Назад',
  confirm: 'Подтвердить',
  previewNote: 'Образец сегодняшнего поста. Он никого не уведомляет.',
  unchecked: 'У новой роли нет прав. Права других ролей в скрытых от меня каналах я не вижу.',
  unconfirmed:
    'Я никому не выдам {roles}, пока это не подтвердит кто-то с правом «Управлять ролями» и ролью выше.',
  creating: {
    notYours: 'Чтобы я создал роль, вам нужно право **Управлять ролями**.',
    noPermission:
      'Чтобы создать роль, мне нужно право **Управлять ролями**. Включите его моей роли: Настройки сервера → Роли.',
    refused:
      'Discord не дал создать роль. Возможно, ролей слишком много или моему владельцу нужна двухфакторная аутентификация.',
  },
  roleNames: {
    role: 'Пасьянс дня',
    championsRole: 'Чемпион по пасьянсам',
  },
  hello: {
    heading: '### Привет! Я Patience.',
    about:
      'Со мной можно раскладывать пасьянсы прямо в чате, и каждый день для всего сервера есть новое задание. Попробуйте сегодняшнее или настройте для него канал.',
    commands: 'Играйте в любое время: {commands}.',
    play: 'Играть',
    setUp: 'Настроить',
  },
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
  heading: '### Ustawienia gier dnia',
  calendar: 'Nowy dzień zaczyna się o **{time}** w strefie {zone}.',
  missed: {
    'channel-gone': 'Post z {date} się nie ukazał: kanał został usunięty.',
    'no-permission': 'Post z {date} się nie ukazał: zabrakło mi uprawnień na kanale. Próbuję raz dziennie.',
    blocked: 'Post z {date} się nie ukazał: zablokował go AutoMod. Próbuję raz dziennie.',
    'not-confirmed':
      'Post z {date} się nie ukazał: Discord go nie potwierdził, a nie ryzykuję wysłania dwa razy.',
  },
  channelGone: 'Tego kanału już nie ma.',
  roleGone: 'Roli do oznaczania już nie ma.',
  lacks: 'Na {channel} brakuje mi uprawnień: {permissions}.',
  permissions: {
    view: 'Wyświetlanie kanału',
    send: 'Wysyłanie wiadomości',
    mention:
      'Zamieszczanie wzmianek `@everyone`, `@here` oraz wszystkich ról (albo zezwól na wzmianki o tej roli)',
    attach: 'Załączanie plików (do obrazków)',
  },
  switches: {
    dailyPost: {
      label: 'Post dnia',
      on: '✅ Post dnia: włączony',
      off: '⬜ Post dnia: wyłączony',
      about: 'Dzisiejsze gry i wczorajsze wyniki, przy zmianie dnia.',
    },
    publicBoards: {
      label: 'Publiczne stoły',
      on: '✅ Publiczne stoły: włączone',
      off: '⬜ Publiczne stoły: wyłączone',
      about: 'Gdy są wyłączone, stół w /czarina i /zerline widzi tylko sam gracz.',
    },
    notifyButton: {
      label: 'Przycisk „Powiadamiaj”',
      on: '✅ Przycisk „Powiadamiaj”: włączony',
      off: '⬜ Przycisk „Powiadamiaj”: wyłączony',
      about: 'Pod postem. Pozwala graczom wziąć lub oddać oznaczaną rolę.',
    },
    races: {
      label: 'Turnieje',
      on: '✅ Turnieje: włączone',
      off: '⬜ Turnieje: wyłączone',
      about: 'Każdy może otworzyć turniej przez /race.',
    },
    sharedTables: {
      label: 'Wspólne stoły',
      on: '✅ Wspólne stoły: włączone',
      off: '⬜ Wspólne stoły: wyłączone',
      about: 'Gra, w którą cały kanał gra razem.',
    },
  },
  postsIn: 'Post dnia trafia na {channel}.',
  nextPost: 'Następny post {when}.',
  postOnItsWay: 'Dzisiejszy post jest w drodze.',
  postNow: 'Wyślij teraz',
  champions: 'Mistrzowie dostają {role}.',
  noChampions: 'Mistrzowie nie dostają roli.',
  noRole: 'Bez roli mistrza',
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
    loud: 'Nie nadam roli {role}: może oznaczać wszystkich. Wybierz inną.',
    'not-yours': 'Abym nadawał rolę {role}, potrzebujesz **Zarządzania rolami** i wyższej roli.',
  },
  needsPingRole: 'Przycisk „Powiadamiaj” potrzebuje roli.',
  striking: 'Wynik skreślisz przez `/leaderboard private:True`.',
  nothingChanged: 'Nic się nie zmieniło.',
  pings: 'Post oznacza {role}.',
  pingsNobody: 'Post nikogo nie oznacza.',
  switchesElsewhere: 'Przełączniki pokaże `/daily-setup`.',
  noPing: 'Nie oznaczaj',
  unclearZone:
    '{typed} nie wskazuje jednej strefy czasowej, więc na razie nic się nie zmieniło. Wybierz ją z listy albo podaj najbliższe duże miasto.',
  unknownZone:
    'Nie znam strefy czasowej {typed}, więc jeszcze nic się nie zmieniło. Wybierz strefę według tego, która jest tam teraz godzina. Jeśli brakuje twojej, podaj w `timezone` godzinę ze swojego zegara, np. `14:05`.',
  zoneMenu: 'Czy chodzi o…',
  unknownChannel: 'Nie widzę takiego kanału tekstowego na tym serwerze, więc nic się nie zmieniło.',
  notRun:
    'Na tym serwerze nie ma {game, select, puzzle {zagadki dnia} other {gry dnia {game}}}. Oto, co jest dzisiaj.',
  noChannel: '**Wybierz kanał** na post dnia.',
  postOff: 'Post dnia jest **wyłączony**; włączysz go w „Więcej”.',
  pingsAndOffers: '„Powiadamiaj” daje rolę {role}.',
  results: {
    gathered: {
      label: 'Wyniki: jedna wiadomość dziennie',
      description: 'Aktualizowana na kanale posta. Bez kanału: karty.',
    },
    cards: {
      label: 'Wyniki: osobne karty',
      description: 'Wynik bez spoilerów tam, gdzie gracz kończy.',
    },
    none: {
      label: 'Wyniki: bez publikacji',
      description: 'Nadal widać je w rankingu i w poście dnia.',
    },
  },
  menus: {
    channel: 'Kanał na post dnia',
    dailies: 'Gry dnia na tym serwerze',
    results: 'Jak pokazywać wyniki',
    role: 'Albo wybierz rolę do oznaczania',
    championsRole: 'Albo wybierz rolę dla mistrzów',
    switches: 'Wybierz, co włączyć',
    zone: 'Strefa: która jest godzina?',
  },
  otherZones: 'W `/daily-setup timezone:` podasz dowolne miasto.',
  newRole: 'Nowa rola',
  preview: 'Podgląd',
  more: 'Więcej',
  back: 'Wróć',
  confirm: 'Potwierdź',
  previewNote: 'Podgląd dzisiejszego posta. Nikogo nie powiadamia.',
  unchecked: 'Nowa rola nie ma uprawnień. Nie widzę, co inne mogą na ukrytych przede mną kanałach.',
  unconfirmed:
    'Nikomu nie nadam {roles}, dopóki nie potwierdzi tego ktoś z Zarządzaniem rolami i wyższą rolą.',
  creating: {
    notYours: 'Abym utworzył rolę, potrzebujesz **Zarządzania rolami**.',
    noPermission:
      'Do utworzenia roli potrzebuję **Zarządzania rolami**. Włącz je mojej roli: Ustawienia serwera → Role.',
    refused:
      'Discord nie pozwolił utworzyć roli. Serwer może mieć ich za dużo albo wymagać od mojego właściciela logowania dwuetapowego.',
  },
  roleNames: {
    role: 'Pasjans dnia',
    championsRole: 'Mistrz pasjansa',
  },
  hello: {
    heading: '### Cześć! Jestem Patience.',
    about:
      'Ze mną układasz pasjanse prosto na czacie, a cały serwer co dzień dostaje nowe wyzwanie. Spróbuj dzisiejszego albo ustaw dla niego kanał.',
    commands: 'Graj, kiedy chcesz: {commands}.',
    play: 'Graj',
    setUp: 'Skonfiguruj',
  },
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
  heading: '### Günlük oyun ayarları',
  calendar: 'Yeni günün başladığı saat: **{time}** ({zone}).',
  missed: {
    'channel-gone': '{date} duyurusu gönderilemedi: kanalı silinmişti.',
    'no-permission': '{date} duyurusu gönderilemedi: oraya yazma iznim yoktu. Her gün bir kez deniyorum.',
    blocked: '{date} duyurusu gönderilemedi: AutoMod engelledi. Her gün bir kez deniyorum.',
    'not-confirmed':
      '{date} duyurusu gönderilemedi: Discord’dan onay gelmedi, ben de iki kez gönderme riskine girmem.',
  },
  channelGone: 'O kanal artık yok.',
  roleGone: 'Etiketlenecek rol artık yok.',
  lacks: '{channel} kanalında eksik iznim var: {permissions}.',
  permissions: {
    view: 'Kanalı Görüntüle',
    send: 'Mesaj Gönder',
    mention: '@everyone, @here ve Tüm Rollerden Bahset (ya da rolü bahsedilebilir yap)',
    attach: 'Dosya Ekle (resimler için)',
  },
  switches: {
    dailyPost: {
      label: 'Günlük duyuru',
      on: '✅ Günlük duyuru: açık',
      off: '⬜ Günlük duyuru: kapalı',
      about: 'Gün dönerken bugünün oyunları ve dünün sonuçları.',
    },
    publicBoards: {
      label: 'Herkese görünür masalar',
      on: '✅ Herkese görünür masalar: açık',
      off: '⬜ Herkese görünür masalar: kapalı',
      about: 'Kapalıyken /czarina ve /zerline masalarını yalnızca oynayan görür.',
    },
    notifyButton: {
      label: '“Bana haber ver” düğmesi',
      on: '✅ “Bana haber ver” düğmesi: açık',
      off: '⬜ “Bana haber ver” düğmesi: kapalı',
      about: 'Duyuruda yer alır. Oyuncular etiket rolünü bununla alır ya da bırakır.',
    },
    races: {
      label: 'Yarışlar',
      on: '✅ Yarışlar: açık',
      off: '⬜ Yarışlar: kapalı',
      about: 'Herkes /race ile yarış açabilir.',
    },
    sharedTables: {
      label: 'Ortak masalar',
      on: '✅ Ortak masalar: açık',
      off: '⬜ Ortak masalar: kapalı',
      about: 'Bütün kanalın birlikte oynadığı bir oyun.',
    },
  },
  postsIn: 'Günlük duyuru {channel} kanalına gider.',
  nextPost: 'Sonraki duyuru {when} geliyor.',
  postOnItsWay: 'Bugünün duyurusu yolda.',
  postNow: 'Şimdi gönder',
  champions: 'Şampiyonlara {role} verilir.',
  noChampions: 'Şampiyonlara rol verilmiyor.',
  noRole: 'Şampiyon rolü yok',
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
    loud: '{role} rolünü vermem: herkesten bahsedebiliyor. Başka bir rol seç.',
    'not-yours': '{role} rolünü vermem için sende **Rolleri Yönet** izni ve daha yüksek bir rol olmalı.',
  },
  needsPingRole: '“Bana haber ver” düğmesi için bir rol gerekli.',
  striking: 'Bir sonucu silmek için `/leaderboard private:True` yaz.',
  nothingChanged: 'Hiçbir şey değişmedi.',
  pings: 'Duyuru {role} rolünü etiketler.',
  pingsNobody: 'Duyuru kimseyi etiketlemez.',
  switchesElsewhere: 'Açıp kapatabileceğin ayarlar için `/daily-setup` yaz.',
  noPing: 'Etiketi kaldır',
  unclearZone:
    '{typed} tek bir saat dilimini belirtmiyor, o yüzden henüz bir şey değişmedi. Birini seç ya da en yakın büyük şehri dene.',
  unknownZone:
    '{typed} diye bir saat dilimi bilmiyorum, henüz hiçbir şey değişmedi. Orada şu an saatin kaç olduğuna bakarak birini seç. Seninki yoksa `timezone` alanına kendi saatini yaz, örneğin `14:05`.',
  zoneMenu: 'Bunu mu demek istedin?',
  unknownChannel: 'Bu sunucuda öyle bir metin kanalı bulamadım, hiçbir şey değişmedi.',
  notRun: 'Bu sunucuda {game, select, puzzle {günlük bulmaca} other {günlük {game}}} yok. Bugün şunlar var.',
  noChannel: 'Günlük duyuru için **bir kanal seç**.',
  postOff: 'Günlük duyuru **kapalı**; “Diğer” altından açılır.',
  pingsAndOffers: '“Bana haber ver”, {role} rolünü verir.',
  results: {
    gathered: {
      label: 'Sonuçlar: günde tek mesaj',
      description: 'Duyuru kanalında güncel tutulur. Kanal yoksa kartlar.',
    },
    cards: {
      label: 'Sonuçlar: her birine bir kart',
      description: 'Oyuncunun bitirdiği yerde, ipucu vermeyen bir skor.',
    },
    none: {
      label: 'Sonuçlar: gönderilmez',
      description: 'Sıralamada ve günlük duyuruda yine görünür.',
    },
  },
  menus: {
    channel: 'Günlük duyuru kanalı',
    dailies: 'Bu sunucunun günlük oyunları',
    results: 'Sonuçlar nasıl gösterilsin',
    role: 'Ya da etiketlenecek rolü seç',
    championsRole: 'Ya da şampiyon rolünü seç',
    switches: 'Açık olacakları seç',
    zone: 'Saat dilimi: orada saat kaç?',
  },
  otherZones: '`/daily-setup timezone:` şehir adı da alır.',
  newRole: 'Yeni rol',
  preview: 'Önizle',
  more: 'Diğer',
  back: 'Geri',
  confirm: 'Onayla',
  previewNote: 'Bugünkü duyurunun önizlemesi. Kimseye bildirim gitmez.',
  unchecked: 'Yeni rolün hiçbir izni yoktur. Diğer rollerin benden gizli kanallardaki izinlerini göremem.',
  unconfirmed:
    'Rolleri Yönet izni ve daha yüksek bir rolü olan biri onaylayana dek {roles} kimseye verilmez.',
  creating: {
    notYours: 'Rol oluşturmam için sende **Rolleri Yönet** izni olmalı.',
    noPermission:
      'Rol oluşturmak için **Rolleri Yönet** iznim olmalı. Sunucu Ayarları → Roller altından rolüm için aç.',
    refused:
      'Discord rol oluşturmama izin vermedi. Sunucuda çok fazla rol olabilir ya da sahibimden iki aşamalı doğrulama isteniyor olabilir.',
  },
  roleNames: {
    role: 'Günlük solitaire',
    championsRole: 'Solitaire şampiyonu',
  },
  hello: {
    heading: '### Merhaba! Ben Patience.',
    about:
      'Benimle sohbetin içinde solitaire oynanır; her gün bütün sunucuya yeni bir oyun gelir. Bugünkünü dene ya da onun için bir kanal ayarla.',
    commands: 'İstediğin zaman oyna: {commands}.',
    play: 'Oyna',
    setUp: 'Ayarla',
  },
};
