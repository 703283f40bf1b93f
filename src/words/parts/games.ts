import type { Translation } from '../compile.ts';

export const en = {
  czarina: {
    pitch: 'Play Czarina: one deck, a cross of five piles, about five minutes',
    rules: `**Goal:** send all 52 cards home to the four corners.
- **Home.** The first card dealt sets the *base* rank. Each corner starts with a base card and goes up in suit, with Ace after King.
- **The cross.** Move one top card at a time onto a card one rank higher, of any suit. A King goes on an Ace, whatever the base.
- **Empty piles** are refilled from the stock at once. When the stock is gone, any top card may fill one.
- **Draw** turns a card onto the waste, whose top card can be played. You may always draw, but there is no second pass.
- A card that goes home stays there. You needn’t send a base card up at once: holding it back can be the only way to win.

**Tip:** emptying a pile brings a new card without burying the waste.`,
    rulesPicture:
      'A Czarina table: five piles in a cross, a foundation in each corner, and the stock and waste beside them.',
    victory: 'Victory',
  },
  zerline: {
    pitch: 'Play Zerline: two decks, eight open piles and a reserve, about fifteen minutes',
    rules: `**Goal:** send all 104 cards home to the eight foundations.
- **Home.** Each foundation starts with a King and goes up in suit: K, A, 2 … J, Q. Its top card may come back to the piles (use the menu).
- **The piles.** Move one top card at a time onto a card one rank higher, of any suit. A Queen goes on a King; nothing goes on an Ace.
- **Empty piles** take only a Queen.
- **The reserve** holds four cards, last in, first out. It takes cards only from the piles, never from the waste or a foundation.
- **Draw** turns a card onto the waste, whose top card can be played. You may always draw, but there is no second pass.

**Tip:** dig for Kings and Aces early, and keep room in the reserve.`,
    rulesPicture:
      'A Zerline table: eight foundations, eight piles with every card showing, the stock, the waste and the reserve.',
    victory: 'Bravo!',
  },
} as const;

export const es: Translation<typeof en> = {
  czarina: {
    pitch: 'Juega a Czarina: una baraja, cinco pilas en cruz, unos cinco minutos',
    rules: `**Objetivo:** subir las 52 cartas a las bases, en las cuatro esquinas.
- **Las bases.** La primera carta repartida fija el *valor inicial*. Cada base empieza con una carta de ese valor y sigue por palo en orden ascendente, con el as después del rey.
- **La cruz.** Mueve una sola carta cada vez, la de arriba, sobre otra de valor inmediatamente superior, de cualquier palo. El rey va sobre el as, sea cual sea el valor inicial.
- **Las pilas vacías** se rellenan al instante desde el mazo. Cuando se agota, admiten cualquier carta libre.
- **Robar** pasa una carta al descarte, cuya carta de arriba se puede jugar. Siempre puedes robar, pero el mazo solo se recorre una vez.
- La carta que sube ya no baja. No hace falta subir enseguida las de valor inicial: a veces, guardar una es la única forma de ganar.

**Consejo:** vaciar una pila te da una carta nueva sin tapar el descarte.`,
    rulesPicture:
      'Una mesa de Czarina: cinco pilas en cruz, una base en cada esquina y, a un lado, el mazo y el descarte.',
    victory: 'Victoria',
  },
  zerline: {
    pitch: 'Juega a Zerline: dos barajas, ocho pilas a la vista y una reserva, unos quince minutos',
    rules: `**Objetivo:** subir las 104 cartas a las ocho bases.
- **Las bases.** Cada una empieza con un rey y sigue por palo: K, A, 2 … J, Q. Su carta de arriba puede volver a las pilas (usa el menú).
- **Las pilas.** Mueve una sola carta cada vez, la de arriba, sobre otra de valor inmediatamente superior, de cualquier palo. La reina va sobre el rey; sobre el as no va nada.
- **Las pilas vacías** solo admiten una reina.
- **La reserva** guarda cuatro cartas, y la última en entrar es la primera en salir. Solo admite cartas de las pilas, nunca del descarte ni de una base.
- **Robar** pasa una carta al descarte, cuya carta de arriba se puede jugar. Siempre puedes robar, pero el mazo solo se recorre una vez.

**Consejo:** destapa pronto los reyes y los ases, y deja espacio en la reserva.`,
    rulesPicture:
      'Una mesa de Zerline: ocho bases, ocho pilas con todas las cartas a la vista, el mazo, el descarte y la reserva.',
    victory: '¡Bravo!',
  },
};

