import type { Translation } from '../compile.ts';

export const en = {
  command: 'Choose how your games look and play',
  heading: '## Your settings',
  applies: 'Changes apply from your next press, in every server.',
  autoplay: {
    option: 'Send cards home when that is safe',
    state:
      '**Autoplay: {value, select, true {on} other {off}}.** It sends a card home when that can’t cost the game, and finishes a won one.',
    buttons: { true: 'On', false: 'Off' },
  },
  eager: {
    option: 'Make autoplay send home every card it can, which can cost a win',
    state:
      '**Eager: {value, select, true {on} other {off}}.** With autoplay on, it sends home every card it can, except one you took back. That can cost a win.',
    buttons: { true: 'Eager', false: 'Careful' },
    tip: 'Fewer presses: try `/settings eager`.',
    accepted: 'Eager autoplay is on from your next press. `/settings eager` turns it off.',
  },
  shortcuts: {
    option: 'Offer several moves in one press',
    state:
      '**Shortcuts: {value, select, true {on} other {off}}.** All home, runs and goals make several moves in one press.',
    buttons: { true: 'Offer them', false: 'Hide them' },
  },
  nudges: {
    option: 'Say when there is a better move than drawing',
    state:
      '**Nudges: {value, select, easy {on easy deals} always {always} other {never}}.** The board says when drawing would cost much. Never in ranked play.',
    buttons: { easy: 'Easy deals', always: 'Always', never: 'Never' },
  },
  private: {
    option: 'Show your boards and statistics only to you',
    state:
      '**Boards: {value, select, true {private} other {public}}.** Private also hides your `/stats` and result cards. Standings still rank you.',
    buttons: { false: 'Public', true: 'Private' },
  },
  deck: {
    option: 'The colours of the suits',
    state: '**Deck: {value, select, classic {classic} fourColour {four-colour} other {high-contrast}}.**',
    buttons: { classic: 'Classic', 'four-colour': '4-colour', 'high-contrast': 'Contrast' },
    choices: { classic: 'Classic', 'four-colour': 'Four-colour', 'high-contrast': 'High-contrast' },
  },
  board: {
    option: 'Show the table as a picture or in words',
    state: '**Board: {value, select, text {text} other {picture}}.** Text suits a screen reader.',
    buttons: { picture: 'Picture', text: 'Text' },
    choices: { picture: 'Picture', text: 'Text, for screen readers' },
  },
  language: {
    option: 'The language that I speak to you',
    state: '**Language: {language}.**',
    auto: 'Same as Discord',
  },
} as const;

export const es: Translation<typeof en> = {
  command: 'Elige cómo se ven y se juegan tus partidas',
  heading: '## Tus ajustes',
  applies: 'Los cambios se aplican desde tu próximo toque, en todos los servidores.',
  autoplay: {
    option: 'Las cartas suben solas a las bases cuando no hay riesgo',
    state:
      '**Subida automática: {value, select, true {activada} other {desactivada}}.** Sube las cartas cuando no hay riesgo, y termina la partida cuando ya está ganada.',
    buttons: { true: 'Activada', false: 'Desactivada' },
  },
  eager: {
    option: 'La subida automática sube todo lo que puede, aunque eso pueda costarte la victoria',
    state:
      '**Modo: {value, select, true {audaz} other {prudente}}.** En modo audaz, la subida automática sube todas las cartas que puede, salvo las que tú bajaste. Eso puede costarte la victoria.',
    buttons: { true: 'Audaz', false: 'Prudente' },
    tip: 'Menos toques con `/settings eager`.',
    accepted: 'El modo audaz se activa desde tu próximo toque. Desactívalo con `/settings eager`.',
  },
  shortcuts: {
    option: 'Ofrece varias jugadas de un solo toque',
    state:
      '**Atajos: {value, select, true {activados} other {desactivados}}.** Subir, las escaleras y los objetivos hacen varias jugadas de un toque.',
    buttons: { true: 'Mostrarlos', false: 'Ocultarlos' },
  },
  nudges: {
    option: 'Avisa cuando hay algo mejor que robar',
    state:
      '**Avisos: {value, select, easy {en repartos fáciles} always {siempre} other {nunca}}.** El tablero avisa cuando robar saldría caro. Nunca en partidas clasificatorias.',
    buttons: { easy: 'En fáciles', always: 'Siempre', never: 'Nunca' },
  },
  private: {
    option: 'Solo tú ves tus tableros y estadísticas',
    state:
      '**Tableros: {value, select, true {privados} other {públicos}}.** En privado también se ocultan tus `/stats` y tus resultados. Sigues en el ranking.',
    buttons: { false: 'Públicos', true: 'Privados' },
  },
  deck: {
    option: 'Los colores de los palos',
    state:
      '**Baraja: {value, select, classic {clásica} fourColour {de cuatro colores} other {de alto contraste}}.**',
    buttons: { classic: 'Clásica', 'four-colour': '4 colores', 'high-contrast': 'Contraste' },
    choices: { classic: 'Clásica', 'four-colour': 'Cuatro colores', 'high-contrast': 'Alto contraste' },
  },
  board: {
    option: 'Muestra la mesa como imagen o como texto',
    state:
      '**Tablero: {value, select, text {texto} other {imagen}}.** El texto es ideal para lectores de pantalla.',
    buttons: { picture: 'Imagen', text: 'Texto' },
    choices: { picture: 'Imagen', text: 'Texto, para lectores de pantalla' },
  },
  language: {
    option: 'El idioma en que te hablo',
    state: '**Idioma: {language}.**',
    auto: 'El mismo de Discord',
  },
};

