import type { Translation } from '../compile.ts';

export const en = {
  game: 'Which game',
  notAChoice: '`{option}` must be one of {values}.',
  notANumber: '`{option}` must be a whole number from {min, number} to {max, number}.',
  notAFlag: '`{option}` must be true or false.',
  notPicked: 'Pick `{option}` from the list that Discord offers.',
} as const;

export const es: Translation<typeof en> = {
  game: 'Qué juego',
  notAChoice: '`{option}` debe ser uno de estos valores: {values}.',
  notANumber: '`{option}` debe ser un número entero entre {min, number} y {max, number}.',
  notAFlag: '`{option}` debe ser verdadero o falso.',
  notPicked: 'Elige `{option}` en la lista que ofrece Discord.',
};

export const pt: Translation<typeof en> = {
  game: 'Qual jogo',
  notAChoice: '`{option}` deve ser um destes valores: {values}.',
  notANumber: '`{option}` deve ser um número inteiro de {min, number} a {max, number}.',
  notAFlag: '`{option}` deve ser verdadeiro ou falso.',
  notPicked: 'Escolha `{option}` na lista que o Discord oferece.',
};

export const fr: Translation<typeof en> = {
  game: 'Quel jeu',
  notAChoice: '`{option}` doit valoir {values}.',
  notANumber: '`{option}` doit être un nombre entier de {min, number} à {max, number}.',
  notAFlag: '`{option}` doit valoir vrai ou faux.',
  notPicked: 'Choisis `{option}` dans la liste proposée par Discord.',
};

export const de: Translation<typeof en> = {
  game: 'Welches Spiel',
  notAChoice: '`{option}` muss {values} sein.',
  notANumber: '`{option}` muss eine ganze Zahl von {min, number} bis {max, number} sein.',
  notAFlag: '`{option}` muss True oder False sein.',
  notPicked: 'Wähle `{option}` aus der Liste, die Discord anbietet.',
};

export const ru: Translation<typeof en> = {
  game: 'Какая игра',
  notAChoice: 'Для `{option}` подходит только {values}.',
  notANumber: 'Для `{option}` нужно целое число от {min, number} до {max, number}.',
  notAFlag: 'Для `{option}` нужно True или False.',
  notPicked: 'Выбери `{option}` из списка, который предлагает Discord.',
};

export const pl: Translation<typeof en> = {
  game: 'Która gra',
  notAChoice: 'Opcja `{option}` przyjmuje tylko {values}.',
  notANumber: 'Opcja `{option}` musi być liczbą całkowitą od {min, number} do {max, number}.',
  notAFlag: 'Opcja `{option}` przyjmuje tylko True lub False.',
  notPicked: 'Wybierz `{option}` z listy, którą podpowiada Discord.',
};

export const tr: Translation<typeof en> = {
  game: 'Hangi oyun',
  notAChoice: '`{option}` şunlardan biri olmalı: {values}.',
  notANumber: '`{option}`, {min, number} ile {max, number} arasında bir tam sayı olmalı.',
  notAFlag: '`{option}` için True ya da False seçmelisin.',
  notPicked: '`{option}` değerini Discord’un sunduğu listeden seç.',
};
