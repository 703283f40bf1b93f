import type { Catalogue } from './catalogue.ts';

/**
 * Model-translated. Stock: deste; waste: ıskarta; pile: sütun; foundation and home: yuva; reserve: yedek; base rank:
 * taban; suit: tür; deal: el; draw: çek; move: hamle; par: hedef; daily: günlük oyun; puzzle: bulmaca; race: yarış;
 * standings: sıralama; streak: seri; review: analiz; replay: tekrar, izle; hint: ipucu; board: masa.
 *
 * A suffix depends on the sound before it, so it goes on a noun after an argument ("{card} kartını"). No line begins
 * with an ordinal ("3. sütun"), which Discord would take for a list.
 */
export const tr: Catalogue = {
  games: {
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
  },

  rules: {
    command: 'Oynamayı bir dakikada öğren',
    heading: '## {game} nasıl oynanır?',
    controls:
      '**Düğmeler** üstteki kartları ve basınca ne olacağını gösterir: ↑ yuvaya, →3 üçüncü sütuna, {reserve, plural, =0 {} other {↓ yedeğe, }}… yerini sen seç.',
    spokenControls: '**Düğmeler** üstteki kartları ve basınca ne olacağını söyler.',
    helpers: `Menüde önce tek basışta birkaç hamle yapan kısayollar, sonra geçerli bütün hamleler yer alır. **Topla**, gidebilen her kartı yuvaya gönderir. **Atla**, ıskartadaki kart oynanabilene kadar çeker, başka karta bakmaz. Otomatik toplamayı kapatmadıysan, göndermesi risksiz olan kartlar yuvaya kendiliğinden gider.
Deste biter ve oynanacak kart kalmazsa oyunu kaybedersin. Yalnızca işe yaramayan hamleler kaldıysa masada “Oyun tıkandı” yazar.`,
    otherGame: '{game} kuralları',
  },

  picture: {
    table: {
      lost: 'Oyun bitti',
      deadEnd: 'Oyun tıkandı',
      solved: 'Çözüldü',
      waste: 'ISKARTA {count}',
      next: 'SIRADA',
      reserve: 'YEDEK {count}/{capacity}',
      baseRank: 'TABAN',
      emptyStock: 'deste\nbitti',
      emptyWaste: 'çekilen\nkartlar',
      emptyReserve: 'sütundan\nher kart\nkonur',
      emptyPile: 'her kart\nkonur',
      only: 'yalnızca',
    },
    marks: {
      drawn: '{count, plural, =1 {çekildi} other {# çekildi}}',
      from: '{place, select, foundation {yuvadan} waste {ıskartadan} reserve {yedekten} other {{place}. sütundan}}',
      severalFrom: 'sütun {pile} ×{count}',
      several: '{count, plural, one {# kart} other {# kart}}',
      putBack: '{count, plural, =1 {geri geldi} other {# kart geri}}',
      automatic: '{count, plural, =1 {oto} other {oto ×#}}',
      refill: 'desteden',
      selected: 'seçili',
      destination: 'buraya?',
      hint: 'ipucu',
      better: 'daha iyi',
      wins: 'kazanır',
      played: 'oynanan',
      toHere: 'buraya',
      toReserve: 'yedeğe',
      goal: 'amaç',
    },
    seen: {
      title: 'Çıkanlar',
      toCome:
        '{count, plural, =0 {Bütün kartlar çıktı} one {Çıkmayan # kart, değerine göre} other {Çıkmayan # kart, değerlerine göre}}',
      copies: '×{count}',
      inWaste: 'Is{place}',
      inReserve: 'Yed',
      legend: {
        toCome: 'çıkmadı',
        home: 'yuvada',
        pile: '2. sütun',
        waste: 'ıskartada 3.',
        reserve: 'yedek',
      },
    },
    chances: {
      title: 'Analiz',
      axis: 'Desteyi görmeyen iyi bir oyuncunun kazanma şansı',
      percent: '{share, number, percent}',
      moves: 'hamle',
      cards: 'kartların payı',
      player: 'senin payın',
      mistake: 'hata',
    },
    rules: {
      foundation: 'yuva',
      pile: 'sütun',
      stock: 'deste',
      waste: 'ıskarta',
      reserve: 'yedek',
      upFromBase: 'Tabandan artan, aynı tür. Hepsini doldur, kazan.',
      upFromRank: '{rank} ile başlar, aynı türden artar. Doldur, kazan.',
      down: 'Azalan sırayla, her türden, teker teker.',
      kingOnAce: 'A üstüne K konur.',
      nothingOnAce: 'A üstüne kart konmaz.',
      spaceRefills: 'Boşalan sütun desteden dolar.',
      spaceTakesAny: 'Boş sütuna her kart konur.',
      spaceTakesRank: 'Boş sütuna yalnızca {rank} konur.',
      draw: 'Kartları ıskartaya teker teker çek. İkinci tur yok.',
      wastePlays: 'Üstteki kart oynanır. Sıradakiler sağında bekler.',
      parks: 'Sütunlardan en çok {capacity, plural, one {# kart} other {# kart}} alır: son giren ilk çıkar.',
    },
    calendar: {
      title: 'GÜNLÜK OYUNLAR',
      puzzle: 'Bulmaca',
      today: 'Bugün',
      won: 'kazanıldı',
      played: 'oynandı: yuvadaki kart',
      missed: 'oynanmadı',
    },
  },

  cards: {
    rank: '{rank, select, A {As} T {10} J {Vale} Q {Kız} K {Papaz} other {{rank}}}',
    spoken:
      '{suit, select, C {Sinek} D {Karo} H {Kupa} other {Maça}} {rank, select, A {Ası} T {10} J {Valesi} Q {Kızı} K {Papazı} other {{rank}}}',
    spokenOnto:
      '{suit, select, C {Sinek} D {Karo} H {Kupa} other {Maça}} {rank, select, A {Ası} T {10} J {Valesi} Q {Kızı} K {Papazı} other {{rank}}}',
    suits: { C: 'Sinek', D: 'Karo', H: 'Kupa', S: 'Maça' },
    place: '{place, select, waste {ıskarta} reserve {yedek} foundation {yuva} other {{place}. sütun}}',
  },

  moves: {
    draw: 'Kart çek',
    home: '{card} yuvaya',
    toReserve: '{card} yedeğe',
    onto: '{onto} üstüne {card}',
    toSpace: '{card} boş {pile}. sütuna',
    backOnto: '{onto} üstüne yuvadan {card}',
    backToSpace: '{card} yuvadan boş {pile}. sütuna',
    route:
      '{from, select, waste {Iskartadan} reserve {Yedekten} foundation {Yuvadan} other {{from}. sütundan}} {to, select, reserve {yedeğe} foundation {yuvaya} other {{to}. sütuna}}',
    drew: '{count, plural, =1 {{card} çekildi} other {# kart çekildi, sonuncusu {card}}}',
    namedWentHome: '{cards} yuvaya gitti',
    manyWentHome: '{count, plural, one {# kart} other {# kart}} yuvaya gitti',
    ran: '{count, plural, one {# hamlede} other {# hamlede}} {run}',
    endedWith: '{count, plural, one {# hamle} other {# hamle}}, sonuncusu: {move}',
    refilled: '{press}; yerine {card} geldi',
    thenNamedWentHome: '{press}, ardından {cards} yuvaya gitti',
    thenManyWentHome: '{press}, ardından {count, plural, one {# kart} other {# kart}} yuvaya gitti',
  },

  shortcuts: {
    allHome: 'Topla: {count, plural, one {# kart} other {# kart}} yuvaya',
    run: '{onto} üstüne {cards}',
    runToSpace: '{cards} boş {pile}. sütuna',
    longRun: '{count, plural, one {# kartlık} other {# kartlık}} dizi {from}. sütundan {to}. sütuna',
    cardHome: '{card} kartını yuvaya gönder',
    playWaste: 'Iskartadaki {card} kartını oyna',
    emptyPile: '{pile}. sütunu boşalt',
    andMore: '{moves} ve {count, plural, one {# hamle} other {# hamle}} daha',
  },

  table: {
    title: '{game}, {cards} karttan {home} tanesi yuvada.',
    foundations: 'Yuvalar {base} ile başlar. Sıradakiler: {suits}.',
    suitComplete: '{suit} tamamlandı',
    suitNeeds: '{suit} için {rank}',
    suitNeedsTwice: '{suit} için iki tane {rank}',
    suitNeedsBoth: '{suit} için {first} ve {second}',
    stock: 'Deste: {count, plural, one {# kart} other {# kart}}.',
    waste: 'Iskarta',
    reserve: 'Yedek, {count}/{capacity}',
    pile: 'Sütun {pile}',
    empty: '{name}: boş.',
    oneCard: '{name}: {top}.',
    manyCards: '{name}: {top}, altında {under}.',
    more: '{count} kart daha',
    toCome: 'Çıkmayan {suit} kartları: {ranks}.',
    copies: '{count, plural, =1 {{rank}} other {iki tane {rank}}}',
    noneToCome: 'Çıkmayan kart kalmadı.',
    seen: '{title}, üstten alta doğru',
  },

  refusals: {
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
    notYours: 'Bu oyunun sahibi {player}, yalnızca o oynayabilir.',
    ahead: 'Bu düğme kayıtlı oyununla uyuşmuyor, hiçbir şey değişmedi. Masada oyunun kayıtlı hâli var.',
    needsServer:
      'Günlük oyunlar ve yarışlar sunucuya özeldir; bunlar için Patience sunucuya eklenmiş olmalı. {commands} her yerde çalışır.',
    addToServer: 'Sunucuya ekle',
    needsManager: 'Bunun için Sunucuyu Yönet izni gerekiyor.',
  },

  failures: {
    'store-down':
      'Şu an kayıtlarıma ulaşamıyorum, son yaptığın kaydedilmemiş olabilir. Birazdan yeniden dene: bir sonraki basışta oyunun gerçek hâlini görürsün.',
    unreadable:
      'Bunun kaydını okuyamıyorum, o yüzden hiç dokunmadım. Botu çalıştıran kişi nedenini hata kayıtlarında görebilir.',
    bug: 'Benim tarafımda bir şeyler ters gitti. Oyunun güvende: yeniden bas ya da komutunu yazıp geri getir.',
    unknownCommand: 'Artık böyle bir komutum yok.',
    tooFast: 'Bu hıza kart yetiştiremiyorum! Oyunun kayıtlı, {when} devam edebilirsin.',
    crowded:
      'Şu an herkese yetişemiyorum, bu yüzden hiçbir şey değişmedi. Lütfen bir dakika sonra yeniden dene.',
    messageGone: 'O mesaj silinmiş ama hiçbir şey kaybolmadı: komutunu yazınca geri gelir.',
    ready: 'Hazır.',
  },

  options: {
    game: 'Hangi oyun',
    notAChoice: '`{option}` şunlardan biri olmalı: {values}.',
    notANumber: '`{option}`, {min, number} ile {max, number} arasında bir tam sayı olmalı.',
    notAFlag: '`{option}` için True ya da False seçmelisin.',
    notPicked: '`{option}` değerini Discord’un sunduğu listeden seç.',
  },

  results: {
    home: '{home}/{cards} yuvada',
    won: '{moves, plural, one {# hamlede} other {# hamlede}} galibiyet',
  },

  board: {
    progress: '{home}/{cards} yuvada · {moves, plural, one {# hamle} other {# hamle}}',
    opening:
      'Hepsini yuvalara diz: {rank, select, A {Astan} 2 {2’den} 3 {3’ten} 4 {4’ten} 5 {5’ten} 6 {6’dan} 7 {7’den} 8 {8’den} 9 {9’dan} T {10’dan} J {Valeden} Q {Kızdan} K {Papazdan} other {{rank} değerinden}} yukarı, aynı tür. Sütunlarda aşağı, her tür.',
    whereTo: '**{card} nereye gitsin?** ◎ ile seç: {places}. ✕ ile vazgeç.',
    cardInPile: '{card} ({pile}. sütun)',
    placeName: '{place, select, waste {Iskarta} reserve {Yedek} other {Sütun {place}}}',
    rewound:
      '{moves, plural, =0 {En başa döndün.} other {Oyun {moves}. hamleye döndü.}}{undone, plural, =0 {} other { Diğer → “İleri al” hamlelerini geri getirir.}}',
    seen: 'Çıkan ve henüz çıkmayan kartlar.',
    undone: 'Geri alındı: {moves, plural, =0 {en başa} other {{moves}. hamleye}} döndün.',
    stale: '**Bir şey değişmedi:** o düğme güncel değildi.',
    moved: 'Bu oyun daha yeni bir masaya taşındı.',
    lost: '**Hamle kalmadı.** Oyunu kaybettin.',
    deadEnd: '**Oyun tıkandı.** İşe yarar hamle yok.',
    noWayFound: '**Çok aradım, çıkış bulamadım.** Geri al ya da Diğer düğmesinden oyunu bitir.',
    closed: {
      'gave-up': '**Bu oyunda pes ettin.**',
      replaced: '**Başka bir el için bırakıldı.**',
      finished: '**Oyunun sona erdi.**',
      'out-of-time': '**Gün kapandı**; son skorun geçerli sayıldı.',
      struck: '**Bir sunucu yöneticisi bu sonucu sildi**; sıralamada yer almıyor.',
    },
    legend: '↑ yuvaya · →3 üçüncü sütuna · … seç',
    legendWithReserve: '↑ yuva · → sütun · ↓ yedek · … seç',
    winnableLooks: '“Kazanabilir miyim?” desteye bakar.',
    spoken: {
      whereTo: '**{card} nereye gitsin?** Seçenekler: {places}. İstersen vazgeç.',
      empty: 'boş',
      idle: '{place}: {card}',
      move: '{place}: {move}',
      toPile: '{card}, {pile}. sütuna',
      choose: '{place}: {card} kartını taşı',
      cancel: '{place}: {card} yerinde kalsın',
      land: '{place, select, reserve {Yedeğe} other {{place}. sütuna}} koy',
      hinted: 'İpucu: {label}',
      final: '{label}, dönüşsüz',
      allHome: '{count, plural, =0 {Hepsini topla} other {Hepsini topla (#)}}',
      follow: 'İpucunu oyna',
      dailyTerms: 'İpucu yok; kart açan hamle geri alınamaz.',
    },
    buttons: {
      pile: 'Sütun {pile}',
      waste: 'Iskarta',
      reserve: 'Yedek',
      draw: 'Çek',
      skip: 'Atla',
      finish: 'Tamamla',
      undo: 'Geri al',
      redo: 'İleri al',
      redoAll: 'Sona git',
      allHome: '{count, plural, =0 {Topla} other {Topla (#)}}',
      table: 'Masa',
      hint: 'İpucu',
      follow: 'Oyna ★',
      more: 'Diğer',
      end: 'Bitir',
      review: 'Analiz',
      seen: 'Çıkan kartlar',
      rules: 'Kurallar',
      winnable: 'Kazanabilir miyim?',
      rewind: '{moves, plural, =0 {Başa} other {{moves}. hamleye}} dön',
      back: 'Geri',
      bottom: 'Masayı en alta taşı',
      keepPlaying: 'Hayır, devam',
    },
    questions: {
      restart: {
        button: 'Başa dön',
        asks: '**En başa dönülsün mü?** “İleri al” hamlelerini geri getirir.',
        yes: 'Evet, başa dön',
      },
      'next-try': {
        button: 'Başa dön',
        asks: '**Bu denemeyi bırakıyor musun?** Bir deneme hakkın gider.',
        yes: 'Evet, bırak',
      },
      'new-deal': {
        button: 'Yeni el',
        asks: '**Yeni el dağıtılsın mı?** Bu oyun iptal olur.',
        yes: 'Evet, dağıt',
      },
      'gave-up': {
        button: 'Pes et',
        asks: '**Pes ediyor musun?** Sonra oyunun analizine bakabilirsin.',
        yes: 'Evet, pes et',
      },
      finished: {
        button: 'Oyunumu bitir',
        asks: '**Oyununu bitiriyor musun?** Şu anki skorun geçerli olur; başka hakkın yok.',
        yes: 'Evet, bitir',
      },
    },
    menu: {
      allMoves: 'Bütün hamleler',
      noMoves: 'Hamle kalmadı',
      shortcuts: 'Kısayollar ({count})',
      otherMoves: 'Diğer hamleler ({count})',
      paged: '{title} · sayfa {page}/{pages}',
      nextPage: 'Daha fazla hamle…',
      firstPage: 'İlk sayfaya dön',
      page: 'Sayfa {page}/{pages}',
      stockLeft: 'Destede {count} kart kaldı',
      noButton: 'düğmesi yok',
      reveals: 'kart açar',
    },
  },

  casual: {
    options: {
      deal: 'Numarasını yazdığın eli oyna',
      level: 'Yeni el ne kadar zor olsun',
      private: 'Masayı yalnızca sen gör',
    },
    levelChoices: {
      easy: 'Kolay: basit oyunla kazanılır',
      medium: 'Orta: dikkatli oyunla kazanılır',
      hard: 'Zor: kazanılabilir ama ipuçları yetmez',
      random: 'Rastgele: kazanmak mümkün olmayabilir',
    },
    dealAndLevel: 'Ya `deal` ya da `level` ver, ikisi birden olmaz: kartları zaten numara belirler.',
    title: '**{game}** #{deal}',
    practiceTitle: '**{game}** alıştırması, {date}',
    won: '👑 {moves, plural, one {# hamlede} other {# hamlede}} **kazandın**!',
    wonUnassisted: '👑 {moves, plural, one {# hamlede} other {# hamlede}}, yardım almadan **kazandın**!',
    levels: {
      easy: 'Kolay el: basit oyunla kazanılır.',
      medium: 'Orta el: dikkatli oyunla kazanılır.',
      hard: 'Zor el: kazanılır ama ipuçları yetmez.',
    },
    practice: 'Sıralama dışı alıştırma: kazanılabilir.',
    unchecked: 'Denenmemiş el: kazanma garantisi yok.',
    noneReady: {
      easy: 'Hazırda kolay el yoktu.',
      medium: 'Hazırda orta zorlukta el yoktu.',
      hard: 'Hazırda zor el yoktu.',
    },
    toBeat: 'Rakibin: {player}, {result}.',
    assisted: '{result}, yardımlı',
    keptPrivate: 'Bu sunucuda masalar gizli.',
    inTheWay: 'Bitmemiş bir oyunun var: {title} ({progress}). Onu bırakıp yeni ele geçelim mi?',
    unreadable:
      'Kayıtlı {game} oyununu okuyamıyorum, o yüzden olduğu gibi bıraktım. Yenisine başlayabilirsin.',
    below: 'Masan aşağıda.',
    buttons: {
      play: '{game} oyna',
      myGame: 'Oyunum',
      playAgain: 'Bir el daha',
      newDeal: 'Yeni el',
      challenge: 'Bu eli oyna',
      otherGame: '{game} dene',
      myOwn: 'Ben de oynayayım',
    },
  },

  coach: {
    hint: '**{move}.** {reason}',
    noWayForward: 'Bir çıkış göremiyorum. Geri al ya da Diğer düğmesinden “Kazanabilir miyim?” diye sor.',
    reasons: {
      nothingHelps: 'Masada şimdilik işe yarar hamle yok.',
      nothingMoves: 'Oynanacak başka kart yok.',
      safe: 'Bu kart masada artık gerekmeyecek.',
      shortWaste: 'Böylece ıskarta azalır; o kartlar bir daha dağıtılmaz.',
      newCard: 'O sütun desteden dolar; ıskartanın üstünü örtmeden yeni kart alırsın.',
      emptiesPile: 'Böylece bir sütun boşalır.',
      makesRoom: 'Böylece yedekte yer açılır.',
      uncovers: 'Altından {card} çıkar.',
      frees: {
        home: 'Böylece {card} yuvaya gidebilir.',
        build: 'Böylece {card} başka bir sütuna geçebilir.',
        space: 'Böylece {card} boş sütuna geçebilir.',
      },
      digs: 'Yuvaya gidebilecek {card} kartına yaklaşırsın.',
      makesLanding: 'Ardından {onto} üstüne {card} konabilir.',
      clearsPile: 'Böylece o sütun boşalmaya başlar.',
      prepares: 'Böylece {card} için yuvanın yolu açılmaya başlar.',
      offersLanding: 'Böylece üstüne dizebileceğin bir kart olur.',
    },
    winnable: {
      yes: 'Desteye baktım. **Evet, kazanabilirsin.** {move}.',
      no: 'Desteye baktım. **Hayır, buradan olmaz.** Kazanma yolu bulduğum son yere dönebilirsin.',
      never: 'Desteye baktım. **Hayır, buradan olmaz.** Daha öncesinde de kazanma yolu bulamadım.',
      unknown:
        'Desteye baktım. **Emin değilim:** kazanma yolu bulamadım ama yok da diyemem. İpucu al, birkaç hamle sonra yine sor.',
    },
    thinking: {
      hint: '⏳ Hamle arıyorum…',
      winnable: '⏳ Kazanma yolu arıyorum. Sen oynamaya devam edebilirsin.',
      review: '⏳ Oyunu analiz ediyorum…',
    },
    review: {
      meaning:
        'Şans, kapalı kartların olası bütün dizilişlerine göre bir tahmindir; kazanılabilir bir elde de düşük çıkabilir. Küçük düşüşler pek bir şey ifade etmez.',
      start:
        'Desteyi görmeyen iyi bir oyuncu, böyle başlayan 100 oyundan {chance, plural, one {# tanesini} other {# tanesini}} kazanır.',
      luckiest: 'En uğurlu kart, şansını artırdı: %{from} → %{to}.',
      unluckiest: 'En uğursuz kart, şansını düşürdü: %{from} → %{to}.',
      dip: 'Seçimlerinden biri şansını düşürmüş olabilir: %{from} → %{to}.',
      steady: 'Hiçbir seçimin şansını pek düşürmedi.',
      mistakes: '**{count, plural, one {Bir yerde} other {# yerde}} daha iyi bir hamle vardı.**',
      cleanWin: '**Güzel oynadın:** hata bulamadım.',
      cardsToBlame: '**Suç kartlarda:** hata bulamadım.',
      nothingProven: 'Kanıtlayabildiğim kadarıyla **suç kartlarda**: hata diye öne çıkan bir hamle yok.',
      winSlipped:
        'Bütün kartlar belli olduğunda **bu oyun kazanılabilirdi**. Hangi hamlenin kaybettirdiğini kanıtlayamıyorum.',
      leftEarly: '**Hata bulamadım.** Bıraktığında şansın hâlâ %{chance} idi.',
      unwinnable: '**Suç kartlarda.** Bütün kartlara bakınca belli ki bu el kazanılamazdı.',
      swing:
        'Şansın {by, select, cards {{at}. hamlede açılan kartla} other {{at}. hamleye kadarki oyununla}} değişti: %{from} → %{to}.',
      end: 'Şansın {moves}. hamleden sonra %{chance} idi.',
      mistake:
        '**Hata {number}, {move}. hamle:** 100 oyunda yaklaşık {points, plural, one {# galibiyete} other {# galibiyete}} mal oldu.',
      provenMistake: '**Hata {number}, {move}. hamle:** kazanılabilecek bir oyunu kaybettirdi.',
      lostHere: '**Geriye bakınca**, oyun {move}. hamlede kaybedilmiş.',
      stillWinnable: 'Bıraktığın yerden **bu oyun hâlâ kazanılabilirdi**.',
      stillWinnableInHindsight: '**Geriye bakınca**, bıraktığın yerden bu oyun hâlâ kazanılabilirmiş.',
      played: 'Senin hamlen: {move}.',
      better: 'Daha iyisi: **{move}.** {reason}',
      evidence: {
        'play-outs': 'İki hamleyi de kapalı kartların aynı dizilişleriyle sonuna kadar oynadım.',
        search: 'Deste bitmişti, bu yüzden olasılıkları tarayıp kanıtlayabildim.',
        'lost-here': 'Desteye bakarak kanıtladım; sen bakamazdın. Bu bir hata sayılmaz.',
        'still-winnable': 'Bütün kartları gören bir aramayla kanıtlandı.',
      },
      buttons: {
        graph: 'Grafik',
        mistake: 'Hata {number}',
        hindsight: 'Geriye bakış',
        lastTable: 'Son durum',
        again: 'Oradan yeniden dene',
      },
    },
    troubles: {
      busy: 'Hâlâ son sorduğunu düşünüyorum. Sen oynamaya devam edebilirsin.',
      crowded: 'Şu an yanıt bekleyen çok soru var. Oyunun değişmedi; birazdan yine sor.',
      failed: 'Hesabı tamamlayamadım. Oyunun değişmedi; yine sorabilirsin.',
    },
  },

  replay: {
    whose: {
      yours: 'senin oyunun',
      theirs: 'rakibin oyunu',
      par: 'hedef çözüm',
      winner: 'kazanan: {name}',
    },
    progress: 'Hamle {at}/{length} · {home}/{cards} yuvada',
    theDeal: 'Başlangıç.',
    jump: 'Hamleye git…',
    stop: '{moves, plural, =0 {Başlangıç} other {Hamle {moves}}}',
    theEnd: 'Oyun sonu, {moves}. hamle',
    practiceIsUnranked: 'Devam edersen alıştırma olur, istatistiklere girmez.',
    retrying: 'Yeniden deniyorsun: {moves, plural, =0 {en baştan} other {{moves}. hamleden itibaren}}.',
    tryingAgain: 'Oyun {move}. hamlenin öncesine döndü; daha iyi hamle işaretli.',
    practising: 'Alıştırma: {moves, plural, =0 {en baştan} other {{moves}. hamleden itibaren}}.',
    refusals: {
      unfinished: 'Tekrar, oyun bitince izlenebilir; meydan okumada ise iki oyun da bitince.',
      'not-yours':
        'Bu oyunun tekrarını yalnızca sahibi izleyebilir; iki oyun da bitince, meydan okuduğu arkadaşı da.',
      'no-winner': 'O gün için gösterilecek bir kazanan oyunu yok.',
    },
    buttons: {
      open: 'İzle',
      line: 'Çözümü izle',
      previous: 'Önceki hamle',
      next: 'Sonraki hamle',
      back: '{moves} geri',
      ahead: '{moves} ileri',
      playOn: 'Buradan devam et',
      attempt: 'Oyunum',
      theirs: 'Rakibin oyunu',
      par: 'Hedef çözüm',
      'daily-solution': 'Çözüm',
      winner: 'Kazananın oyunu',
    },
  },

  puzzle: {
    command: 'Bir dakikalık bulmaca çöz: bir kartı birkaç hamlede yuvaya gönder',
    options: { level: '1 (en kolay) ile 5 arası; seçmezsen kendi seviyen' },
    title: '**{game} bulmacası**, seviye {level}',
    goal: '**{card} kartını {moves, plural, one {# hamlede} other {# hamlede}} yuvaya gönder.**',
    left: '**{card} yuvaya gitmeli:** {moves, plural, one {# hamle} other {# hamle}} kaldı.',
    backAtStart: 'Başa döndün.',
    failed: '**Hamlelerin bitti**, {card} yuvaya gidemedi.',
    solved: '🧩 {moves, plural, one {# hamlede} other {# hamlede}} **çözdün**!',
    solvedUnaided: '🧩 {moves, plural, one {# hamlede} other {# hamlede}}, yardım almadan **çözdün**!',
    terms: 'Kart çekilmez. Her hamle menüde.',
    record: 'Seviyen: {level}/{levels}. Yardımsız çözdüklerin: {count}.',
    noHint: 'Kalan hamleler buradan yetmez. Geri al ya da başa dön.',
    notAllowed: 'Bulmacada kart çekme, kısayol ve çözücü yok.',
    noneReady: 'Şu an bulmaca hazırlayamadım. Lütfen yeniden dene.',
    solution: 'Çözüm: hamle {at}/{length}',
    statsHeading: '### Bulmacalar',
    stats: '{unaided} yardımsız çözüm · seviye {level}/{levels}',
    buttons: {
      own: 'Bulmaca çöz',
      again: 'Yeniden dene',
      show: 'Çözüm',
      next: 'Yeni bulmaca',
    },
  },

  lesson: {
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
  },

  daily: {
    command: 'Bu sunucuda günün bulmacasını ve ellerini oyna',
    title: '**{game, select, puzzle {Günlük bulmaca} other {Günlük {game}}}** {date}',
    won: '👑 {moves, plural, one {# hamlede} other {# hamlede}} **kazandın**, {side, select, under {hedeften {gap} hamle az} over {hedeften {gap} hamle fazla} other {tam hedefte}}!',
    pressEnd: {
      lost: '**Hamle kalmadı.** Bitir’e basıp sonucu kaydet.',
      'dead-end': '**Oyun tıkandı.** Bitir’e basıp sonucu kaydet.',
    },
    terms: 'İpucu yok. \\* kart açar, geri alınamaz.',
    parAndDeadline: 'Hedef {par, plural, one {# hamle} other {# hamle}}. Bitiş: {when}.',
    yourResult: 'Sonucun: {result}.',
    finish: {
      placeSoFar: 'Şimdilik {entrants, number} kişi arasında **{place}. sıradasın**',
      place: '{entrants, number} kişi arasında **{place}. oldun**',
      streak: '🔥 {days, plural, one {Seri: # gün} other {Seri: # gün}}',
      milestone: '🏅 **Üst üste {days, plural, one {# gün} other {# gün}}!**',
      best: '⭐ Yeni rekorun!',
      equalsBest: 'Rekorunu egale ettin.',
      yourBest: 'Rekorun: {result}.',
      allDone: 'Bugünkülerin hepsini oynadın. Yenileri {when} geliyor.',
    },
    notAllowed: 'Günlük oyunda tek hakkın var; ipucu, çözücü ve başa dönme yok.',
    noDealYet: 'Bugünün elini şu an hazırlayamadım. Lütfen yeniden dene.',
    spent: 'Bugünkü hakkını verilerini silmeden önce kullanmıştın. Yeni el {when} geliyor.',
    closed: '{date} elleri kapandı, o yüzden bir şey açmadım. Bugünküler için `/daily` yaz.',
    noAttempt:
      '{date} tarihli **{game, select, puzzle {günlük bulmacayı} other {Günlük {game} elini}}** oynamamışsın.',
    heading: '## Günlük oyunlar · {date}',
    yesterdays: '{game, select, puzzle {Dünkü bulmaca} other {Dünkü {game}}}',
    players: '{count, plural, one {# oyuncu} other {# oyuncu}}',
    panel: {
      about:
        'Bütün sunucuya aynı bulmaca ve aynı kazanılabilir eller; herkesin tek hakkı var. Yenileri {when} geliyor.',
      streak: 'Sunucu serisi: {days, plural, one {# gün} other {# gün}}.',
      spent: 'Hakkını kullandın',
      notPlayed: 'Oynanmadı',
      struck: 'Sıralamadan çıkarıldı',
      unreadable: 'Bu oyunun kaydını okuyamıyorum',
      opened: 'Açıldı, hamle yapılmadı',
      playing: 'Sürüyor: {result} · {entrants} kişi arasında {place}. sırada',
      finished: 'Bitti: {result} · {entrants} kişi arasında {place}. sırada',
    },
    post: {
      newDeals: 'Yeni bulmaca ve yeni eller hazır! Herkesin tek hakkı var. Bitiş: {when}.',
      streak: '🔥 Sunucu serisi: **{days, plural, one {# gün} other {# gün}}**',
      noStreak: 'Bugün oyna, sunucu serisini başlat.',
      par: 'hedef {par}',
      provisional: 'Dün başlanan oyunların bir saati daha var, sıralama değişebilir.',
      champions: {
        week: '### 🏆 Geçen haftanın şampiyonları',
        month: '### 🏆 Geçen ayın şampiyonları',
      },
      provisionalChampions: 'Henüz kesin değil: son oyunlar {when} bitiyor.',
      others: '{count, plural, one {# kişi daha} other {# kişi daha}}',
    },
    gathered: {
      heading: '## {date} sonuçları',
      playing: 'hâlâ oynuyor',
      more: '{count, number} kişi daha var; hepsi Sıralama’da.',
      none: 'Geçerli sonuç yok.',
      open: 'Bu mesaj kendiliğinden güncellenir. Oyunlar {when} bitiyor.',
      final: 'Kesin sonuçlar.',
    },
    notify: {
      given: '🔔 {role} rolünü aldın; günlük duyuruda etiketleneceksin. Vazgeçmek için yeniden bas.',
      taken: '🔕 {role} rolünü bıraktın; günlük duyuruda artık etiketlenmeyeceksin.',
      off: 'Bu sunucuda o düğme kapatılmış.',
      failed: 'O rolü veremiyor ya da alamıyorum. Bir yönetici nedenini `/daily-setup` ile görebilir.',
    },
    archive: {
      none: 'Gösterilecek önceki gün yok. Birinin açtığı günlük oyunlar {days, plural, one {# gün} other {# gün}} saklanır.',
      about: 'Tekrarlar, analizin ya da alıştırma için bir gün aç.',
      menu: 'Bir gün seç',
    },
    card: {
      won: '👑 {moves, plural, one {# hamlede} other {# hamlede}} kazandı, {side, select, under {hedeften {gap} hamle az} over {hedeften {gap} hamle fazla} other {tam hedefte}}',
    },
    buttons: {
      play: '{game, select, puzzle {Bulmacayı çöz} other {{game} oyna}}',
      playTodays: '{game, select, puzzle {Bugünün bulmacasını çöz} other {Bugünün {game} elini oyna}}',
      otherGame: '{game, select, puzzle {Günlük bulmaca} other {Günlük {game}}}',
      continue: 'Devam et',
      open: 'Aç',
      practice: 'Alıştırma',
      archive: 'Önceki günler',
      notify: 'Bana haber ver',
    },
  },

  dailyPuzzle: {
    name: 'Bulmaca',
    try: 'Deneme {at}/{tries}. İpucu ve geri alma yok. Bitiş: {when}.',
    solved: '🧩 **Çözdün!** Deneme {at}/{tries}.',
    unsolved: 'Bu sefer **çözemedin**.',
    solutionOpens: 'Çözüm {when} açılır.',
    notAllowed:
      'Günlük bulmacada {tries, plural, one {# deneme} other {# deneme}} hakkın var; kart çekme, ipucu ve geri alma yok.',
    result: { solved: 'çözüldü ({at}. deneme)', unsolved: 'çözülmedi' },
    totals:
      '{solved, plural, =0 {çözüm yok} other {# çözüm, {tries, plural, one {# deneme} other {# deneme}}}}',
    dayRanking: 'En az denemede çözen öne geçer. Eşit sonuçlar aynı sırayı paylaşır.',
    periodRanking: 'Önce en çok çözüm, sonra bu çözümlerde en az deneme.',
    stats: '**Günlük bulmacalar:** {played} oyun · {solved} çözüm',
  },

  race: {
    command: 'Yarış aç: gizli bir el, herkese tek hak',
    options: {
      minutes: 'Süresi: 5 ile 1.440 dakika arası. Seçmezsen 30',
      starts: 'Şimdi ya da bir hafta içinde: 20:00, cuma 20:00, 2 saat sonra',
    },
    heading: '## 🏁 {game} yarışı',
    title: '**{game} yarışı**',
    phases: {
      waiting:
        'Yarış {when} başlıyor ({time}) ve {minutes, plural, one {# dakika} other {# dakika}} sürecek.',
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
  },

  standings: {
    command: 'Bu sunucunun günlük oyun sıralamasını gör',
    options: { period: 'Hangi günler sayılsın', private: 'Yalnızca sen gör' },
    periods: {
      today: 'Bugün',
      yesterday: 'Dün',
      week: 'Bu hafta',
      'last-week': 'Geçen hafta',
      month: 'Bu ay',
      'last-month': 'Geçen ay',
      all: 'Tüm zamanlar',
    },
    heading: '## {game, select, puzzle {Günlük bulmaca} other {Günlük {game}}} · {period}',
    periodAndDate: '{period}, {date}',
    totals:
      '{home, plural, one {# kart} other {# kart}} yuvada{wins, plural, =0 {} one { · # galibiyet, {moves, plural, one {# hamle} other {# hamle}}} other { · # galibiyet, {moves, plural, one {# hamle} other {# hamle}}}}',
    nobodyPlayed: 'Kimse oynamadı.',
    nobodyYet: 'Henüz kimse oynamadı. Başlamak için `/daily` yaz.',
    ownPlace: '{player}, {entrants, number} kişi arasında {place}. sırada.',
    noResult: '{player} için burada sonuç yok.',
    dayRanking:
      'Önce yuvada en çok kart; kazananlar arasında en az hamle. Eşit sonuçlar aynı sırayı paylaşır.',
    periodRanking:
      'Önce toplamda yuvada en çok kart, sonra en çok galibiyet, sonra bu galibiyetlerde en az hamle.',
    provisional: 'Sıralama değişebilir: son oyunlar {when} bitiyor.',
    page: 'Sayfa {page}/{pages}.',
    periodMenu: 'Dönem',
    buttons: { standings: 'Sıralama', previous: 'Önceki', next: 'Sonraki', strikes: 'Sonuç sil' },
    strikes: {
      heading: '## Sonuç sil: {game, select, puzzle {bulmaca} other {{game}}}, {date}',
      none: 'Bu tarihte sonuç yok.',
      asks: '{player} adlı oyuncunun {date} tarihli {game, select, puzzle {bulmaca} other {{game}}} sonucu silinsin mi? Sonuç bütün sıralamalardan ve istatistiklerinden çıkar, oyuncuya yeni hak verilmez. Bu işlem geri alınamaz.',
      gone: 'Bu sonuç zaten silinmiş ya da silinemeyecek kadar eski.',
      struck: '{player} adlı oyuncunun sonucu silindi.',
      strike: 'Sil',
      yes: 'Evet, sil',
      no: 'Hayır',
      dayBefore: 'Önceki gün',
      dayAfter: 'Sonraki gün',
    },
  },

  setup: {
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
      shared:
        '“Bana haber ver” düğmesiyle herkes {role} rolünü alabilir; şampiyonlara başka bir rol gerekli.',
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
      '{typed} diye bir saat dilimi bilmiyorum, hiçbir şey değişmedi. En yakın büyük şehri ya da ülkeni dene.',
    zoneMenu: 'Bunu mu demek istedin?',
    unknownChannel: 'Bu sunucuda öyle bir metin kanalı bulamadım, hiçbir şey değişmedi.',
  },

  settings: {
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
      offer:
        '**Daha az basmak ister misin?** Hızlı toplama yalnızca risksiz olanları değil, gidebilen her kartı yuvaya gönderir. Bu, ara sıra oyunu kaybettirebilir. Geri aldığın kart yerinde kalır.\n-# Bir daha sormayacağım: `/settings` içinde bulabilirsin.',
      accept: 'Hızlı toplamayı aç',
      accepted: 'Hızlı toplama bir sonraki basışından itibaren açık. `/settings eager` ile kapatabilirsin.',
    },
    shortcuts: {
      option: 'Tek basışta birkaç hamle yapan kısayolları göster',
      state:
        '**Kısayollar: {value, select, true {açık} other {kapalı}}.** Topla düğmesi ve menüdeki kısayollar tek basışta birkaç hamle yapar.',
      buttons: { true: 'Göster', false: 'Gizle' },
    },
    private: {
      option: 'Yeni masaları yalnızca sen gör',
      state:
        '**Yeni masalar: {value, select, true {gizli} other {herkese açık}}.** Gizli masayı yalnızca sen görürsün.',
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
  },

  stats: {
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
    recent: 'Son günlük oyunlar: {results}.',
    noneRecent: 'Son günlük oyunlar: yok.',
  },

  privacy: {
    command: 'Hakkında saklananları gör, dışa aktar ya da sil',
    policy: `## Patience neleri saklar?
Her şey Discord kullanıcı kimliğinle saklanır. Mesajlar saklanmaz.
- **Oyunlar:** el ve hamlelerin, son basışından sonra {idleGame} gün, oyun bittiyse {finishedGame} gün. Analizler en çok {review} gün. Herkese açık son masanın yeri.
- **Ayarların, istatistiklerin, son bulmacan ve oynadığın ellerin numaraları:** sen silene kadar.
- **Günlük oyunlar ve bulmacalar:** hamlelerin {daily} gün. Sonuçların, sıralamaların, unvanların, sana verdiğim şampiyon rolü ve o sunucudaki görünen adın, sen silene kadar ya da ben o sunucudan ayrıldıktan {removedServer} gün sonrasına kadar.
- **Yarışlar:** açtığın ya da katıldığın yarışlar; hamlelerin, sonucun ve görünen adınla birlikte en çok {daily} gün.
- **Meydan okumalar:** taraflardan biri silene kadar kimin kime meydan okuduğu; bir de rakibinin oyununda, sonucunun bir kopyası.

\`/stats\` bilgilerini herkes, bir sunucunun sıralamasını ise o sunucunun üyeleri görebilir. Üyeler, günlük oyunun son saati dolunca kazananın, yarış bitince de her yarışçının oyununu izleyebilir. Bir meydan okumada iki oyun da bitince iki oyuncu da ikisini izleyebilir.
-# Silersen bunların hepsi gider.`,
    marker:
      'Bugün bir günlük oyuna başladıysan, kimse ikinci bir hak kazanmasın diye o günün son saati dolana kadar tek bir kayıt (kullanıcı kimliğin, sunucu, oyun ve tarih) kalır. Süren bir yarış da bitene kadar böyle bir kayıt tutar.',
    asks: '**Bütün verilerin silinsin mi?** Oyunların, ayarların, istatistiklerin ve her sunucunun sıralamasındaki adın, unvanların ve derecelerin kalıcı olarak silinir.',
    deleted: '**Verilerin silindi.** Daha önce gönderilmiş mesajlar Discord’da kalır.',
    exported: 'Hakkında sakladıklarımın hepsi bu.',
    tooLarge:
      'Verilerin, sıkıştırılmış hâliyle bile Discord’un göndermeme izin verdiğinden büyük. Botu çalıştıran kişiden iste.',
    withheld: 'El hâlâ açık olduğu için {time} tarihine kadar gizli.',
    buttons: {
      export: 'Verilerimi dışa aktar',
      ask: 'Verilerimi sil',
      erase: 'Evet, hepsini sil',
      show: 'Hayır, kalsın',
    },
  },
};