export const pt: Translation<typeof en> = {
  command: 'Escolha o visual e o funcionamento das suas partidas',
  heading: '## Suas configurações',
  applies: 'As mudanças valem a partir do seu próximo toque, em todos os servidores.',
  autoplay: {
    option: 'As cartas sobem sozinhas para as bases quando não há risco',
    state:
      '**Subida automática: {value, select, true {ativada} other {desativada}}.** Sobe as cartas quando não há risco e conclui a partida que já está ganha.',
    buttons: { true: 'Ativada', false: 'Desativada' },
  },
  eager: {
    option: 'A subida automática sobe tudo o que puder, mesmo que isso possa custar a vitória',
    state:
      '**Modo: {value, select, true {ousado} other {cauteloso}}.** No modo ousado, a subida automática sobe todas as cartas que puder, menos as que você desceu. Isso pode custar a vitória.',
    buttons: { true: 'Ousado', false: 'Cauteloso' },
    tip: 'Menos toques com `/settings eager`.',
    accepted: 'O modo ousado vale a partir do seu próximo toque. Desative com `/settings eager`.',
  },
  shortcuts: {
    option: 'Oferece várias jogadas em um só toque',
    state:
      '**Atalhos: {value, select, true {ativados} other {desativados}}.** O botão Subir, as séries e os objetivos fazem várias jogadas em um toque.',
    buttons: { true: 'Mostrar', false: 'Ocultar' },
  },
  nudges: {
    option: 'Avisa quando há algo melhor do que virar carta',
    state:
      '**Avisos: {value, select, easy {em mãos fáceis} always {sempre} other {nunca}}.** O tabuleiro avisa quando virar carta sairia caro. Nunca em partidas ranqueadas.',
    buttons: { easy: 'Nas fáceis', always: 'Sempre', never: 'Nunca' },
  },
  private: {
    option: 'Só você vê seus tabuleiros e estatísticas',
    state:
      '**Tabuleiros: {value, select, true {privados} other {públicos}}.** O modo privado também oculta seu `/stats` e seus resultados. Você continua no ranking.',
    buttons: { false: 'Públicos', true: 'Privados' },
  },
  deck: {
    option: 'As cores dos naipes',
    state:
      '**Baralho: {value, select, classic {clássico} fourColour {de quatro cores} other {de alto contraste}}.**',
    buttons: { classic: 'Clássico', 'four-colour': '4 cores', 'high-contrast': 'Contraste' },
    choices: { classic: 'Clássico', 'four-colour': 'Quatro cores', 'high-contrast': 'Alto contraste' },
  },
  board: {
    option: 'Mostra a mesa como imagem ou como texto',
    state:
      '**Tabuleiro: {value, select, text {texto} other {imagem}}.** O texto é ideal para leitores de tela.',
    buttons: { picture: 'Imagem', text: 'Texto' },
    choices: { picture: 'Imagem', text: 'Texto, para leitores de tela' },
  },
  language: {
    option: 'O idioma em que falo com você',
    state: '**Idioma: {language}.**',
    auto: 'O mesmo do Discord',
  },
};

