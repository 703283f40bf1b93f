/** What comes before a length of time, in each language that puts a word there. */
const AFTER = /^(?:\+|(?:in|after|en|dentro de|em|daqui a|dans|через|za) )/;

const inMinutes = (minutes: number): string => `in ${minutes} minutes`;

/** A number alone is a time of day or a count of minutes. */
function ofNumber(digits: string): string[] {
  const number = Number(digits);
  if (/^(?:[01]\d|2[0-3])[0-5]\d$/.test(digits)) return [`${digits.slice(0, 2)}:${digits.slice(2)}`];
  return [...(number > 0 && number < 24 ? [`${digits}:00`] : []), inMinutes(number)];
}

/** `2h` is a wait and `20h30` a time of day. Between them it could be either. */
function ofHours(hours: number, minutes: string): string[] {
  return [
    ...(hours >= 7 && hours < 24 ? [`${String(hours).padStart(2, '0')}:${minutes}`] : []),
    ...(hours <= 12 || hours >= 24 ? [inMinutes(hours * 60 + Number(minutes))] : []),
  ];
}

/** Typed text with its numbers as Chrono reads them, once for each thing that they could mean. */
export function spellingsOf(typed: string): string[] {
  const text = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s`"]+/g, ' ')
    .trim();
  const rest = text.replace(AFTER, '').trim();
  const isWait = rest !== text;
  if (/^\d+$/.test(rest)) return isWait ? [inMinutes(Number(rest))] : ofNumber(rest);
  const [, hours, minutes = '00'] = /^(\d+) ?h ?([0-5]\d)?$/.exec(rest) ?? [];
  if (hours !== undefined)
    return isWait ? [inMinutes(Number(hours) * 60 + Number(minutes))] : ofHours(Number(hours), minutes);
  if (isWait) return [text.replace(/(?<=\d),(?=\d)/, '.')];
  return [
    text
      .replace(
        /\b(\d{1,2})h([0-5]\d)?\b(?! ?\d+ ?m)/,
        (_, hour: string, minute = '00') => `${hour.padStart(2, '0')}:${minute as string}`,
      )
      .replace(
        /\b(\d{1,2})\.(\d{1,2})(?:\.(\d{4})|\.?)(?=,? .*\d)/,
        (_, day: string, month: string, year?: string) => [day, month, year].filter(Boolean).join('/'),
      )
      .replace(/\b(\d{1,2})\.([0-5]\d)(?![\d.])(?! ?h)/, '$1:$2'),
  ];
}