export const pt: Translation<typeof en> = {
  czarina: {
    pitch: 'Jogue Czarina: um baralho, cinco pilhas em cruz, uns cinco minutos',
    rules: `**Objetivo:** subir as 52 cartas para as bases, nos quatro cantos.
- **As bases.** A primeira carta distribuída define o *valor inicial*. Cada base começa com uma carta desse valor e segue por naipe, em ordem crescente, com o ás depois do rei.
- **A cruz.** Mova uma carta por vez, a do topo, para cima de outra que valha um a mais, de qualquer naipe. O rei vai sobre o ás, seja qual for o valor inicial.
- **As pilhas vazias** recebem na hora uma carta do monte. Quando ele acaba, aceitam qualquer carta livre.
- **Virar** passa uma carta do monte para o descarte, onde a do topo pode ser jogada. Você sempre pode virar, mas o monte só passa uma vez.
- Carta que sobe não desce mais. Não é preciso subir logo as de valor inicial: às vezes, segurar uma é o único jeito de vencer.

**Dica:** esvaziar uma pilha traz uma carta nova sem cobrir o descarte.`,
    rulesPicture:
      'Uma mesa de Czarina: cinco pilhas em cruz, uma base em cada canto e, ao lado, o monte e o descarte.',
    victory: 'Venceu!',
  },
  zerline: {
    pitch: 'Jogue Zerline: dois baralhos, oito pilhas abertas e uma reserva, uns quinze minutos',
    rules: `**Objetivo:** subir as 104 cartas para as oito bases.
- **As bases.** Cada uma começa com um rei e segue por naipe: K, A, 2 … J, Q. A carta do topo pode voltar para as pilhas (use o menu).
- **As pilhas.** Mova uma carta por vez, a do topo, para cima de outra que valha um a mais, de qualquer naipe. A dama vai sobre o rei; nada vai sobre o ás.
- **As pilhas vazias** só aceitam uma dama.
- **A reserva** guarda quatro cartas, e a última a entrar é a primeira a sair. Só aceita cartas das pilhas, nunca do descarte nem de uma base.
- **Virar** passa uma carta do monte para o descarte, onde a do topo pode ser jogada. Você sempre pode virar, mas o monte só passa uma vez.

**Dica:** libere cedo os reis e os ases, e deixe espaço na reserva.`,
    rulesPicture:
      'Uma mesa de Zerline: oito bases, oito pilhas com todas as cartas à mostra, o monte, o descarte e a reserva.',
    victory: 'Bravo!',
  },
};