export const fr: Translation<typeof en> = {
  command: 'Choisir l’aspect et le fonctionnement de tes parties',
  heading: '## Tes réglages',
  applies: 'Les changements s’appliquent dès ton prochain appui, sur tous les serveurs.',
  autoplay: {
    option: 'Monter les cartes quand c’est sans risque',
    state:
      '**Jeu auto\u00A0: {value, select, true {activé} other {désactivé}}.** Il monte une carte quand cela ne peut pas coûter la partie, et termine une partie gagnée.',
    buttons: { true: 'Activé', false: 'Désactivé' },
  },
  eager: {
    option: 'Laisser le jeu auto monter tout ce qu’il peut, au risque de coûter une victoire',
    state:
      '**Mode rapide\u00A0: {value, select, true {activé} other {désactivé}}.** Le jeu auto, s’il est activé, monte alors tout ce qu’il peut, sauf une carte que tu as redescendue. Cela peut coûter une victoire.',
    buttons: { true: 'Rapide', false: 'Prudent' },
    tip: 'Moins d’appuis\u00A0: `/settings eager`.',
    accepted: 'Le mode rapide s’applique dès ton prochain appui. `/settings eager` le désactive.',
  },
  shortcuts: {
    option: 'Proposer plusieurs coups en un seul appui',
    state:
      '**Raccourcis\u00A0: {value, select, true {activés} other {désactivés}}.** Tout ↑, les suites et les objectifs jouent plusieurs coups d’un seul appui.',
    buttons: { true: 'Les proposer', false: 'Les masquer' },
  },
  nudges: {
    option: 'Signale quand il y a mieux à faire que piocher',
    state:
      '**Coups de pouce\u00A0: {value, select, easy {sur les donnes faciles} always {toujours} other {jamais}}.** Le plateau signale quand piocher coûterait cher. Jamais en partie classée.',
    buttons: { easy: 'Si facile', always: 'Toujours', never: 'Jamais' },
  },
  private: {
    option: 'Ne montrer tes plateaux et statistiques qu’à toi',
    state:
      '**Plateaux\u00A0: {value, select, true {privés} other {publics}}.** Le mode privé cache aussi tes `/stats` et tes résultats. Tu restes au classement.',
    buttons: { false: 'Publics', true: 'Privés' },
  },
  deck: {
    option: 'Les couleurs des familles',
    state:
      '**Cartes\u00A0: {value, select, classic {normales} fourColour {quatre teintes} other {contraste élevé}}.**',
    buttons: { classic: 'Normal', 'four-colour': '4 teintes', 'high-contrast': 'Contraste' },
    choices: { classic: 'Normal', 'four-colour': 'Quatre teintes', 'high-contrast': 'Contraste élevé' },
  },
  board: {
    option: 'Afficher la table en image ou en texte',
    state:
      '**Plateau\u00A0: {value, select, text {texte} other {image}}.** Le texte convient aux lecteurs d’écran.',
    buttons: { picture: 'Image', text: 'Texte' },
    choices: { picture: 'Image', text: 'Texte, pour les lecteurs d’écran' },
  },
  language: {
    option: 'La langue dans laquelle je te parle',
    state: '**Langue\u00A0: {language}.**',
    auto: 'Comme dans Discord',
  },
};

