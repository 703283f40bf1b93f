import type { Translation } from '../compile.ts';

export const en = {
  title: '**{game} lesson**',
  step: '{step} of {steps}',
  /** One sentence for each step. The card to move is `card`. */
  topics: {
    base: 'The first card dealt, {other}, sets the base rank, and each corner goes up in suit from it: **send {card} home.**',
    refill:
      'The stock refilled the empty pile at once, with {other}; now **start another corner with {card}**, a base card.',
    kings:
      'Each foundation starts with a King and goes up in suit, K, A, 2 and on to Q: **send {card} home.**',
    build: 'Piles build down by one, in any suit, a card at a time: **put {card} on {onto}.**',
    reserve:
      'The reserve holds four cards from the piles, and the last one in comes out first: **put {card} there.**',
    queens: 'Only a Queen can fill an empty pile: **move {card} into it.**',
    draw: 'When no move helps, **draw a card**, but remember that the stock is dealt only once.',
    keepShort:
      '{card} fits two piles: **press it, then choose {onto}**, so that {other} stays alone and its pile is easy to empty.',
    keepFree:
      '{card} fits two piles: **press it, then choose {onto}**, because {other} lies on a King that you will want.',
    emptyFirst:
      'The habit that wins is to empty a pile before you draw, for a new card with none buried in the waste: **put {card} on {onto}.**',
    dig: 'The habit that wins is to dig out Kings and Aces by building, which keeps the reserve free: **put {card} on {onto}** to reach {other}.',
    reward: 'That gave you {card}, which follows {other}: **send it home.**',
    aceAfterKing:
      'A corner does not stop at the King, for the Ace comes after {other}: **send {card} home.**',
    skip: 'Nothing can move, so **press {button}**: it draws until a card comes that you can play.',
    kingOnAce: 'The ranks go round on the piles too, so a King goes on an Ace: **put {card} on {onto}.**',
  },
  notThatOne:
    '{move, select, draw {You may always draw, but that buries the waste, and the table has a move first.} foundation {That card can go home, and in a game it could go now. Here it can wait.} reserve {That is allowed, but the reserve is small, so each place in it counts.} other {That move is allowed too, but this step is about another one.}}',
  instead: 'This step: **{move}.**',
  done: '🎓 **That is all there is to it.** In a game, Hint and Undo are always there.',
  unranked: 'A lesson counts in no statistics.',
  notAllowed: 'A lesson goes one step at a time.',
  buttons: {
    learn: 'Learn',
    learnGame: 'Learn {game}',
    leave: 'Just play',
    play: 'Play an easy deal',
  },
} as const;

export const es: Translation<typeof en> = {
  title: '**Tutorial de {game}**',
  step: '{step} de {steps}',
  topics: {
    base: 'La primera carta, {other}, fija el valor inicial. Cada esquina es una base, que sigue por palo desde ese valor: **sube {card}.**',
    refill:
      'El mazo rellenó al instante la pila vacía con {other}. Ahora **abre otra base con {card}**, que tiene el valor inicial.',
    kings:
      'Cada base empieza con un rey y sigue por palo: K, A, 2 y así hasta Q. **Sube {card} a una base.**',
    build:
      'Las cartas se apilan de una en una, de mayor a menor y con cualquier palo: **pon {card} sobre {onto}.**',
    reserve:
      'La reserva guarda cuatro cartas de las pilas, y la última en entrar sale primero: **pon ahí {card}.**',
    queens: 'Una pila vacía solo admite una reina: **pon ahí {card}.**',
    draw: 'Si ninguna jugada ayuda, **roba una carta**, pero recuerda que el mazo solo se recorre una vez.',
    keepShort:
      '{card} encaja en dos pilas: **pulsa esa carta y elige {onto}**. Así {other} queda sin nada encima y su pila es fácil de vaciar.',
    keepFree:
      '{card} encaja en dos pilas: **pulsa esa carta y elige {onto}**, porque {other} tapa un rey que vas a necesitar.',
    emptyFirst:
      'La clave es vaciar una pila antes de robar, para sacar una carta nueva sin tapar el descarte: **pon {card} sobre {onto}.**',
    dig: 'La clave es destapar reyes y ases apilando, sin gastar la reserva: **pon {card} sobre {onto}** para llegar a {other}.',
    reward: 'Así conseguiste {card}, que va después de {other}: **sube esa carta.**',
    aceAfterKing: 'La base no termina en el rey, pues el as va después de {other}: **sube {card}.**',
    skip: 'No se puede mover nada, así que **pulsa {button}**: roba hasta que sale una carta que puedas jugar.',
    kingOnAce:
      'En las pilas los valores también dan la vuelta, así que el rey va sobre el as: **pon {card} sobre {onto}.**',
  },
  notThatOne:
    '{move, select, draw {Siempre puedes robar, pero eso tapa el descarte, y aún hay una jugada.} foundation {Esa carta puede subir, y en una partida podrías hacerlo ya. Aquí puede esperar.} reserve {Es válido, pero la reserva es pequeña y cada lugar cuenta.} other {Esa jugada también vale, pero este paso trata de otra.}}',
  instead: 'Ahora toca: **{move}.**',
  done: '🎓 **¡Y eso es todo!** En una partida, siempre tienes a mano Pista y Deshacer.',
  unranked: 'No cuenta en las estadísticas.',
  notAllowed: 'El tutorial va paso a paso.',
  buttons: {
    learn: 'Tutorial',
    learnGame: 'Tutorial {game}',
    leave: 'Jugar ya',
    play: 'Jugar un reparto fácil',
  },
};

