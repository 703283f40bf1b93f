import type { Translation } from '../compile.ts';

export const en = {
  command: 'See what is stored about you, export it or delete it',
  policy: `## What Patience stores
Everything is kept under your Discord user id. No messages.
- **Games:** the deal, your moves and your display name, for {idleGame} days after the last press, or {finishedGame} days once finished. A game’s review and accuracy, for up to {review} days. Where your latest public board is, and what you last shared.
- **Settings, statistics and the deal numbers you have played:** until you delete them.
- **Puzzles:** your rating and its course, your best run, your latest puzzles, and a few endings of games that you reviewed, which come back as puzzles. Until you delete them.
- **Dailies and daily puzzles:** your moves for {daily} days. Results, standings, titles, any champions’ role I gave you and your display name in that server until you delete them, or {removedServer} days after I leave that server.
- **Races:** those you open or join, with your moves, result and display name, for up to {daily} days.
- **Shared tables:** those you open or move at, with your presses and display name, for {sharedTable} days from the deal. Deleting leaves your moves there, unnamed.
- **Challenges:** who challenged whom, until either deletes it, and a copy of your name and result in their game.
- **Names:** if another player has your display name, your username is kept and shown with it.

Anyone can see your \`/stats\` unless \`private\` is on, and a server’s members see its standings. After a daily’s last hour they can replay its winner’s game, and after a race, every racer’s. Both players of a challenge can replay its two games once both are over.
-# Deleting removes all of it.`,
  marker:
    'If you have begun a daily today, one marker stays (your user id, the server, game and date) until that day’s last hour is over, so that nobody gets a second attempt. A race under way keeps one too, until it ends.',
  asks: '**Delete all your data?** Your games, settings, statistics, and your name, titles and places in every server’s standings go for good.',
  deleted: '**Your data is deleted.** Messages already posted stay in Discord.',
  exported: 'This is all that I store about you.',
  tooLarge: 'Your data is more than Discord lets me send, even compressed. Ask whoever runs this bot for it.',
  withheld: 'Withheld until {time}, while the deal is open.',
  solutionWithheld: 'Withheld until you solve the puzzle or press Show me.',
  tooOften: 'You have just had several exports. You can have another {when}.',
  buttons: {
    export: 'Export my data',
    ask: 'Delete my data',
    erase: 'Yes, delete it all',
    show: 'No, keep it',
  },
} as const;

export const es: Translation<typeof en> = {
  command: 'Mira qué datos tuyos se guardan, expórtalos o bórralos',
  policy: `## Qué guarda Patience
Todo se guarda con tu ID de usuario de Discord. No se guardan mensajes.
- **Partidas:** el reparto, tus jugadas y tu nombre visible, durante {idleGame} días desde el último toque, o {finishedGame} días una vez terminadas. El análisis y la precisión, hasta {review} días. Dónde está tu último tablero público y qué has compartido.
- **Ajustes, estadísticas y los números de los repartos que jugaste:** hasta que los borres.
- **Puzles:** tu puntuación y su evolución, tu mejor escalada, tus últimos puzles y algunos finales de partidas que analizaste, que vuelven como puzles. Hasta que los borres.
- **Retos y puzles diarios:** tus jugadas, durante {daily} días. Los resultados, los rankings, los títulos, el rol de campeones si te lo di y tu nombre visible en ese servidor, hasta que los borres o hasta {removedServer} días después de que yo salga de él.
- **Carreras:** las que abres o a las que te unes, con tus jugadas, tu resultado y tu nombre visible, hasta {daily} días.
- **Mesas compartidas:** las que abres o en las que juegas, con tus jugadas y tu nombre, {sharedTable} días desde el reparto. Al borrar, tus jugadas quedan sin nombre.
- **Duelos:** quién retó a quién, hasta que una de las dos personas lo borre, y una copia de tu nombre y tu resultado en la partida de tu rival.
- **Nombres:** si otra persona tiene tu mismo nombre visible, se guarda y se muestra también tu nombre de usuario.

Cualquiera puede ver tus \`/stats\` salvo que actives \`private\`, y los miembros de un servidor ven su ranking. Pasada la última hora de un reto diario, pueden ver la repetición de la mejor partida; tras una carrera, las de todos los participantes. En un duelo, ambos rivales pueden ver las dos partidas cuando las dos terminan.
-# Al borrar tus datos se elimina todo esto.`,
  marker:
    'Si hoy empezaste un reto diario, queda una marca (tu ID de usuario, el servidor, el juego y la fecha) hasta que pase la última hora de ese día, para que nadie tenga un segundo intento. Una carrera en marcha también guarda una, hasta que termina.',
  asks: '**¿Borrar todos tus datos?** Se pierden para siempre tus partidas, ajustes y estadísticas, y tu nombre, títulos y puestos en los rankings de todos los servidores.',
  deleted: '**Tus datos se borraron.** Los mensajes ya publicados siguen en Discord.',
  exported: 'Esto es todo lo que guardo sobre ti.',
  tooLarge:
    'Tus datos ocupan más de lo que Discord me deja enviar, incluso comprimidos. Pídeselos a quien administra este bot.',
  withheld: 'Oculto hasta {time}, mientras el reparto siga abierto.',
  solutionWithheld: 'Oculta hasta que resuelvas el puzle o pidas verla.',
  tooOften: 'Acabas de exportar tus datos varias veces. Podrás hacerlo de nuevo {when}.',
  buttons: {
    export: 'Exportar mis datos',
    ask: 'Borrar mis datos',
    erase: 'Sí, borrar todo',
    show: 'No, conservarlos',
  },
};