export const de: Translation<typeof en> = {
  command: 'Aussehen und Bedienung deiner Partien einstellen',
  heading: '## Deine Einstellungen',
  applies: 'Änderungen gelten ab deinem nächsten Klick, auf allen Servern.',
  autoplay: {
    option: 'Karten ins Ziel bringen, wenn das gefahrlos geht',
    state:
      '**Automatik: {value, select, true {an} other {aus}}.** Sie bringt eine Karte ins Ziel, wenn das nicht den Sieg kosten kann, und spielt eine gewonnene Partie zu Ende.',
    buttons: { true: 'An', false: 'Aus' },
  },
  eager: {
    option: 'Die Automatik bringt jede mögliche Karte ins Ziel, was den Sieg kosten kann',
    state:
      '**Turbo: {value, select, true {an} other {aus}}.** Ist die Automatik an, bringt sie damit jede mögliche Karte ins Ziel, außer du hast sie zurückgeholt. Das kann den Sieg kosten.',
    buttons: { true: 'Turbo', false: 'Vorsichtig' },
    tip: 'Weniger Klicks: `/settings eager`.',
    accepted: 'Turbo gilt ab deinem nächsten Klick. `/settings eager` schaltet ihn aus.',
  },
  shortcuts: {
    option: 'Mehrere Züge mit einem Klick anbieten',
    state:
      '**Kombis: {value, select, true {an} other {aus}}.** Mit einem Klick alles ins Ziel bringen, eine Folge umlegen oder eine Karte freispielen.',
    buttons: { true: 'Anbieten', false: 'Ausblenden' },
  },
  nudges: {
    option: 'Sagt dir, wenn es Besseres gibt, als zu ziehen',
    state:
      '**Anstöße: {value, select, easy {bei leichten Spielen} always {immer} other {nie}}.** Das Spielfeld sagt dir, wenn Ziehen viel kosten würde. Nie in gewerteten Spielen.',
    buttons: { easy: 'Bei leichten', always: 'Immer', never: 'Nie' },
  },
  private: {
    option: 'Spielfelder und Statistik nur dir zeigen',
    state:
      '**Spielfelder: {value, select, true {privat} other {öffentlich}}.** Privat verbirgt auch deine `/stats` und Ergebniskarten. In der Rangliste bleibst du.',
    buttons: { false: 'Öffentlich', true: 'Privat' },
  },
  deck: {
    option: 'Wie Kreuz, Pik, Herz und Karo gefärbt sind',
    state: '**Blatt: {value, select, classic {klassisch} fourColour {vierfarbig} other {kontrastreich}}.**',
    buttons: { classic: 'Klassisch', 'four-colour': '4-farbig', 'high-contrast': 'Kontrast' },
    choices: { classic: 'Klassisch', 'four-colour': 'Vierfarbig', 'high-contrast': 'Kontrastreich' },
  },
  board: {
    option: 'Den Tisch als Bild oder in Worten zeigen',
    state: '**Spielfeld: {value, select, text {Text} other {Bild}}.** Text eignet sich für Screenreader.',
    buttons: { picture: 'Bild', text: 'Text' },
    choices: { picture: 'Bild', text: 'Text, für Screenreader' },
  },
  language: {
    option: 'Die Sprache, in der ich mit dir spreche',
    state: '**Sprache: {language}.**',
    auto: 'Wie in Discord',
  },
};

