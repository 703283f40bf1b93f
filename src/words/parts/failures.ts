import type { Translation } from '../compile.ts';

export const en = {
  'store-down':
    'I can’t reach my storage just now, so that may not have been saved. Try again in a moment: the next press shows the game as it really is.',
  unreadable:
    'I can’t read what is stored for that, so I have left it untouched. Whoever runs this bot can see why in its log.',
  bug: 'Something went wrong on my side. Your game is safe: press again, or run its command to bring it back.',
  unknownCommand: 'That command is no longer one of mine.',
  tooFast: 'That’s faster than I can deal! Your game is saved, and you can go on {when}.',
  crowded:
    'I have more presses waiting than I can answer, so that one changed nothing. Please try again in a minute.',
  messageGone: 'That message has been deleted, but nothing is lost: its command brings it back.',
  ready: 'Ready.',
} as const;

export const es: Translation<typeof en> = {
  'store-down':
    'Ahora mismo no puedo acceder a mis datos, así que quizá eso no se guardó. Reinténtalo en un momento: el próximo toque mostrará la partida tal como está.',
  unreadable:
    'No puedo leer esos datos guardados, así que no los toqué. Quien administra este bot puede ver el motivo en su registro.',
  bug: 'Algo falló por mi parte. Tu partida está a salvo: pulsa otra vez, o recupérala con su comando.',
  unknownCommand: 'Ya no tengo ese comando.',
  tooFast: '¡No me da tiempo a repartir! Tu partida está guardada, y podrás seguir {when}.',
  crowded:
    'Tengo más toques en espera de los que puedo atender, así que ese no cambió nada. Reinténtalo en un minuto.',
  messageGone: 'Ese mensaje se borró, pero no se perdió nada: recupéralo con su comando.',
  ready: 'Listo.',
};

export const pt: Translation<typeof en> = {
  'store-down':
    'Não consigo acessar meus dados agora, então talvez isso não tenha sido salvo. Tente de novo daqui a pouco: o próximo toque mostra a partida como ela está.',
  unreadable:
    'Não consigo ler esses dados salvos, então não mexi neles. Quem administra este bot pode ver o motivo no log.',
  bug: 'Algo deu errado do meu lado. Sua partida está a salvo: toque de novo, ou use o comando dela para recuperá-la.',
  unknownCommand: 'Não tenho mais esse comando.',
  tooFast: 'Assim eu não dou conta de dar as cartas! Sua partida está salva, e você pode continuar {when}.',
  crowded:
    'Tenho mais toques na fila do que consigo atender, então esse não mudou nada. Tente de novo em um minuto.',
  messageGone: 'Essa mensagem foi excluída, mas nada se perdeu: use o comando dela para recuperá-la.',
  ready: 'Pronto.',
};

export const fr: Translation<typeof en> = {
  'store-down':
    'Mon stockage ne répond pas\u00A0: cette action n’a peut-être pas été enregistrée. Réessaie dans un instant, le prochain appui montrera la partie telle qu’elle est.',
  unreadable:
    'Je n’arrive pas à lire ces données, alors je n’y ai pas touché. La personne qui gère ce bot en verra la raison dans son journal.',
  bug: 'Un problème est survenu de mon côté. Ta partie est intacte\u00A0: appuie de nouveau, ou relance sa commande pour la retrouver.',
  unknownCommand: 'Cette commande n’existe plus.',
  tooFast:
    'Tu joues plus vite que je ne distribue\u00A0! Ta partie est enregistrée, tu pourras reprendre {when}.',
  crowded: 'J’ai trop d’appuis en attente, donc celui-ci n’a rien changé. Réessaie dans une minute.',
  messageGone: 'Ce message a été supprimé, mais rien n’est perdu\u00A0: sa commande le fait revenir.',
  ready: 'C’est prêt.',
};

export const de: Translation<typeof en> = {
  'store-down':
    'Ich erreiche meinen Speicher gerade nicht, vielleicht wurde das also nicht gespeichert. Versuch es gleich noch mal: Der nächste Klick zeigt den echten Stand der Partie.',
  unreadable:
    'Ich kann nicht lesen, was dazu gespeichert ist, und habe es nicht angerührt. Wer diesen Bot betreibt, findet den Grund im Log.',
  bug: 'Bei mir ist etwas schiefgegangen. Deine Partie ist sicher: Drück noch mal oder hol sie mit ihrem Befehl zurück.',
  unknownCommand: 'Diesen Befehl gibt es bei mir nicht mehr.',
  tooFast: 'So schnell komme ich nicht mit! Deine Partie ist gespeichert, weiter geht es {when}.',
  crowded:
    'Bei mir warten mehr Klicks, als ich beantworten kann, deshalb hat dieser nichts geändert. Versuch es bitte in einer Minute noch mal.',
  messageGone:
    'Diese Nachricht wurde gelöscht, aber nichts ist verloren: Mit demselben Befehl holst du sie zurück.',
  ready: 'Fertig.',
};

export const ru: Translation<typeof en> = {
  'store-down':
    'Нет связи с хранилищем, так что это могло не сохраниться. Попробуй чуть позже: следующее нажатие покажет партию как есть.',
  unreadable:
    'Не могу прочитать сохранённые данные, поэтому не трогаю их. Владелец бота найдёт причину в журнале.',
  bug: 'У меня что-то пошло не так. Партия цела: нажми ещё раз или вызови её командой.',
  unknownCommand: 'Такой команды у меня больше нет.',
  tooFast: 'Не успеваю сдавать! Партия сохранена, продолжить можно {when}.',
  crowded:
    'Нажатий сейчас больше, чем я успеваю обработать, поэтому твоё не сработало. Попробуй через минуту.',
  messageGone: 'Сообщение удалено, но ничего не пропало: его вернёт та же команда.',
  ready: 'Готово.',
};

export const pl: Translation<typeof en> = {
  'store-down':
    'Nie mam teraz dostępu do zapisów, więc to mogło się nie zapisać. Spróbuj za chwilę: następne kliknięcie pokaże prawdziwy stan gry.',
  unreadable:
    'Nie mogę odczytać zapisanych danych, więc ich nie ruszam. Właściciel bota znajdzie przyczynę w logu.',
  bug: 'Coś poszło u mnie nie tak. Twoja gra jest bezpieczna: kliknij jeszcze raz albo przywołaj ją komendą.',
  unknownCommand: 'Nie mam już takiej komendy.',
  tooFast: 'Nie nadążam z rozdawaniem! Gra jest zapisana, możesz grać dalej {when}.',
  crowded: 'Czeka więcej kliknięć, niż mogę obsłużyć, więc to nic nie zmieniło. Spróbuj za minutę.',
  messageGone: 'Ta wiadomość została usunięta, ale nic nie przepadło: przywróci ją ta sama komenda.',
  ready: 'Gotowe.',
};

export const tr: Translation<typeof en> = {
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
};