export const pt: Translation<typeof en> = {
  title: '**Tutorial de {game}**',
  step: '{step} de {steps}',
  topics: {
    base: 'A primeira carta, {other}, define o valor inicial. Cada canto é uma base, que segue por naipe a partir dele: **suba {card}.**',
    refill:
      'O monte preencheu na hora a pilha vazia com {other}. Agora **abra outra base com {card}**, que tem o valor inicial.',
    kings: 'Cada base começa com um rei e segue por naipe: K, A, 2… até Q. **Suba {card} para uma base.**',
    build:
      'Empilhe uma carta por vez, em ordem decrescente e de qualquer naipe: **coloque {card} sobre {onto}.**',
    reserve:
      'A reserva guarda quatro cartas das pilhas, e a última a entrar sai primeiro: **coloque {card} lá.**',
    queens: 'Uma pilha vazia só aceita uma dama: **coloque {card} lá.**',
    draw: 'Quando nenhuma jogada ajudar, **vire uma carta**, mas lembre que o monte só passa uma vez.',
    keepShort:
      '{card} cabe em duas pilhas: **toque nessa carta e escolha {onto}**. Assim {other} fica só, e a pilha é fácil de esvaziar.',
    keepFree:
      '{card} cabe em duas pilhas: **toque nessa carta e escolha {onto}**, porque {other} cobre um rei que você vai querer.',
    emptyFirst:
      'O segredo é esvaziar uma pilha antes de virar, para ganhar uma carta nova sem cobrir o descarte: **coloque {card} sobre {onto}.**',
    dig: 'O segredo é liberar reis e ases empilhando, sem gastar a reserva: **coloque {card} sobre {onto}** para alcançar {other}.',
    reward: 'Isso trouxe {card}, que vem depois de {other}: **suba essa carta.**',
    aceAfterKing: 'A base não termina no rei, pois o ás vem depois de {other}: **suba {card}.**',
    skip: 'Nada pode ser movido, então **toque em {button}**: ele vira cartas até sair uma que você possa jogar.',
    kingOnAce:
      'Nas pilhas os valores também dão a volta, então o rei vai sobre o ás: **coloque {card} sobre {onto}.**',
  },
  notThatOne:
    '{move, select, draw {Você sempre pode virar, mas isso cobre o descarte, e ainda há jogada na mesa.} foundation {Essa carta pode subir, e em uma partida já poderia ir. Aqui, ela pode esperar.} reserve {Isso vale, mas a reserva é pequena e cada vaga conta.} other {Essa jogada também vale, mas este passo é sobre outra.}}',
  instead: 'Neste passo: **{move}.**',
  done: '🎓 **É só isso!** Em uma partida, você sempre tem Dica e Desfazer por perto.',
  unranked: 'Não conta nas estatísticas.',
  notAllowed: 'O tutorial vai um passo de cada vez.',
  buttons: {
    learn: 'Tutorial',
    learnGame: 'Tutorial {game}',
    leave: 'Só jogar',
    play: 'Jogar uma mão fácil',
  },
};