export const ru: Translation<typeof en> = {
  command: 'Настроить оформление и управление в своих партиях',
  heading: '## Твои настройки',
  applies: 'Изменения действуют со следующего нажатия, на всех серверах.',
  autoplay: {
    option: 'Отправлять карты в дом, когда это безопасно',
    state:
      '**Автосбор: {value, select, true {вкл.} other {выкл.}}** Отправляет карту в дом, когда это точно не повредит, и доигрывает выигранную партию.',
    buttons: { true: 'Включить', false: 'Выключить' },
  },
  eager: {
    option: 'Автосбор отправляет в дом всё, что можно; это может стоить победы',
    state:
      '**Жадный автосбор: {value, select, true {вкл.} other {выкл.}}** Если автосбор включён, в дом уходит всё, что можно, кроме карты, которую оттуда вернули. Это может стоить победы.',
    buttons: { true: 'Жадный', false: 'Осторожный' },
    tip: 'Меньше нажатий: `/settings eager`.',
    accepted: 'Жадный автосбор заработает со следующего нажатия. Выключить: `/settings eager`.',
  },
  shortcuts: {
    option: 'Предлагать несколько ходов одним нажатием',
    state:
      '**Комбо: {value, select, true {вкл.} other {выкл.}}** «В дом», перенос цепочек и цели в меню делают несколько ходов одним нажатием.',
    buttons: { true: 'Предлагать', false: 'Скрыть' },
  },
  nudges: {
    option: 'Сообщать, когда есть ход лучше, чем брать карту',
    state:
      '**Намёки: {value, select, easy {в лёгких раскладах} always {всегда} other {никогда}}.** Я скажу, когда брать карту слишком невыгодно. В рейтинговых партиях намёков нет.',
    buttons: { easy: 'В лёгких', always: 'Всегда', never: 'Никогда' },
  },
  private: {
    option: 'Показывать столы и статистику только тебе',
    state:
      '**Столы: {value, select, true {личные} other {публичные}}.** Личный режим скрывает и `/stats`, и карточки с результатами. В рейтинге ты остаёшься.',
    buttons: { false: 'Публичные', true: 'Личные' },
  },
  deck: {
    option: 'Цвета мастей',
    state:
      '**Карты: {value, select, classic {обычные} fourColour {четырёхцветные} other {чёткие, контрастные}}.**',
    buttons: { classic: 'Обычные', 'four-colour': '4 цвета', 'high-contrast': 'Чёткие' },
    choices: {
      classic: 'Обычные',
      'four-colour': 'Четырёхцветные',
      'high-contrast': 'Чёткие, контрастные',
    },
  },
  board: {
    option: 'Показывать стол картинкой или словами',
    state:
      '**Стол: {value, select, text {текст} other {картинка}}.** Текст подходит для программ чтения с экрана.',
    buttons: { picture: 'Картинка', text: 'Текст' },
    choices: { picture: 'Картинка', text: 'Текст, для программ чтения с экрана' },
  },
  language: {
    option: 'На каком языке с тобой говорить',
    state: '**Язык: {language}.**',
    auto: 'Как в Discord',
  },
};

export const pl: Translation<typeof en> = {
  command: 'Ustaw wygląd i działanie swoich gier',
  heading: '## Twoje ustawienia',
  applies: 'Zmiany działają od następnego kliknięcia, na każdym serwerze.',
  autoplay: {
    option: 'Odkładaj karty na bazę, gdy to bezpieczne',
    state:
      '**Automat: {value, select, true {włączony} other {wyłączony}}.** Odkłada kartę na bazę, gdy to na pewno nie zaszkodzi, i kończy wygraną grę.',
    buttons: { true: 'Włącz', false: 'Wyłącz' },
  },
  eager: {
    option: 'Automat odkłada na bazę wszystko, co się da; to może kosztować wygraną',
    state:
      '**Tryb zachłanny: {value, select, true {włączony} other {wyłączony}}.** Włączony automat odkłada wtedy wszystko, co się da, poza kartą zabraną z bazy. To może kosztować wygraną.',
    buttons: { true: 'Zachłanny', false: 'Ostrożny' },
    tip: 'Mniej kliknięć: `/settings eager`.',
    accepted: 'Tryb zachłanny działa od następnego kliknięcia. Wyłączysz go przez `/settings eager`.',
  },
  shortcuts: {
    option: 'Proponuj kilka ruchów jednym kliknięciem',
    state:
      '**Skróty: {value, select, true {włączone} other {wyłączone}}.** „Na bazę”, sekwensy i cele w menu robią kilka ruchów jednym kliknięciem.',
    buttons: { true: 'Pokazuj', false: 'Ukryj' },
  },
  nudges: {
    option: 'Daje znać, gdy jest lepszy ruch niż dobieranie',
    state:
      '**Sygnały: {value, select, easy {w łatwych rozdaniach} always {zawsze} other {nigdy}}.** Dam znać, gdy dobranie karty dużo by kosztowało. Nigdy w grze rankingowej.',
    buttons: { easy: 'W łatwych', always: 'Zawsze', never: 'Nigdy' },
  },
  private: {
    option: 'Stoły i statystyki widoczne tylko dla ciebie',
    state:
      '**Stoły: {value, select, true {prywatne} other {publiczne}}.** Tryb prywatny ukrywa też twoje `/stats` i karty wyników. W rankingu zostajesz.',
    buttons: { false: 'Publiczne', true: 'Prywatne' },
  },
  deck: {
    option: 'Barwy kart',
    state: '**Karty: {value, select, classic {zwykłe} fourColour {czterobarwne} other {kontrastowe}}.**',
    buttons: { classic: 'Zwykłe', 'four-colour': '4 barwy', 'high-contrast': 'Kontrast' },
    choices: { classic: 'Zwykłe', 'four-colour': 'Czterobarwne', 'high-contrast': 'Kontrastowe' },
  },
  board: {
    option: 'Pokazuj stół jako obraz lub tekst',
    state: '**Stół: {value, select, text {tekst} other {obraz}}.** Tekst nadaje się do czytnika ekranu.',
    buttons: { picture: 'Obraz', text: 'Tekst' },
    choices: { picture: 'Obraz', text: 'Tekst, do czytników ekranu' },
  },
  language: {
    option: 'Język, w którym do ciebie mówię',
    state: '**Język: {language}.**',
    auto: 'Jak w Discordzie',
  },
};

