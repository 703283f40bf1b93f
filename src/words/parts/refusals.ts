import type { Translation } from '../compile.ts';

export const en = {
  stockEmpty: 'The stock is empty, and there is no redeal.',
  noSuchPile: 'This game has piles 1 to {piles}.',
  noReserve: 'This game has no reserve.',
  nothingThere:
    'There is no card in {place, select, waste {the waste} reserve {the reserve} other {pile {place}}}.',
  samePlace: 'A card must move to another place.',
  wasteTakesNothing: 'Only the stock puts cards on the waste.',
  noTakeBacks: 'In this game a card never comes back from a foundation.',
  notOnAFoundation: '{card} is not on top of a foundation.',
  foundationNotReady:
    '{card} cannot go home yet: {suit} go up in order, starting with {rank, select, A {an Ace} 8 {an 8} T {a 10} J {a Jack} Q {a Queen} K {a King} other {a {rank}}}.',
  spaceNeedsRank:
    'Only {rank, select, A {an Ace} 8 {an 8} T {a 10} J {a Jack} Q {a Queen} K {a King} other {a {rank}}} can fill an empty pile.',
  nothingOnAce: 'Nothing goes on an Ace in this game’s tableau.',
  doesNotBuild: '{card} cannot go on {onto}: piles build down by one rank.',
  reserveFromTableauOnly: 'The reserve takes cards only from the tableau.',
  reserveFull: 'The reserve is full: it holds {capacity, plural, one {# card} other {# cards}}.',
  tooManyPresses:
    'A game can be {presses, number} presses long, and this one is. Undo, or open More to end it.',
  gameOver: 'This game is over, so it takes no more moves.',
  notNow: 'That can’t be done in this position.',
  cardRevealed: 'In a daily, a press that revealed a card can’t be undone.',
  locked:
    'Replays, practice and a review’s mistakes open {when}, when nobody can still be playing this deal.',
  notOurs: 'I don’t recognise that control, so nothing has changed. {commands} brings your game back.',
  gone: 'That game is no longer stored: it has expired or been deleted.',
  startAnother: '{commands} starts another.',
  notYours: 'That is someone else’s game, so only they can play it.',
  ahead: 'That control doesn’t match your saved game, so nothing has changed. The board shows what is saved.',
  needsServer:
    'Dailies, shared tables and races belong to a server, so they need Patience installed in it. {commands} work anywhere.',
  addToServer: 'Add to a server',
  needsManager: 'That needs the Manage Server permission.',
} as const;

export const es: Translation<typeof en> = {
  stockEmpty: 'El mazo se agotó, y no hay segunda pasada.',
  noSuchPile: 'En este juego, las pilas van de la 1 a la {piles}.',
  noReserve: 'Este juego no tiene reserva.',
  nothingThere:
    'No hay ninguna carta en {place, select, waste {el descarte} reserve {la reserva} other {la pila {place}}}.',
  samePlace: 'La carta tiene que ir a otro lugar.',
  wasteTakesNothing: 'Al descarte solo llegan cartas del mazo.',
  noTakeBacks: 'En este juego, las cartas no bajan de las bases.',
  notOnAFoundation: '{card} no es la carta de arriba de ninguna base.',
  foundationNotReady:
    '{card} aún no puede subir: las cartas de {suit} suben en orden, empezando por {rank, select, A {el as} T {el 10} J {la jota} Q {la reina} K {el rey} other {el {rank}}}.',
  spaceNeedsRank:
    'Una pila vacía solo admite {rank, select, A {un as} T {un 10} J {una jota} Q {una reina} K {un rey} other {un {rank}}}.',
  nothingOnAce: 'En las pilas de este juego, sobre un as no va nada.',
  doesNotBuild: '{card} no puede ir sobre {onto}: en las pilas, cada carta vale uno menos que la anterior.',
  reserveFromTableauOnly: 'La reserva solo admite cartas de las pilas.',
  reserveFull: 'La reserva está llena: solo {capacity, plural, one {cabe # carta} other {caben # cartas}}.',
  tooManyPresses:
    'Esta partida llegó al límite de {presses, number} toques. Usa Deshacer, o termínala desde Más.',
  gameOver: 'Esta partida terminó y no admite más jugadas.',
  notNow: 'Eso no se puede hacer en esta posición.',
  cardRevealed: 'En un reto diario no se puede deshacer un toque que reveló una carta.',
  locked:
    'Los errores, las repeticiones y la práctica se abren {when}, cuando ya nadie pueda estar jugando este reparto.',
  notOurs: 'No reconozco ese control, así que no cambió nada. Recupera tu partida con {commands}.',
  gone: 'Esa partida ya no está guardada: caducó o se borró.',
  startAnother: 'Empieza otra con {commands}.',
  notYours: 'Esa partida es de otra persona, y nadie más puede jugarla.',
  ahead:
    'Ese control no corresponde a tu partida guardada, así que no cambió nada. El tablero muestra lo que está guardado.',
  needsServer:
    'Los retos diarios, las mesas compartidas y las carreras se juegan en un servidor que tenga Patience instalado. {commands} funcionan en cualquier lugar.',
  addToServer: 'Añadir a un servidor',
  needsManager: 'Para eso necesitas el permiso Gestionar servidor.',
};