export const pt: Translation<typeof en> = {
  command: 'Veja, exporte ou exclua os dados guardados sobre você',
  policy: `## O que o Patience guarda
Tudo fica ligado ao seu ID de usuário do Discord. Nenhuma mensagem é guardada.
- **Partidas:** a mão, suas jogadas e seu nome de exibição, por {idleGame} dias após o último toque, ou {finishedGame} dias depois de terminadas. A análise e a precisão, por até {review} dias. Onde está seu último tabuleiro público e o que você compartilhou.
- **Configurações, estatísticas e os números das mãos que você jogou:** até você excluir.
- **Enigmas:** sua pontuação e a evolução dela, sua melhor escalada, seus últimos enigmas e alguns finais de partidas que você analisou, que voltam como enigmas. Até você excluir.
- **Desafios e enigmas diários:** suas jogadas, por {daily} dias. Resultados, rankings, títulos, o cargo dos campeões, se eu o dei a você, e seu nome de exibição naquele servidor, até você excluir ou até {removedServer} dias depois que eu sair dele.
- **Corridas:** as que você abre ou em que entra, com suas jogadas, seu resultado e seu nome de exibição, por até {daily} dias.
- **Mesas coletivas:** as que você abre ou em que joga, com suas jogadas e seu nome, por {sharedTable} dias desde a mão. Ao excluir, suas jogadas ficam sem nome.
- **Duelos:** quem desafiou quem, até uma das duas pessoas excluir, e uma cópia do seu nome e do seu resultado na partida da outra.
- **Nomes:** se outra pessoa tiver o mesmo nome de exibição, seu nome de usuário é guardado e mostrado junto.

Qualquer pessoa pode ver suas \`/stats\`, a menos que você ative \`private\`, e os membros de um servidor veem o ranking dele. Depois da última hora de um desafio diário, eles podem ver o replay da melhor partida; depois de uma corrida, o de cada participante. Em um duelo, as duas pessoas podem ver o replay das duas partidas quando ambas acabam.
-# Excluir seus dados remove tudo isso.`,
  marker:
    'Se você começou um desafio diário hoje, fica um registro (seu ID de usuário, o servidor, o jogo e a data) até acabar a última hora desse dia, para ninguém ter uma segunda tentativa. Uma corrida em andamento também guarda um, até acabar.',
  asks: '**Excluir todos os seus dados?** Suas partidas, configurações e estatísticas somem para sempre, assim como seu nome, títulos e posições nos rankings de todos os servidores.',
  deleted: '**Seus dados foram excluídos.** As mensagens já postadas continuam no Discord.',
  exported: 'Isto é tudo o que guardo sobre você.',
  tooLarge:
    'Seus dados passam do tamanho que o Discord me deixa enviar, mesmo compactados. Peça-os a quem administra este bot.',
  withheld: 'Oculto até {time}, enquanto a mão estiver aberta.',
  solutionWithheld: 'Oculta até você resolver o enigma ou pedir para vê-la.',
  tooOften: 'Você acabou de exportar seus dados várias vezes. Poderá exportar de novo {when}.',
  buttons: {
    export: 'Exportar meus dados',
    ask: 'Excluir meus dados',
    erase: 'Sim, excluir tudo',
    show: 'Não, manter',
  },
};