export const fr: Translation<typeof en> = {
  title: '**Tutoriel {game}**',
  step: '{step} sur {steps}',
  topics: {
    base: 'La première carte, {other}, fixe la base. À partir d’elle, chaque coin monte par famille\u00A0: **monte {card}.**',
    refill:
      'La pioche a aussitôt rempli la pile vide avec {other}. Maintenant, **ouvre un autre coin avec {card}**, une carte de base.',
    kings:
      'Chaque fondation commence par un Roi et monte par famille, K, A, 2… jusqu’à Q\u00A0: **monte {card}.**',
    build:
      'On empile en descendant d’une valeur, une carte à la fois, peu importe la famille\u00A0: **pose {card} sur {onto}.**',
    reserve:
      'La réserve garde quatre cartes des piles, et la dernière entrée sort la première\u00A0: **mets-y {card}.**',
    queens: 'Seule une Dame peut occuper une pile vide\u00A0: **poses-y {card}.**',
    draw: 'Quand aucun coup n’aide, **pioche une carte**. Attention\u00A0: il n’y a qu’un passage.',
    keepShort:
      '{card} peut aller sur deux piles\u00A0: **appuie dessus, puis choisis {onto}**, pour que {other} reste à part, dans une pile facile à vider.',
    keepFree:
      '{card} peut aller sur deux piles\u00A0: **appuie dessus, puis choisis {onto}**, car {other} couvre un Roi qui te servira.',
    emptyFirst:
      'Le bon réflexe\u00A0: vider une pile avant de piocher, pour gagner une carte sans recouvrir la défausse. **Pose {card} sur {onto}.**',
    dig: 'Le bon réflexe\u00A0: dégager Rois et As sans remplir la réserve. **Pose {card} sur {onto}** pour atteindre {other}.',
    reward: 'Voilà {card}, qui suit {other}\u00A0: **monte cette carte.**',
    aceAfterKing:
      'Une fondation ne s’arrête pas au roi, car l’as vient après {other}\u00A0: **monte {card}.**',
    skip: 'Rien ne peut bouger, alors **appuie sur {button}**\u00A0: tu pioches jusqu’à une carte jouable.',
    kingOnAce:
      'Les valeurs bouclent aussi sur les piles, donc un roi se pose sur un as\u00A0: **pose {card} sur {onto}.**',
  },
  notThatOne:
    '{move, select, draw {Piocher est permis, mais recouvre la défausse\u00A0: joue d’abord sur la table.} foundation {Dans une partie, cette carte pourrait déjà monter. Ici, elle peut attendre.} reserve {C’est permis, mais la réserve est petite\u00A0: chaque place compte.} other {Ce coup est permis aussi, mais cette étape en montre un autre.}}',
  instead: 'À cette étape\u00A0: **{move}.**',
  done: '🎓 **Et voilà, tu sais tout.** En jeu, Indice et Annuler sont toujours là.',
  unranked: 'Tutoriel hors statistiques.',
  notAllowed: 'Le tutoriel avance une étape à la fois.',
  buttons: {
    learn: 'Tutoriel',
    learnGame: 'Tutoriel {game}',
    leave: 'Passer au jeu',
    play: 'Jouer une donne facile',
  },
};