export const pt: Translation<typeof en> = {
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
  locked: 'Erros, replays e treino serão liberados {when}, quando ninguém mais puder estar jogando esta mão.',
  notOurs: 'Não reconheço esse controle, então nada mudou. Recupere sua partida com {commands}.',
  gone: 'Essa partida não está mais salva: expirou ou foi excluída.',
  startAnother: 'Comece outra com {commands}.',
  notYours: 'Essa partida é de outra pessoa, e ninguém mais pode jogá-la.',
  ahead:
    'Esse controle não corresponde à sua partida salva, então nada mudou. O tabuleiro mostra o que está salvo.',
  needsServer:
    'Desafios diários, mesas coletivas e corridas só acontecem em um servidor com o Patience instalado. {commands} funcionam em qualquer lugar.',
  addToServer: 'Adicionar a um servidor',
  needsManager: 'Para isso, você precisa da permissão Gerenciar servidor.',
};

export const fr: Translation<typeof en> = {
  stockEmpty: 'La pioche est vide, et il n’y a pas de second passage.',
  noSuchPile: 'Dans ce jeu, les piles vont de 1 à {piles}.',
  noReserve: 'Ce jeu n’a pas de réserve.',
  nothingThere:
    'Il n’y a aucune carte dans {place, select, waste {la défausse} reserve {la réserve} other {la pile {place}}}.',
  samePlace: 'La carte doit aller à un autre endroit.',
  wasteTakesNothing: 'Seule la pioche alimente la défausse.',
  noTakeBacks: 'Dans ce jeu, une carte montée ne redescend jamais.',
  notOnAFoundation: '{card} n’est pas au sommet d’une fondation.',
  foundationNotReady:
    '{card} ne peut pas encore monter\u00A0: la famille {suit} monte dans l’ordre, à partir {rank, select, A {de l’As} T {du 10} J {du Valet} Q {de la Dame} K {du Roi} other {du {rank}}}.',
  spaceNeedsRank:
    'Une pile vide n’accepte qu’{rank, select, A {un As} T {un 10} J {un Valet} Q {une Dame} K {un Roi} other {un {rank}}}.',
  nothingOnAce: 'Dans les piles de ce jeu, rien ne va sur un As.',
  doesNotBuild: '{card} ne va pas sur {onto}\u00A0: les piles descendent d’une valeur à la fois.',
  reserveFromTableauOnly: 'La réserve ne prend que des cartes des piles.',
  reserveFull: 'La réserve est pleine\u00A0: elle garde {capacity, plural, one {# carte} other {# cartes}}.',
  tooManyPresses:
    'Cette partie a atteint la limite de {presses, number} appuis. Annule un coup, ou ouvre Plus pour y mettre fin.',
  gameOver: 'Cette partie est finie\u00A0: on ne peut plus y jouer.',
  notNow: 'Impossible dans cette position.',
  cardRevealed: 'Dans un défi du jour, un appui qui a révélé une carte ne s’annule pas.',
  locked:
    'Erreurs, parties à revoir et entraînement seront disponibles {when}, une fois toutes les tentatives closes.',
  notOurs: 'Je ne reconnais pas cette action, donc rien n’a changé. Retrouve ta partie avec {commands}.',
  gone: 'Cette partie n’est plus conservée\u00A0: elle a expiré ou a été supprimée.',
  startAnother: 'Lances-en une autre avec {commands}.',
  notYours: 'Cette partie appartient à une autre personne, qui seule peut la jouer.',
  ahead:
    'Cette action ne correspond pas à ta partie enregistrée, donc rien n’a changé. Le plateau montre ce qui est enregistré.',
  needsServer:
    'Les défis du jour, les tables communes et les courses se jouent sur un serveur où Patience est installé. {commands} fonctionnent partout.',
  addToServer: 'Ajouter à un serveur',
  needsManager: 'Il faut pour cela la permission Gérer le serveur.',
};