export const fr: Translation<typeof en> = {
  czarina: {
    pitch: 'Jouer à Czarina\u00A0: 52 cartes, cinq piles en croix, environ cinq minutes',
    rules: `**But\u00A0:** monter les 52 cartes sur les fondations, aux quatre coins.
- **Les fondations.** La première carte distribuée fixe la *base*. Chaque coin commence par une carte de cette valeur et monte par famille (pique, cœur…), l’As suivant le Roi.
- **La croix.** Déplace une carte du dessus à la fois, sur une carte de valeur juste supérieure, de n’importe quelle famille. Le Roi va sur l’As, quelle que soit la base.
- **Une pile vide** reçoit aussitôt une carte de la pioche. La pioche épuisée, toute carte du dessus peut y aller.
- **Tirer** retourne une carte sur la défausse, dont la carte du dessus est jouable. Tu peux toujours piocher, mais il n’y a qu’un passage.
- Une carte montée ne redescend pas. Rien n’oblige à monter tout de suite une carte de base\u00A0: la garder est parfois le seul moyen de gagner.

**Astuce\u00A0:** vider une pile apporte une nouvelle carte sans recouvrir la défausse.`,
    rulesPicture:
      'Une table de Czarina\u00A0: cinq piles en croix, une fondation à chaque coin et, à côté, la pioche et la défausse.',
    victory: 'Victoire',
  },
  zerline: {
    pitch: 'Jouer à Zerline\u00A0: 104 cartes, huit piles visibles et une réserve, environ quinze minutes',
    rules: `**But\u00A0:** monter les 104 cartes sur les huit fondations.
- **Les fondations.** Chacune commence par un Roi et monte par famille (pique, cœur…)\u00A0: K, A, 2 … J, Q. Sa carte du dessus peut redescendre sur les piles (par le menu).
- **Les piles.** Déplace une carte du dessus à la fois, sur une carte de valeur juste supérieure, de n’importe quelle famille. La Dame (Q) va sur le Roi (K)\u00A0; rien ne va sur un As.
- **Une pile vide** n’accepte qu’une Dame.
- **La réserve** garde quatre cartes\u00A0: dernière entrée, première sortie. Elle ne prend que des cartes des piles, jamais de la défausse ni d’une fondation.
- **Tirer** retourne une carte sur la défausse, dont la carte du dessus est jouable. Tu peux toujours piocher, mais il n’y a qu’un passage.

**Astuce\u00A0:** dégage tôt les Rois et les As, et garde de la place en réserve.`,
    rulesPicture:
      'Une table de Zerline\u00A0: huit fondations, huit piles aux cartes toutes visibles, la pioche, la défausse et la réserve.',
    victory: 'Bravo\u00A0!',
  },
};

export const de: Translation<typeof en> = {
  czarina: {
    pitch: 'Czarina spielen: 52 Karten, ein Kreuz aus fünf Stapeln, etwa fünf Minuten',
    rules: `**Aufgabe:** Bring alle 52 Karten ins Ziel, auf die vier Ecken.
- **Das Ziel.** Die erste Karte bestimmt den *Startwert*. Jede Ecke beginnt mit diesem Wert und wird in einer Farbe (Pik, Herz …) aufwärts gebaut. Auf den König folgt das Ass.
- **Das Kreuz.** Leg die oberste Karte eines Stapels auf eine um eins höhere, Farbe egal, und immer nur eine auf einmal. Der König passt bei jedem Startwert auf das Ass.
- **Leere Stapel** werden sofort vom Talon aufgefüllt. Ist er aufgebraucht, darf jede oberste Karte dorthin.
- **Ziehen** legt eine Karte offen auf die Ablage, deren oberste Karte spielbar ist. Ziehen darfst du immer, aber es gibt nur einen Durchgang.
- Was im Ziel liegt, bleibt dort. Eine Karte mit dem Startwert muss nicht sofort hinein: Manchmal gewinnst du nur, wenn du sie zurückhältst.

**Übrigens:** Wer einen Stapel leert, bekommt eine neue Karte, ohne die Ablage zuzudecken.`,
    rulesPicture:
      'Ein Czarina-Tisch: fünf Stapel im Kreuz, in jeder Ecke ein Zielstapel, daneben Talon und Ablage.',
    victory: 'Gewonnen',
  },
  zerline: {
    pitch: 'Zerline spielen: 104 Karten, acht offene Stapel und eine Reserve, etwa fünfzehn Minuten',
    rules: `**Aufgabe:** Bring alle 104 Karten ins Ziel, auf die acht Zielstapel.
- **Das Ziel.** Jeder Zielstapel beginnt mit einem König und wird in einer Farbe (Pik, Herz …) aufwärts gebaut: K, A, 2 … J, Q. Seine oberste Karte darf zurück auf die Stapel (über das Menü).
- **Die Stapel.** Leg die oberste Karte eines Stapels auf eine um eins höhere, Farbe egal, und immer nur eine auf einmal. Die Dame (Q) passt auf den König, auf ein Ass passt nichts.
- **Leere Stapel** nehmen nur eine Dame auf.
- **Die Reserve** fasst vier Karten, die letzte kommt zuerst wieder heraus. Sie nimmt nur Karten von den Stapeln, nie von der Ablage oder aus dem Ziel.
- **Ziehen** legt eine Karte offen auf die Ablage, deren oberste Karte spielbar ist. Ziehen darfst du immer, aber es gibt nur einen Durchgang.

**Übrigens:** Spiel Könige und Asse früh frei und lass Platz in der Reserve.`,
    rulesPicture:
      'Ein Zerline-Tisch: acht Zielstapel, acht Stapel mit offenen Karten, Talon, Ablage und Reserve.',
    victory: 'Bravo!',
  },
};