export const de: Translation<typeof en> = {
  title: '**{game} lernen**',
  step: '{step} von {steps}',
  topics: {
    base: 'Die erste Karte, {other}, bestimmt den Startwert. Von dort geht es in jeder Ecke in einer Farbe aufwärts: **Bring {card} ins Ziel.**',
    refill:
      'Der Talon hat den leeren Stapel sofort mit {other} aufgefüllt. **Eröffne jetzt eine weitere Ecke mit {card}**, die Karte hat den Startwert.',
    kings:
      'Jeder Zielstapel geht in einer Farbe vom König aufwärts (K, A, 2 … Q): **Bring {card} ins Ziel.**',
    build: 'Auf den Stapeln geht es um eins abwärts, Karte für Karte, Farbe egal: **Leg {card} auf {onto}.**',
    reserve:
      'Die Reserve fasst vier Karten von den Stapeln, die letzte kommt zuerst heraus: **Leg {card} hinein.**',
    queens: 'Auf einen leeren Stapel darf nur eine Dame: **Leg {card} dorthin.**',
    draw: 'Wenn kein Zug hilft, **zieh eine Karte**. Aber denk dran: Es gibt nur einen Durchgang.',
    keepShort:
      '{card} passt auf zwei Stapel: **Drück die Karte und wähle {onto}.** So bleibt {other} allein und der Stapel leicht zu leeren.',
    keepFree:
      '{card} passt auf zwei Stapel: **Drück die Karte und wähle {onto}**, denn unter {other} liegt ein König, den du brauchst.',
    emptyFirst:
      'So gewinnst du: Leere einen Stapel, bevor du ziehst. Das bringt eine neue Karte und deckt die Ablage nicht zu. **Leg {card} auf {onto}.**',
    dig: 'So gewinnst du: Spiel Könige und Asse frei und schone die Reserve. **Leg {card} auf {onto}**, um an {other} zu kommen.',
    reward: 'Jetzt liegt {card} frei und folgt auf {other}: **Bring die Karte ins Ziel.**',
    aceAfterKing:
      'Ein Zielstapel endet nicht beim König, denn auf {other} folgt das Ass: **Bring {card} ins Ziel.**',
    skip: 'Nichts lässt sich bewegen, also **drück „{button}“**: Das zieht, bis eine spielbare Karte kommt.',
    kingOnAce:
      'Auch auf den Stapeln geht es im Kreis, der König passt also aufs Ass: **Leg {card} auf {onto}.**',
  },
  notThatOne:
    '{move, select, draw {Ziehen geht immer, deckt aber die Ablage zu. Spiel erst auf dem Tisch.} foundation {In einer Partie könnte die Karte jetzt ins Ziel. Hier kann sie warten.} reserve {Das ist erlaubt, aber die Reserve ist klein: Jeder Platz zählt.} other {Auch das ist erlaubt, aber hier geht es um einen anderen Zug.}}',
  instead: 'Jetzt ist dran: **{move}.**',
  done: '🎓 **Das ist schon alles.** In einer Partie helfen dir jederzeit „Tipp“ und „Zurück“.',
  unranked: 'Die Lektion wird nicht gewertet.',
  notAllowed: 'Die Lektion geht Schritt für Schritt.',
  buttons: {
    learn: 'Lernen',
    learnGame: '{game} lernen',
    leave: 'Einfach spielen',
    play: 'Leichtes Spiel starten',
  },
};