export const de: Translation<typeof en> = {
  stockEmpty: 'Der Talon ist leer, und es gibt keinen zweiten Durchgang.',
  noSuchPile: 'Dieses Spiel hat die Stapel 1 bis {piles}.',
  noReserve: 'Dieses Spiel hat keine Reserve.',
  nothingThere:
    '{place, select, waste {Auf der Ablage} reserve {In der Reserve} other {Auf Stapel {place}}} liegt keine Karte.',
  samePlace: 'Eine Karte muss an einen anderen Platz.',
  wasteTakesNothing: 'Auf die Ablage kommen nur Karten vom Talon.',
  noTakeBacks: 'In diesem Spiel kommt keine Karte aus dem Ziel zurück.',
  notOnAFoundation: '{card} liegt nicht oben auf einem Zielstapel.',
  foundationNotReady:
    '{card} kann noch nicht ins Ziel: {suit} wird der Reihe nach aufgebaut, beginnend mit {rank, select, A {dem Ass} T {der 10} J {dem Buben} Q {der Dame} K {dem König} other {der {rank}}}.',
  spaceNeedsRank:
    'Auf einen leeren Stapel darf nur {rank, select, A {ein Ass} T {eine 10} J {ein Bube} Q {eine Dame} K {ein König} other {eine {rank}}}.',
  nothingOnAce: 'Auf den Stapeln dieses Spiels passt nichts auf ein Ass.',
  doesNotBuild: '{card} passt nicht auf {onto}: Auf den Stapeln geht es immer um eins abwärts.',
  reserveFromTableauOnly: 'Die Reserve nimmt nur Karten von den Stapeln.',
  reserveFull: 'Die Reserve ist voll: Sie fasst {capacity, plural, one {# Karte} other {# Karten}}.',
  tooManyPresses:
    'Diese Partie hat die Grenze von {presses, number} Klicks erreicht. Drück „Zurück“ oder beende sie unter „Mehr“.',
  gameOver: 'Diese Partie ist vorbei, es geht kein Zug mehr.',
  notNow: 'Das geht in dieser Stellung nicht.',
  cardRevealed: 'Im Tagesspiel kannst du keinen Klick zurücknehmen, der eine Karte aufgedeckt hat.',
  locked: 'Fehleranalyse, Replays und Training gibt es {when}, wenn alle Versuche beendet sind.',
  notOurs: 'Diese Aktion kenne ich nicht, es hat sich nichts geändert. {commands} holt deine Partie zurück.',
  gone: 'Diese Partie ist nicht mehr gespeichert: Sie ist abgelaufen oder wurde gelöscht.',
  startAnother: '{commands} startet eine neue.',
  notYours: 'Diese Partie gehört einer anderen Person, nur sie kann darin ziehen.',
  ahead:
    'Diese Aktion passt nicht zu deiner gespeicherten Partie, es hat sich nichts geändert. Das Spielfeld zeigt den gespeicherten Stand.',
  needsServer:
    'Tagesspiele, gemeinsame Tische und Rennen gibt es nur auf Servern, auf denen Patience installiert ist. {commands} gehen überall.',
  addToServer: 'Zu einem Server hinzufügen',
  needsManager: 'Dafür brauchst du die Berechtigung „Server verwalten“.',
};