export const fr: Translation<typeof en> = {
  command: 'Voir ce qui est conservé sur toi, l’exporter ou le supprimer',
  policy: `## Ce que Patience conserve
Tout est conservé sous ton identifiant Discord. Aucun message.
- **Parties\u00A0:** la donne, tes coups et ton nom d’affichage, pendant {idleGame} jours après le dernier appui, ou {finishedGame} jours une fois la partie finie. Son bilan et sa précision, jusqu’à {review} jours. L’emplacement de ton dernier plateau public, et tes derniers partages.
- **Réglages, statistiques et numéros des donnes jouées\u00A0:** jusqu’à ce que tu les supprimes.
- **Énigmes\u00A0:** ta cote et son évolution, ta meilleure ascension, tes dernières énigmes et quelques fins de partie dont tu as vu le bilan, qui reviennent en énigmes. Jusqu’à ce que tu les supprimes.
- **Défis et énigmes du jour\u00A0:** tes coups pendant {daily} jours. Résultats, classements, titres, tout rôle de champion que je t’ai donné et ton nom d’affichage sur ce serveur, jusqu’à ce que tu les supprimes, ou {removedServer} jours après mon départ du serveur.
- **Courses\u00A0:** celles que tu lances ou rejoins, avec tes coups, ton résultat et ton nom d’affichage, jusqu’à {daily} jours.
- **Tables communes\u00A0:** celles que tu ouvres ou rejoins, avec tes coups et ton nom, {sharedTable} jours après la donne. Après suppression, tes coups y restent sans nom.
- **Duels\u00A0:** qui a défié qui, jusqu’à ce que l’un des deux le supprime, et une copie de ton nom et de ton résultat dans la partie de l’autre.
- **Noms\u00A0:** si quelqu’un a le même nom d’affichage que toi, ton nom d’utilisateur est conservé et affiché avec.

Tout le monde peut voir tes \`/stats\`, sauf si tu actives \`private\`, et les membres d’un serveur voient son classement. Après la dernière heure d’un défi du jour, ils peuvent revoir la partie arrivée en tête, et après une course, celles de tous les participants. Les deux joueurs d’un duel peuvent revoir ses deux parties une fois qu’elles sont finies.
-# La suppression efface tout cela.`,
  marker:
    'Si tu as commencé un défi aujourd’hui, une trace (ton identifiant, le serveur, le jeu et la date) reste jusqu’à la fin de la dernière heure de ce défi, pour que personne n’ait de seconde tentative. Une course en cours en garde une aussi, jusqu’à sa fin.',
  asks: '**Supprimer toutes tes données\u00A0?** Tes parties, réglages et statistiques, ainsi que ton nom, tes titres et tes places dans les classements de tous les serveurs, disparaîtront pour de bon.',
  deleted: '**Tes données sont supprimées.** Les messages déjà publiés restent dans Discord.',
  exported: 'Voici tout ce que je conserve sur toi.',
  tooLarge:
    'Même compressées, tes données dépassent ce que Discord me laisse envoyer. Demande-les à la personne qui gère ce bot.',
  withheld: 'Masqué jusqu’au {time}, tant que la donne est ouverte.',
  solutionWithheld: 'Masquée jusqu’à ce que tu résolves l’énigme ou demandes à la voir.',
  tooOften: 'Tu viens d’exporter tes données plusieurs fois. Tu pourras recommencer {when}.',
  buttons: {
    export: 'Exporter mes données',
    ask: 'Supprimer mes données',
    erase: 'Oui, tout supprimer',
    show: 'Non, les garder',
  },
};

