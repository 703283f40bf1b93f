import type { Translation } from '../compile.ts';

export const en = {
  command: 'Learn to play in a minute',
  heading: '## How to play {game}',
  controls: `**Buttons** lie as the piles do, and show each one’s number, top card and what one press does: ↑ home, →3 (›3) onto pile 3, {reserve, plural, =0 {} other {↓ to the reserve, }}… choose where.`,
  spokenControls: '**Buttons** name each top card and what one press does with it.',
  helpers: `The menu starts with shortcuts, which make several moves in one press, and lists every legal move. **All home** sends home all that can go. **Skip** draws until the waste card can be played, and looks at no other card. Cards that are safe to send home go by themselves, unless you turn autoplay off.
The game is lost when the stock is gone and nothing can move. If only pointless moves are left, the board says it is a dead end.`,
  otherGame: '{game} rules',
} as const;

export const es: Translation<typeof en> = {
  command: 'Aprende a jugar en un minuto',
  heading: '## Cómo se juega a {game}',
  controls: `**Los botones** están dispuestos como las pilas y muestran su número, su carta libre y qué pasa al pulsarla: ↑ sube a su base, →3 (›3) va a la pila 3, {reserve, plural, =0 {} other {↓ va a la reserva, }}… eliges adónde.`,
  spokenControls: '**Los botones** nombran cada carta libre y dicen qué pasa al pulsarla.',
  helpers: `El menú empieza con los atajos, que hacen varias jugadas de un toque, e incluye todas las jugadas válidas. **Subir** lleva a las bases todas las cartas que pueden ir. **Saltar** roba hasta que la carta del descarte se pueda jugar, sin fijarse en ninguna otra. Las cartas que pueden subir sin riesgo lo hacen solas, salvo que desactives la subida automática.
Pierdes cuando se agota el mazo y no se puede mover nada. Si solo quedan jugadas inútiles, el tablero avisa de que no hay salida.`,
  otherGame: 'Reglas de {game}',
};

export const pt: Translation<typeof en> = {
  command: 'Aprenda a jogar em um minuto',
  heading: '## Como jogar {game}',
  controls: `**Os botões** ficam dispostos como as pilhas e mostram o número, a carta livre e o que um toque faz: ↑ sobe para a base, →3 (›3) vai para a pilha 3, {reserve, plural, =0 {} other {↓ vai para a reserva, }}… você escolhe o lugar.`,
  spokenControls: '**Os botões** informam cada carta livre e o que um toque faz com ela.',
  helpers: `O menu começa com os atalhos, que fazem várias jogadas em um toque, e lista todas as jogadas válidas. **Subir** leva para as bases todas as cartas que podem ir. **Pular** vira cartas até a do descarte poder ser jogada, sem olhar para nenhuma outra. As cartas que podem subir sem risco vão sozinhas, a menos que você desative a subida automática.
Você perde quando o monte acaba e nada mais se move. Se só restarem jogadas inúteis, o tabuleiro avisa que o jogo travou.`,
  otherGame: 'Regras de {game}',
};

export const fr: Translation<typeof en> = {
  command: 'Apprendre à jouer en une minute',
  heading: '## Comment jouer à {game}',
  controls:
    '**Les boutons** sont disposés comme les piles et montrent leur numéro, leur carte du dessus et l’effet d’un appui\u00A0: ↑ monter, →3 (›3) sur la pile 3, {reserve, plural, =0 {} other {↓ en réserve, }}… choisir où.',
  spokenControls: '**Les boutons** nomment chaque carte du dessus et l’effet d’un appui.',
  helpers: `Le menu propose d’abord des raccourcis, qui jouent plusieurs coups d’un seul appui, puis tous les coups permis. **Tout ↑** monte tout ce qui peut monter. **Défiler** pioche jusqu’à une carte jouable, sans tenir compte des autres cartes. Celles qui peuvent monter sans risque le font toutes seules, sauf si tu désactives le jeu auto.
La partie est perdue quand la pioche est épuisée et que plus rien ne bouge. S’il ne reste que des coups inutiles, le plateau annonce une impasse.`,
  otherGame: 'Règles de {game}',
};