export const ru: Translation<typeof en> = {
  stockEmpty: 'Колода кончилась, а второго круга нет.',
  noSuchPile: 'В этой игре стопки с 1 по {piles}.',
  noReserve: 'В этой игре нет резерва.',
  nothingThere: 'В {place, select, waste {сбросе} reserve {резерве} other {стопке {place}}} нет карт.',
  samePlace: 'Карту нужно переложить на другое место.',
  wasteTakesNothing: 'В сброс карты попадают только из колоды.',
  noTakeBacks: 'В этой игре карты из дома не возвращаются.',
  notOnAFoundation: 'Карта {card} не лежит сверху ни в одном доме.',
  foundationNotReady:
    'Пока {card} в дом не идёт: {suit} собираются по порядку, начиная с {rank, select, A {туза} T {10} J {валета} Q {дамы} K {короля} other {{rank}}}.',
  spaceNeedsRank:
    'В пустую стопку можно положить только {rank, select, A {туза} T {10} J {валета} Q {даму} K {короля} other {{rank}}}.',
  nothingOnAce: 'В этой игре на туза в стопке ничего класть нельзя.',
  doesNotBuild: 'Ход «{card} на {onto}» невозможен: класть можно только на карту старше на один ранг.',
  reserveFromTableauOnly: 'В резерв карты идут только из стопок.',
  reserveFull:
    'Резерв полон: он вмещает {capacity, plural, one {# карту} few {# карты} many {# карт} other {# карты}}.',
  tooManyPresses:
    'В партии уже {presses, plural, one {# нажатие} few {# нажатия} many {# нажатий} other {# нажатия}}, и это предел. Отмени ход или заверши её через «Ещё».',
  gameOver: 'Партия окончена, ходить больше нельзя.',
  notNow: 'В этой позиции так нельзя.',
  cardRevealed: 'В игре дня нельзя отменить ход, который открыл карту.',
  locked: 'Ошибки, записи и тренировка откроются {when}, когда этот расклад уже никто не сможет играть.',
  notOurs: 'Не узнаю эту кнопку или меню, поэтому ничего не изменилось. Вернуться к партии: {commands}.',
  gone: 'Этой партии больше нет: она удалена или истёк срок хранения.',
  startAnother: 'Начать новую: {commands}.',
  notYours: 'Это чужая партия, ходить в ней нельзя.',
  ahead:
    'Это нажатие не подходит к сохранённой партии, поэтому ничего не изменилось. На столе — то, что сохранено.',
  needsServer:
    'Игры дня, общие столы и турниры проходят на сервере, и Patience нужно на него добавить. {commands} работают везде.',
  addToServer: 'Добавить на сервер',
  needsManager: 'Для этого нужно право «Управлять сервером».',
};

export const pl: Translation<typeof en> = {
  stockEmpty: 'Talia się skończyła, a przechodzi się ją tylko raz.',
  noSuchPile: 'Ta gra ma stosy od 1 do {piles}.',
  noReserve: 'W tej grze nie ma rezerwy.',
  nothingThere:
    '{place, select, waste {Nie ma dobranych kart} reserve {W rezerwie nie ma kart} other {Na stosie {place} nie ma kart}}.',
  samePlace: 'Kartę trzeba przełożyć w inne miejsce.',
  wasteTakesNothing: 'Do dobranych trafiają tylko karty z talii.',
  noTakeBacks: 'W tej grze karty nie wracają z bazy.',
  notOnAFoundation: 'Karta {card} nie leży na wierzchu żadnej bazy.',
  foundationNotReady:
    'Karta {card} nie może jeszcze iść na bazę: {suit} układa się po kolei, od {rank, select, A {asa} T {10} J {waleta} Q {damy} K {króla} other {{rank}}}.',
  spaceNeedsRank:
    'Pusty stos może zająć tylko {rank, select, A {as} T {10} J {walet} Q {dama} K {król} other {{rank}}}.',
  nothingOnAce: 'W tej grze na asie w stosie nie można nic położyć.',
  doesNotBuild: 'Ruch „{card} na {onto}” jest niemożliwy: kartę kładzie się tylko na karcie o jeden wyższej.',
  reserveFromTableauOnly: 'Rezerwa przyjmuje karty tylko ze stosów.',
  reserveFull:
    'Rezerwa jest pełna: mieści {capacity, plural, one {# kartę} few {# karty} many {# kart} other {# karty}}.',
  tooManyPresses:
    'Ta gra ma już {presses, plural, one {# kliknięcie} few {# kliknięcia} many {# kliknięć} other {# kliknięcia}}, a to limit. Cofnij ruch albo zakończ ją w „Więcej”.',
  gameOver: 'Ta gra się skończyła, więc nie ma już ruchów.',
  notNow: 'W tym układzie nie da się tego zrobić.',
  cardRevealed: 'W grze dnia nie można cofnąć ruchu, który odkrył kartę.',
  locked: 'Błędy, powtórki i trening będą dostępne {when}, gdy nikt już nie będzie mógł grać tego rozdania.',
  notOurs: 'Nie znam tego przycisku ani menu, więc nic się nie zmieniło. Do gry wrócisz przez {commands}.',
  gone: 'Tej gry już nie ma: wygasła albo została usunięta.',
  startAnother: 'Nową zaczniesz przez {commands}.',
  notYours: 'Tu gra ktoś inny i tylko ta osoba może robić ruchy.',
  ahead: 'To kliknięcie nie pasuje do zapisanej gry, więc nic się nie zmieniło. Stół pokazuje zapisany stan.',
  needsServer:
    'Gry dnia, wspólne stoły i turnieje odbywają się na serwerze, więc trzeba dodać do niego Patience. {commands} działają wszędzie.',
  addToServer: 'Dodaj do serwera',
  needsManager: 'Do tego potrzeba uprawnienia „Zarządzanie serwerem”.',
};

