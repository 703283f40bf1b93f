import anyAscii from 'any-ascii';

/* eslint-disable no-restricted-syntax -- what people type, not what they read */
/** Words that people put around a zone's name, in the languages that we know names in. */
const FILLERS = new Set(
  [
    'time zone timezone tz standard daylight summer saving savings the my in',
    'hora horario zona fuso estandar padrao verano verao de del do da',
    'heure fuseau horaire normale dete du',
    'zeit zeitzone normalzeit sommerzeit',
    'vremya vremeni po standartnoe letnee',
    'czas standardowy letni',
    'saat saati standart yaz',
  ].flatMap((words) => words.split(' ')),
);
/* eslint-enable no-restricted-syntax */

/** Lower-case ASCII words, so that no script, accent or punctuation tells two spellings apart. */
export const plain = (text: string): string =>
  text
    .replace(/\P{ASCII}+/gu, anyAscii)
    .toLowerCase()
    .replace(/['`.]/g, '')
    .replace(/[^a-z\d]+/g, ' ')
    .replace(/\bsaint\b/g, 'st')
    .trim();

/** "pacific standard time" is "pacific", and "heure de paris" is "paris". */
export const withoutFillers = (text: string): string =>
  text
    .split(' ')
    .filter((word) => !FILLERS.has(word))
    .join(' ') || text;