export const de: Translation<typeof en> = {
  command: 'Ansehen, exportieren oder löschen, was über dich gespeichert ist',
  policy: `## Was Patience speichert
Alles wird unter deiner Discord-Nutzer-ID gespeichert. Keine Nachrichten.
- **Partien:** das Spiel, deine Züge und dein Anzeigename, {idleGame} Tage ab dem letzten Klick oder {finishedGame} Tage ab dem Ende. Analyse und Genauigkeit bis zu {review} Tage. Wo dein letztes öffentliches Spielfeld steht und was du geteilt hast.
- **Einstellungen, Statistik und die Nummern deiner Spiele:** bis du sie löschst.
- **Rätsel:** deine Wertung und ihr Verlauf, dein bester Lauf, deine letzten Rätsel und einige Endspiele aus deinen Analysen, die als Rätsel wiederkommen. Bis du sie löschst.
- **Tagesspiele und Tagesrätsel:** deine Züge {daily} Tage lang. Ergebnisse, Ranglisten, Titel, eine von mir vergebene Champions-Rolle und dein Anzeigename auf dem Server, bis du sie löschst oder bis {removedServer} Tage, nachdem ich den Server verlassen habe.
- **Rennen:** alle, die du eröffnest oder bei denen du mitmachst, mit deinen Zügen, deinem Ergebnis und deinem Anzeigenamen, bis zu {daily} Tage.
- **Gemeinsame Tische:** die du eröffnest oder an denen du ziehst, mit deinen Zügen und deinem Namen, {sharedTable} Tage ab dem Geben. Nach dem Löschen bleiben die Züge ohne Namen.
- **Duelle:** wer wen herausgefordert hat, bis eine Seite es löscht, und eine Kopie deines Namens und Ergebnisses in der Partie der Gegenseite.
- **Namen:** Hat jemand denselben Anzeigenamen wie du, wird dein Benutzername mit gespeichert und angezeigt.

Alle können deine \`/stats\` sehen, solange \`private\` aus ist, und die Mitglieder eines Servers sehen seine Rangliste. Nach der letzten Stunde eines Tagesspiels können sie die Siegerpartie ansehen, nach einem Rennen jede Partie. Im Duell können beide Seiten beide Partien ansehen, sobald diese vorbei sind.
-# Löschen entfernt das alles.`,
  marker:
    'Hast du heute ein Tagesspiel begonnen, bleibt ein Vermerk (deine Nutzer-ID, Server, Spiel und Datum), bis die letzte Stunde dieses Tages vorbei ist, damit niemand einen zweiten Versuch bekommt. Auch ein laufendes Rennen behält einen, bis es endet.',
  asks: '**Alle deine Daten löschen?** Deine Partien, Einstellungen und Statistik sowie dein Name, deine Titel und Plätze in den Ranglisten aller Server sind dann für immer weg.',
  deleted: '**Deine Daten sind gelöscht.** Bereits gesendete Nachrichten bleiben in Discord.',
  exported: 'Das ist alles, was ich über dich speichere.',
  tooLarge:
    'Deine Daten sind selbst komprimiert größer, als Discord mich senden lässt. Frag die Person danach, die diesen Bot betreibt.',
  withheld: 'Zurückgehalten bis {time}, solange das Spiel offen ist.',
  solutionWithheld: 'Zurückgehalten, bis du das Rätsel löst oder dir die Lösung zeigen lässt.',
  tooOften: 'Du hast deine Daten gerade mehrmals exportiert. Der nächste Export geht {when}.',
  buttons: {
    export: 'Meine Daten exportieren',
    ask: 'Meine Daten löschen',
    erase: 'Ja, alles löschen',
    show: 'Nein, behalten',
  },
};

export const ru: Translation<typeof en> = {
  command: 'Узнать, что о тебе хранится, скачать или удалить эти данные',
  policy: `## Что хранит Patience
Всё хранится под твоим ID пользователя Discord. Сообщения не хранятся.
- **Партии:** расклад, твои ходы и твоё имя — {idleGame, plural, one {# день} few {# дня} many {# дней} other {# дня}} после последнего нажатия или {finishedGame, plural, one {# день} few {# дня} many {# дней} other {# дня}} после конца партии. Разбор и точность — до {review, plural, one {# дня} few {# дней} many {# дней} other {# дней}}. Также хранится, где твой последний публичный стол и что ты публикуешь.
- **Настройки, статистика и номера сыгранных раскладов:** пока ты их не удалишь.
- **Задачи:** твой рейтинг и его история, лучший марафон, последние задачи и несколько концовок из разобранных игр, которые вернутся как задачи. Пока ты их не удалишь.
- **Игры и задачи дня:** твои ходы — {daily, plural, one {# день} few {# дня} many {# дней} other {# дня}}. Результаты, места в рейтинге, титулы, выданная мной роль чемпиона и твоё имя на сервере — пока ты их не удалишь или пока не пройдёт {removedServer, plural, one {# день} few {# дня} many {# дней} other {# дня}} после моего ухода с сервера.
- **Турниры:** те, что ты открываешь или в которых участвуешь, вместе с твоими ходами, результатом и отображаемым именем, — до {daily, plural, one {# дня} few {# дней} many {# дней} other {# дней}}.
- **Общие столы:** твои ходы и имя — {sharedTable} дней с раздачи. После удаления ходы остаются без имени.
- **Поединки:** кто кого вызвал — пока один из вас это не удалит, а также копия твоего имени и результата в партии соперника.
- **Имена:** если другого игрока зовут так же, рядом хранится и показывается твоё имя пользователя.

Твою статистику в \`/stats\` может посмотреть любой, если не включено \`private\`, а рейтинг сервера — его участники. После последнего часа игры дня им доступна запись партии победителя, а после турнира — записи всех участников. В поединке оба игрока видят записи обеих партий, когда те окончены.
-# Удаление стирает всё это.`,
  marker:
    'Если сегодня у тебя начата игра дня, до конца её последнего часа останется одна отметка (твой ID, сервер, игра и дата), чтобы никто не получил вторую попытку. Такая же отметка остаётся до конца идущего турнира.',
  asks: '**Удалить все твои данные?** Партии, настройки, статистика, а также твоё имя, титулы и места в рейтингах всех серверов исчезнут навсегда.',
  deleted: '**Твои данные удалены.** Уже отправленные сообщения останутся в Discord.',
  exported: 'Это всё, что я о тебе храню.',
  tooLarge:
    'Даже в сжатом виде твоих данных больше, чем Discord позволяет отправить. Попроси их у владельца бота.',
  withheld: 'Скрыто до {time}, пока расклад открыт.',
  solutionWithheld: 'Скрыто, пока ты не решишь задачу или не откроешь решение.',
  tooOften: 'Твои данные только что выгружены несколько раз. Следующая выгрузка — {when}.',
  buttons: {
    export: 'Скачать мои данные',
    ask: 'Удалить мои данные',
    erase: 'Да, удалить всё',
    show: 'Нет, оставить',
  },
};