export const tr: Translation<typeof en> = {
  stockEmpty: 'Deste bitti, ikinci tur yok.',
  noSuchPile: 'Bu oyunda yalnızca {piles} sütun var.',
  noReserve: 'Bu oyunda yedek yok.',
  nothingThere: '{place, select, waste {Iskarta} reserve {Yedek} other {Sütun {place}}} boş.',
  samePlace: 'Kart başka bir yere taşınmalı.',
  wasteTakesNothing: 'Iskartaya yalnızca desteden kart gelir.',
  noTakeBacks: 'Bu oyunda yuvadan kart geri alınmaz.',
  notOnAFoundation: '{card} hiçbir yuvanın en üstünde değil.',
  foundationNotReady:
    '{card} henüz yuvaya gidemez: {suit} kartları {rank, select, A {As} T {10} J {Vale} Q {Kız} K {Papaz} other {{rank}}} ile başlayıp sırayla dizilir.',
  spaceNeedsRank:
    'Boş sütuna yalnızca {rank, select, A {As} T {10} J {Vale} Q {Kız} K {Papaz} other {{rank}}} konur.',
  nothingOnAce: 'Bu oyunda sütunlardaki Asların üstüne kart konmaz.',
  doesNotBuild: '{onto} üstüne {card} konmaz: sütunda her kart bir büyüğünün üstüne konur.',
  reserveFromTableauOnly: 'Yedeğe yalnızca sütunlardan kart konur.',
  reserveFull: 'Yedek dolu: en çok {capacity, plural, one {# kart} other {# kart}} alır.',
  tooManyPresses:
    'Bir oyun en çok {presses, number} basış sürer ve bu oyun sınıra ulaştı. Geri al ya da Diğer düğmesinden oyunu bitir.',
  gameOver: 'Bu oyun bitti, artık hamle yapılamaz.',
  notNow: 'Bu konumda bunu yapamazsın.',
  cardRevealed: 'Günlük oyunda kart açan bir hamle geri alınamaz.',
  locked: 'Hatalar, tekrarlar ve alıştırma {when}, bu eli oynayan kimse kalmayınca açılır.',
  notOurs: 'Bu düğmeyi tanımıyorum, hiçbir şey değişmedi. Oyununa {commands} ile dönebilirsin.',
  gone: 'Bu oyun artık kayıtlı değil: süresi dolmuş ya da silinmiş.',
  startAnother: 'Yenisini {commands} ile başlatabilirsin.',
  notYours: 'Bu oyunun sahibi başkası, yalnızca o oynayabilir.',
  ahead: 'Bu düğme kayıtlı oyununla uyuşmuyor, hiçbir şey değişmedi. Masada oyunun kayıtlı hâli var.',
  needsServer:
    'Günlük oyunlar, ortak masalar ve yarışlar sunucuya özeldir; bunlar için Patience sunucuya eklenmiş olmalı. {commands} her yerde çalışır.',
  addToServer: 'Sunucuya ekle',
  needsManager: 'Bunun için Sunucuyu Yönet izni gerekiyor.',
};