export const ru: Translation<typeof en> = {
  czarina: {
    pitch: 'Пасьянс Czarina: 52 карты, крест из пяти стопок, минут на пять',
    rules: `**Цель:** собрать все 52 карты в четыре дома по углам.
- **Дома.** Первая карта расклада — *базовая*. Каждый дом начинается с карты того же достоинства и растёт по масти; за королём идёт туз.
- **Крест.** Верхнюю карту стопки можно положить на карту старше на один ранг (6 на 7), масть любая. Короля можно класть на туза при любой базовой карте.
- **Пустая стопка** сразу заполняется из колоды. Когда колода кончится, туда можно класть любую верхнюю карту.
- **«Взять»** открывает карту из колоды в сброс; верхней картой сброса можно ходить. Брать можно всегда, но колода сдаётся только один раз.
- Из дома карты не возвращаются. С базовой картой можно не спешить: иногда выиграть удаётся, только придержав её.

**Секрет:** освободи стопку — и получишь новую карту, не закрывая сброс.`,
    rulesPicture: 'Стол Czarina: пять стопок крестом, по дому в каждом углу, рядом колода и сброс.',
    victory: 'Победа',
  },
  zerline: {
    pitch: 'Пасьянс Zerline: 104 карты, восемь открытых стопок и резерв, минут на пятнадцать',
    rules: `**Цель:** собрать все 104 карты в восемь домов.
- **Дома.** Каждый дом начинается с короля и растёт по масти: K, A, 2 … J, Q. Его верхнюю карту можно вернуть в стопку (через меню).
- **Стопки.** Верхнюю карту стопки можно положить на карту старше на один ранг (6 на 7), масть любая. Дама ложится на короля, а на туза — ничего.
- **В пустую стопку** можно положить только даму.
- **Резерв** вмещает четыре карты, ходить можно верхней. Карты идут туда только из стопок, но не из сброса и не из дома.
- **«Взять»** открывает карту из колоды в сброс; верхней картой сброса можно ходить. Брать можно всегда, но колода сдаётся только один раз.

**Секрет:** пораньше добирайся до королей и тузов и береги место в резерве.`,
    rulesPicture: 'Стол Zerline: восемь домов, восемь стопок открытых карт, колода, сброс и резерв.',
    victory: 'Браво!',
  },
};

export const pl: Translation<typeof en> = {
  czarina: {
    pitch: 'Pasjans Czarina: 52 karty, krzyż z pięciu stosów, około pięciu minut',
    rules: `**Cel:** odłóż wszystkie 52 karty na cztery bazy w rogach.
- **Bazy.** Pierwsza karta rozdania jest *startowa*. Każda baza zaczyna się od karty tej samej wartości i rośnie w jednym kolorze (np. same piki); po królu idzie as.
- **Krzyż.** Wierzchnią kartę stosu możesz położyć na karcie o jeden wyższej, w dowolnym kolorze. Króla można kłaść na asie przy każdej karcie startowej.
- **Pusty stos** od razu dostaje kartę z talii. Gdy talia się skończy, może go zająć dowolna wierzchnia karta.
- **„Dobierz”** odkrywa kartę z talii i kładzie ją na dobranych; wierzchnią z nich możesz zagrać. Dobierać wolno zawsze, ale talię przechodzi się tylko raz.
- Karty nie wracają z bazy. Z kartą startową nie musisz się spieszyć: czasem da się wygrać tylko wtedy, gdy ją przytrzymasz.

**Wskazówka:** opróżnij stos, a dostaniesz nową kartę bez przykrywania dobranych.`,
    rulesPicture:
      'Stół do gry Czarina: pięć stosów ułożonych w krzyż, baza w każdym rogu, obok talia i dobrane karty.',
    victory: 'Wygrana',
  },
  zerline: {
    pitch: 'Pasjans Zerline: 104 karty, osiem odkrytych stosów i rezerwa, około kwadransa',
    rules: `**Cel:** odłóż wszystkie 104 karty na osiem baz.
- **Bazy.** Każda zaczyna się od króla i rośnie w jednym kolorze (np. same piki): K, A, 2 … J, Q. Jej wierzchnia karta może wrócić na stos (przez menu).
- **Stosy.** Wierzchnią kartę stosu możesz położyć na karcie o jeden wyższej, w dowolnym kolorze. Damę kładzie się na królu, a na asie – nic.
- **Pusty stos** może zająć tylko dama.
- **Rezerwa** mieści cztery karty, a zagrać można wierzchnią. Przyjmuje karty tylko ze stosów, nigdy z dobranych ani z bazy.
- **„Dobierz”** odkrywa kartę z talii i kładzie ją na dobranych; wierzchnią z nich możesz zagrać. Dobierać wolno zawsze, ale talię przechodzi się tylko raz.

**Wskazówka:** wcześnie odkopuj króle i asy, a w rezerwie zostawiaj miejsce.`,
    rulesPicture:
      'Stół do gry Zerline: osiem baz, osiem stosów odkrytych kart, talia, dobrane karty i rezerwa.',
    victory: 'Brawo!',
  },
};