export const ru: Translation<typeof en> = {
  title: '**Урок {game}**',
  step: '{step} из {steps}',
  topics: {
    base: 'Первая карта расклада, {other}, — базовая: с таких карт начинаются дома в углах и растут по масти. **Ходи: {card} в дом.**',
    refill:
      'Пустую стопку сразу заняла карта из колоды, {other}. А **{card} — базовая карта: начни с неё новый дом.**',
    kings: 'Каждый дом начинается с короля и растёт по масти: K, A, 2 и так до Q. **Ходи: {card} в дом.**',
    build: 'В стопках карты кладут по одной, по убыванию, масть любая. **Ходи: {card} на {onto}.**',
    reserve: 'Резерв вмещает четыре карты из стопок; первой выходит верхняя. **Ходи: {card} в резерв.**',
    queens: 'Занять пустую стопку может только дама. **Ходи: {card} в пустую стопку.**',
    draw: 'Если полезных ходов нет, **возьми карту**. Но помни: колода сдаётся только один раз.',
    keepShort:
      'У карты {card} два места: **нажми её и выбери {onto}.** Тогда в другой стопке останется только {other} — её легко освободить.',
    keepFree:
      'У карты {card} два места: **нажми её и выбери {onto}**, ведь {other} лежит на короле, а он тебе понадобится.',
    emptyFirst:
      'Главный приём: прежде чем брать карту, освободи стопку — придёт новая карта, а сброс не закроется. **Ходи: {card} на {onto}.**',
    dig: 'Главный приём: откапывай королей и тузов, не занимая резерв. **Ходи: {card} на {onto}**, и откроется {other}.',
    reward: 'Теперь наверху {card}, а в доме как раз {other}. **Отправь карту в дом.**',
    aceAfterKing: 'Дом не кончается на короле: сейчас там {other}, следом идёт туз. **Ходи: {card} в дом.**',
    skip: 'Ходов нет. **Нажми «{button}»:** карты будут открываться, пока одной из них не найдётся ход.',
    kingOnAce:
      'В стопках достоинства тоже идут по кругу: король ложится на туза. **Ходи: {card} на {onto}.**',
  },
  notThatOne:
    '{move, select, draw {Брать можно всегда, но это закроет сброс, а на столе ещё есть ход.} foundation {В партии эта карта могла бы уйти в дом сразу, но здесь подождёт.} reserve {Так можно, но резерв мал, и каждое место в нём на счету.} other {Так тоже можно, но сейчас мы учим другой ход.}}',
  instead: 'Сейчас: **{move}.**',
  done: '🎓 **Вот и вся наука.** В партии всегда выручат «Совет» и «Отмена».',
  unranked: 'Урок не идёт в статистику.',
  notAllowed: 'Урок идёт шаг за шагом.',
  buttons: {
    learn: 'Урок',
    learnGame: 'Урок {game}',
    leave: 'Сразу к игре',
    play: 'Лёгкий расклад',
  },
};

export const pl: Translation<typeof en> = {
  title: '**Lekcja: {game}**',
  step: '{step} z {steps}',
  topics: {
    base: 'Pierwsza karta rozdania, {other}, jest startowa: od tej wartości każda baza rośnie w kolorze. **Zagraj: {card} na bazę.**',
    refill:
      'Pusty stos od razu dostał kartę z talii: {other}. A **{card} to karta startowa: zacznij nią nową bazę.**',
    kings:
      'Każda baza zaczyna się od króla i rośnie w kolorze: K, A, 2 i dalej aż do Q. **Zagraj: {card} na bazę.**',
    build:
      'Na stosach układasz malejąco, po jednej karcie, w dowolnym kolorze. **Zagraj: {card} na {onto}.**',
    reserve:
      'Rezerwa mieści cztery karty ze stosów, a zagrać można wierzchnią. **Zagraj: {card} do rezerwy.**',
    queens: 'Pusty stos może zająć tylko dama. **Zagraj: {card} na pusty stos.**',
    draw: 'Gdy żaden ruch nie pomaga, **dobierz kartę**. Pamiętaj jednak: talię przechodzisz tylko raz.',
    keepShort:
      'Karta {card} pasuje na dwa stosy: **kliknij ją, a potem {onto}.** Na drugim zostanie tylko {other}, więc łatwo go opróżnisz.',
    keepFree:
      'Karta {card} pasuje na dwa stosy: **kliknij ją, a potem {onto}**, bo {other} leży na królu, który ci się przyda.',
    emptyFirst:
      'Dobry nawyk: zanim dobierzesz, opróżnij stos. Dostaniesz nową kartę bez przykrywania dobranych. **Zagraj: {card} na {onto}.**',
    dig: 'Dobry nawyk: odkopuj króle i asy, nie zajmując rezerwy. **Zagraj: {card} na {onto}**, bo niżej czeka {other}.',
    reward: 'Na wierzchu jest teraz {card}, a na bazie czeka {other}. **Odłóż kartę na bazę.**',
    aceAfterKing:
      'Baza nie kończy się na królu: leży tam {other}, a następny jest as. **Zagraj: {card} na bazę.**',
    skip: 'Nie ma żadnego ruchu. **Kliknij „{button}”:** karty będą dobierane, aż trafi się taka do zagrania.',
    kingOnAce: 'Na stosach wartości też idą w kółko: król pasuje na asa. **Zagraj: {card} na {onto}.**',
  },
  notThatOne:
    '{move, select, draw {Dobierać wolno zawsze, ale to przykrywa dobrane, a na stole jest ruch.} foundation {W grze ta karta mogłaby od razu iść na bazę, ale tu poczeka.} reserve {Tak można, ale rezerwa jest mała i liczy się każde miejsce.} other {Tak też można, ale teraz ćwiczymy inny ruch.}}',
  instead: 'Teraz: **{move}.**',
  done: '🎓 **I to cała filozofia.** W grze zawsze masz przyciski „Porada” i „Cofnij”.',
  unranked: 'Lekcja nie liczy się do statystyk.',
  notAllowed: 'Lekcja idzie krok po kroku.',
  buttons: {
    learn: 'Lekcja',
    learnGame: 'Lekcja: {game}',
    leave: 'Graj od razu',
    play: 'Łatwe rozdanie',
  },
};