export const pl: Translation<typeof en> = {
  command: 'Zobacz, co o tobie przechowuję, pobierz to lub usuń',
  policy: `## Co przechowuje Patience
Wszystko jest zapisane pod twoim ID użytkownika Discorda. Wiadomości nie przechowuję.
- **Gry:** rozdanie, twoje ruchy i wyświetlana nazwa, przez {idleGame, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}} od ostatniego kliknięcia albo {finishedGame, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}} od końca gry. Analiza i dokładność, najwyżej przez {review, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}. Miejsce twojego ostatniego publicznego stołu i to, co udostępniasz.
- **Ustawienia, statystyki i numery rozegranych rozdań:** dopóki ich nie usuniesz.
- **Zagadki:** twoja ocena i jej historia, najlepszy maraton, ostatnie zagadki i kilka końcówek z przeanalizowanych gier, które wracają jako zagadki. Dopóki ich nie usuniesz.
- **Gry i zagadki dnia:** twoje ruchy przez {daily, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}. Wyniki, miejsca w rankingu, tytuły, nadana przeze mnie rola mistrzów i twoja wyświetlana nazwa na serwerze – dopóki ich nie usuniesz albo przez {removedServer, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}} od mojego odejścia z serwera.
- **Turnieje:** te, które otwierasz lub do których dołączasz, z twoimi ruchami, wynikiem i wyświetlaną nazwą, najwyżej przez {daily, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}.
- **Wspólne stoły:** twoje ruchy i nazwa przez {sharedTable} dni od rozdania. Po usunięciu ruchy zostają bez nazwy.
- **Pojedynki:** kto kogo wyzwał, dopóki jedna ze stron tego nie usunie, oraz kopia twojej nazwy i wyniku w grze rywala.
- **Nazwy:** jeśli ktoś ma taką samą wyświetlaną nazwę, przechowuję i pokazuję obok niej twoją nazwę użytkownika.

Twoje \`/stats\` może zobaczyć każdy, o ile nie włączysz \`private\`, a ranking serwera – jego członkowie. Po ostatniej godzinie gry dnia mogą oni obejrzeć powtórkę gry zwycięzcy, a po turnieju – każdego uczestnika. W pojedynku obie strony mogą obejrzeć obie gry, gdy te się skończą.
-# Usunięcie danych kasuje to wszystko.`,
  marker:
    'Jeśli masz dziś rozpoczętą grę dnia, do końca jej ostatniej godziny zostaje jeden znacznik (twoje ID, serwer, gra i data), aby nikt nie dostał drugiego podejścia. Taki sam zostaje do końca trwającego turnieju.',
  asks: '**Usunąć wszystkie twoje dane?** Gry, ustawienia, statystyki oraz twoja nazwa, tytuły i miejsca w rankingach wszystkich serwerów znikną na zawsze.',
  deleted: '**Twoje dane zostały usunięte.** Wysłane już wiadomości zostają na Discordzie.',
  exported: 'To wszystko, co o tobie przechowuję.',
  tooLarge:
    'Nawet po kompresji twoich danych jest więcej, niż Discord pozwala mi wysłać. Poproś o nie właściciela bota.',
  withheld: 'Ukryte do {time}, dopóki rozdanie jest otwarte.',
  solutionWithheld: 'Ukryte, dopóki nie rozwiążesz zagadki albo nie poprosisz o rozwiązanie.',
  tooOften: 'Twoje dane zostały właśnie wyeksportowane kilka razy. Kolejny eksport będzie możliwy {when}.',
  buttons: {
    export: 'Pobierz moje dane',
    ask: 'Usuń moje dane',
    erase: 'Tak, usuń wszystko',
    show: 'Nie, zostaw',
  },
};