export const de: Translation<typeof en> = {
  command: 'Die Regeln in einer Minute lernen',
  heading: '## So geht {game}',
  controls:
    '**Die Buttons** liegen wie die Stapel und zeigen deren Nummer, die oberste Karte und was ein Klick bewirkt: ↑ ins Ziel, →3 (›3) auf Stapel 3, {reserve, plural, =0 {} other {↓ in die Reserve, }}… Platz wählen.',
  spokenControls: '**Die Buttons** nennen jede oberste Karte und was ein Klick mit ihr macht.',
  helpers: `Das Menü zeigt zuerst Kombis, also mehrere Züge mit einem Klick, und dann jeden erlaubten Zug. **Alle ↑** bringt alles ins Ziel, was hinein kann. **Weiter** zieht, bis die Karte auf der Ablage spielbar ist, und beachtet keine andere Karte. Was gefahrlos ins Ziel kann, geht von selbst, solange du die Automatik nicht ausschaltest.
Die Partie ist verloren, wenn der Talon leer ist und nichts mehr geht. Bleiben nur sinnlose Züge, meldet das Spielfeld eine Sackgasse.`,
  otherGame: '{game}-Regeln',
};

export const ru: Translation<typeof en> = {
  command: 'Научиться играть за минуту',
  heading: '## Как играть в {game}',
  controls:
    '**Кнопки** расположены как стопки. На каждой — номер, верхняя карта и то, что сделает нажатие: ↑ в дом, →3 (›3) в стопку 3, {reserve, plural, =0 {} other {↓ в резерв, }}… выбрать место.',
  spokenControls: '**На кнопках** названы верхние карты и то, что сделает нажатие.',
  helpers: `В меню сначала идут комбо — несколько ходов одним нажатием, — а за ними все возможные ходы. **«В дом»** отправляет туда все карты, какие можно. **«Далее»** берёт карты, пока не выйдет та, которой можно пойти; ходы других карт не учитываются. Карты, которые на столе уже не нужны, уходят в дом сами, если не выключить автосбор.
Партия проиграна, когда колода кончилась и ходов нет. Если остались только бесполезные ходы, на столе появится надпись «Тупик».`,
  otherGame: 'Правила {game}',
};

export const pl: Translation<typeof en> = {
  command: 'Naucz się grać w minutę',
  heading: '## {game}: jak grać',
  controls:
    '**Przyciski** leżą tak jak stosy i pokazują numer, wierzchnią kartę i to, co zrobi kliknięcie: ↑ na bazę, →3 (›3) na stos 3, {reserve, plural, =0 {} other {↓ do rezerwy, }}… wybór miejsca.',
  spokenControls: '**Przyciski** podają wierzchnie karty i to, co zrobi kliknięcie.',
  helpers: `Menu zaczyna się od skrótów, czyli kilku ruchów naraz, a dalej ma wszystkie dozwolone ruchy. **„Na bazę”** odkłada wszystko, co się da. **„Dalej”** dobiera, aż trafi na kartę, którą da się zagrać; na inne karty nie patrzy. Karty niepotrzebne już na stole same idą na bazę, chyba że wyłączysz automat.
Przegrywasz, gdy talia się skończy i nie ma ruchu. Jeśli zostaną same jałowe ruchy, stół pokaże „Impas”.`,
  otherGame: 'Zasady gry {game}',
};

export const tr: Translation<typeof en> = {
  command: 'Oynamayı bir dakikada öğren',
  heading: '## {game} nasıl oynanır?',
  controls:
    '**Düğmeler** sütunlar gibi dizilir; sütunun numarasını, üstteki kartı ve basınca ne olacağını gösterir: ↑ yuvaya, →3 (›3) üçüncü sütuna, {reserve, plural, =0 {} other {↓ yedeğe, }}… yerini sen seç.',
  spokenControls: '**Düğmeler** üstteki kartları ve basınca ne olacağını söyler.',
  helpers: `Menüde önce tek basışta birkaç hamle yapan kısayollar, sonra geçerli bütün hamleler yer alır. **Topla**, gidebilen her kartı yuvaya gönderir. **Atla**, ıskartadaki kart oynanabilene kadar çeker, başka karta bakmaz. Otomatik toplamayı kapatmadıysan, göndermesi risksiz olan kartlar yuvaya kendiliğinden gider.
Deste biter ve oynanacak kart kalmazsa oyunu kaybedersin. Yalnızca işe yaramayan hamleler kaldıysa masada “Oyun tıkandı” yazar.`,
  otherGame: '{game} kuralları',
};