export const tr: Translation<typeof en> = {
  command: 'Oyunlarının görünümünü ve oynanışını seç',
  heading: '## Ayarların',
  applies: 'Değişiklikler bir sonraki basışından itibaren her sunucuda geçerli olur.',
  autoplay: {
    option: 'Risksiz kartları yuvaya gönder',
    state:
      '**Otomatik toplama: {value, select, true {açık} other {kapalı}}.** Oyunu riske atmayan kartları yuvaya gönderir, kazanılmış oyunu tamamlar.',
    buttons: { true: 'Açık', false: 'Kapalı' },
  },
  eager: {
    option: 'Otomatik toplama, gidebilen her kartı yuvaya göndersin (oyunu kaybettirebilir)',
    state:
      '**Hızlı toplama: {value, select, true {açık} other {kapalı}}.** Otomatik toplama açıkken, geri aldıkların dışında gidebilen her kartı yuvaya gönderir. Bu, oyunu kaybettirebilir.',
    buttons: { true: 'Hızlı', false: 'Temkinli' },
    tip: 'Daha az basış: `/settings eager`.',
    accepted: 'Hızlı toplama bir sonraki basışından itibaren açık. `/settings eager` ile kapatabilirsin.',
  },
  shortcuts: {
    option: 'Tek basışta birkaç hamle yapan kısayolları göster',
    state:
      '**Kısayollar: {value, select, true {açık} other {kapalı}}.** Topla düğmesi ve menüdeki kısayollar tek basışta birkaç hamle yapar.',
    buttons: { true: 'Göster', false: 'Gizle' },
  },
  nudges: {
    option: 'Kart çekmekten iyi bir hamle olduğunda söyle',
    state:
      '**Uyarılar: {value, select, easy {kolay ellerde} always {her zaman} other {hiçbir zaman}}.** Kart çekmek pahalıya patlayacaksa masa söyler. Sıralamalı oyunlarda çıkmaz.',
    buttons: { easy: 'Kolayda', always: 'Her zaman', never: 'Asla' },
  },
  private: {
    option: 'Masalarını ve istatistiklerini yalnızca sen gör',
    state:
      '**Masalar: {value, select, true {gizli} other {herkese açık}}.** Gizliyken `/stats` ve sonuç kartların da gizlenir. Sıralamada yine yer alırsın.',
    buttons: { false: 'Herkese açık', true: 'Gizli' },
  },
  deck: {
    option: 'Kart türlerinin renkleri',
    state:
      '**Kartlar: {value, select, classic {klasik} fourColour {dört renkli} other {yüksek kontrastlı}}.**',
    buttons: { classic: 'Klasik', 'four-colour': '4 renk', 'high-contrast': 'Kontrast' },
    choices: { classic: 'Klasik', 'four-colour': 'Dört renkli', 'high-contrast': 'Yüksek kontrastlı' },
  },
  board: {
    option: 'Masayı resim ya da metin olarak göster',
    state: '**Masa: {value, select, text {metin} other {resim}}.** Metin, ekran okuyucular için uygundur.',
    buttons: { picture: 'Resim', text: 'Metin' },
    choices: { picture: 'Resim', text: 'Metin (ekran okuyucular için)' },
  },
  language: {
    option: 'Seninle konuşacağım dil',
    state: '**Dil: {language}.**',
    auto: 'Discord ile aynı',
  },
};