export const tr: Translation<typeof en> = {
  czarina: {
    pitch: 'Czarina oyna: tek deste, artı biçiminde beş sütun, yaklaşık beş dakika',
    rules: `**Amaç:** 52 kartın hepsini dört köşedeki yuvalara toplamak.
- **Yuvalar.** Dağıtılan ilk kart *taban* değerini belirler. Her yuva bir taban kartıyla başlar ve aynı türden artarak ilerler; Papazdan sonra As gelir.
- **Ortadaki sütunlar.** Üstteki kartları teker teker, türüne bakmadan bir büyüğünün üstüne taşı. Taban ne olursa olsun, Asın üstüne Papaz konur.
- **Boşalan sütun** hemen desteden dolar. Deste bitince oraya üstteki kartlardan istediğini koyabilirsin.
- **Çek**, desteden ıskartaya bir kart açar; ıskartanın en üstündeki kart oynanabilir. İstediğin zaman çekebilirsin ama deste yalnızca bir tur döner.
- Yuvaya giden kart orada kalır. Taban kartını hemen göndermek zorunda değilsin: bazen kazanmanın tek yolu onu bekletmektir.

**Püf noktası:** bir sütunu boşaltırsan ıskartanın üstünü örtmeden yeni kart alırsın.`,
    rulesPicture:
      'Czarina masası: artı biçiminde beş sütun, her köşede bir yuva, yanlarında deste ve ıskarta.',
    victory: 'Zafer',
  },
  zerline: {
    pitch: 'Zerline oyna: iki deste, sekiz açık sütun ve bir yedek, yaklaşık on beş dakika',
    rules: `**Amaç:** 104 kartın hepsini sekiz yuvaya toplamak.
- **Yuvalar.** Her yuva Papazla başlar ve aynı türden artarak ilerler: K, A, 2 … J, Q. En üstteki kartı sütunlara geri alabilirsin (menüden).
- **Sütunlar.** Üstteki kartları teker teker, türüne bakmadan bir büyüğünün üstüne taşı. Papazın üstüne Kız konur; Asın üstüne kart konmaz.
- **Boş sütuna** yalnızca Kız konur.
- **Yedek** dört kart alır; son giren ilk çıkar. Yedeğe yalnızca sütunlardan kart konur, ıskartadan ya da yuvadan konmaz.
- **Çek**, desteden ıskartaya bir kart açar; ıskartanın en üstündeki kart oynanabilir. İstediğin zaman çekebilirsin ama deste yalnızca bir tur döner.

**Püf noktası:** Papazları ve Asları erkenden çıkar, yedekte yer bırak.`,
    rulesPicture: 'Zerline masası: sekiz yuva, bütün kartları açık sekiz sütun, deste, ıskarta ve yedek.',
    victory: 'Bravo!',
  },
};