export const tr: Translation<typeof en> = {
  title: '**{game} dersi**',
  step: '{step}/{steps}',
  topics: {
    base: 'Dağıtılan ilk kart ({other}) tabanı belirler; köşedeki her yuva tabandan başlayıp aynı türden artar: **{card} kartını yuvaya gönder.**',
    refill:
      'Boşalan sütuna desteden hemen {other} geldi. Şimdi bir taban kartı olan **{card} ile yeni bir yuva başlat.**',
    kings: 'Her yuva Papazla başlar ve aynı türden artar (K, A, 2 … Q): **{card} kartını yuvaya gönder.**',
    build:
      'Sütunlarda kartlar teker teker, bir büyüğünün üstüne konur; tür fark etmez: **{onto} üstüne {card} koy.**',
    reserve: 'Yedek, sütunlardan dört kart alır ve son giren ilk çıkar: **{card} kartını yedeğe koy.**',
    queens: 'Boş sütuna yalnızca Kız konur: **{card} kartını oraya taşı.**',
    draw: 'İşe yarar hamle yoksa **kart çek**, ama unutma: deste yalnızca bir tur döner.',
    keepShort:
      '{card} iki sütuna da uyuyor: **ona bas, sonra {onto} kartını seç.** Böylece {other} tek kalır, o sütun kolay boşalır.',
    keepFree:
      '{card} iki sütuna da uyuyor: **ona bas, sonra {onto} kartını seç**, çünkü {other} kartının altındaki Papaz lazım olacak.',
    emptyFirst:
      'Kazanmanın sırrı, çekmeden önce sütun boşaltmaktır; ıskartanın üstü örtülmeden yeni kart gelir: **{onto} üstüne {card} koy.**',
    dig: 'Kazanmanın sırrı, Papaz ve Asları yedeği doldurmadan çıkarmaktır: {other} kartına ulaşmak için **{onto} üstüne {card} koy.**',
    reward: 'İşte {card} çıktı; {other} kartından sonra sıra onda: **yuvaya gönder.**',
    aceAfterKing: 'Yuva papazda bitmez; {other} kartından sonra as gelir: **{card} kartını yuvaya gönder.**',
    skip: 'Oynanacak kart yok; **{button} düğmesine bas:** oynayabileceğin bir kart gelene kadar çeker.',
    kingOnAce: 'Sütunlarda da sıra başa döner, yani papaz asın üstüne konur: **{onto} üstüne {card} koy.**',
  },
  notThatOne:
    '{move, select, draw {Her zaman çekebilirsin ama ıskartanın üstü örtülür. Önce masadaki hamleyi yap.} foundation {Gerçek oyunda o kartı hemen yuvaya gönderebilirdin. Burada beklesin.} reserve {Bu da olur ama yedek küçük, oradaki her yer değerli.} other {O hamle de geçerli ama bu adımın konusu başka.}}',
  instead: 'Bu adımda: **{move}.**',
  done: '🎓 **İşte hepsi bu.** Oyunda “İpucu” ve “Geri al” hep elinin altında.',
  unranked: 'Dersler istatistiklere girmez.',
  notAllowed: 'Ders adım adım ilerler.',
  buttons: {
    learn: 'Öğren',
    learnGame: '{game} öğren',
    leave: 'Oyuna geç',
    play: 'Kolay bir el oyna',
  },
};