export const tr: Translation<typeof en> = {
  command: 'Hakkında saklananları gör, dışa aktar ya da sil',
  policy: `## Patience neleri saklar?
Her şey Discord kullanıcı kimliğinle saklanır. Mesajlar saklanmaz.
- **Oyunlar:** el, hamlelerin ve görünen adın, son basışından sonra {idleGame} gün, oyun bittiyse {finishedGame} gün. Analiz ve isabet en çok {review} gün. Herkese açık son masanın yeri ve son paylaştıkların.
- **Ayarların, istatistiklerin ve oynadığın ellerin numaraları:** sen silene kadar.
- **Bulmacalar:** puanın ve seyri, en iyi maratonun, son bulmacaların ve analiz ettiğin oyunlardan bulmaca olarak dönecek birkaç oyun sonu. Sen silene kadar.
- **Günlük oyunlar ve bulmacalar:** hamlelerin {daily} gün. Sonuçların, sıralamaların, unvanların, sana verdiğim şampiyon rolü ve o sunucudaki görünen adın, sen silene kadar ya da ben o sunucudan ayrıldıktan {removedServer} gün sonrasına kadar.
- **Yarışlar:** açtığın ya da katıldığın yarışlar; hamlelerin, sonucun ve görünen adınla birlikte en çok {daily} gün.
- **Ortak masalar:** açtığın ya da oynadığın masalarda hamlelerin ve adın, dağıtımdan sonra {sharedTable} gün. Silince hamlelerin adsız kalır.
- **Meydan okumalar:** taraflardan biri silene kadar kimin kime meydan okuduğu; bir de rakibinin oyununda, adının ve sonucunun bir kopyası.
- **Adlar:** görünen adın başka bir oyuncununkiyle aynıysa kullanıcı adın da saklanır ve yanında gösterilir.

\`private\` kapalıysa \`/stats\` bilgilerini herkes, bir sunucunun sıralamasını ise o sunucunun üyeleri görebilir. Üyeler, günlük oyunun son saati dolunca kazananın, yarış bitince de her yarışçının oyununu izleyebilir. Bir meydan okumada iki oyun da bitince iki oyuncu da ikisini izleyebilir.
-# Silersen bunların hepsi gider.`,
  marker:
    'Bugün bir günlük oyuna başladıysan, kimse ikinci bir hak kazanmasın diye o günün son saati dolana kadar tek bir kayıt (kullanıcı kimliğin, sunucu, oyun ve tarih) kalır. Süren bir yarış da bitene kadar böyle bir kayıt tutar.',
  asks: '**Bütün verilerin silinsin mi?** Oyunların, ayarların, istatistiklerin ve her sunucunun sıralamasındaki adın, unvanların ve derecelerin kalıcı olarak silinir.',
  deleted: '**Verilerin silindi.** Daha önce gönderilmiş mesajlar Discord’da kalır.',
  exported: 'Hakkında sakladıklarımın hepsi bu.',
  tooLarge:
    'Verilerin, sıkıştırılmış hâliyle bile Discord’un göndermeme izin verdiğinden büyük. Botu çalıştıran kişiden iste.',
  withheld: 'El hâlâ açık olduğu için {time} tarihine kadar gizli.',
  solutionWithheld: 'Bulmacayı çözene ya da çözümü açana kadar gizli.',
  tooOften: 'Verilerini az önce birkaç kez dışa aktardın. Bir sonraki dışa aktarma: {when}.',
  buttons: {
    export: 'Verilerimi dışa aktar',
    ask: 'Verilerimi sil',
    erase: 'Evet, hepsini sil',
    show: 'Hayır, kalsın',
  },
};
