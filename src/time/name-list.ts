import { plain } from './plain.ts';
import { type Listed, ZONES } from './zone-list.ts';

export interface Name {
  readonly text: string;
  readonly zone: Listed;
  /** Roughly, how many people would mean this zone by it. */
  readonly weight: number;
  /** False for what can only point the way: an abbreviation, a code, or a place that has other zones too. */
  readonly canSettle: boolean;
}

const NUMBERS = new Map(ZONES.map((zone, at) => [zone, at]));
const LINES_A_PAGE = 200;

/** The names with one initial. Lines are joined as they come, so that the pieces die young. */
interface Section {
  readonly pages: string[];
  readonly loose: Set<string>;
}

function bind({ pages, loose }: Section): string[] {
  if (loose.size > 0) pages.push([...loose].join(''));
  loose.clear();
  return pages;
}

function namesOn(pages: string[], pattern: string): Name[] {
  const line = new RegExp(`\n(${pattern})\t(\\d+)\t(\\d+)\t(\\d)`, 'g');
  const names: Name[] = [];
  for (const page of pages) {
    for (let found = line.exec(page); found; found = line.exec(page)) {
      const [, text = '', zone, weight, canSettle] = found;
      names.push({
        text,
        zone: ZONES[Number(zone)] as Listed,
        weight: Number(weight),
        canSettle: canSettle === '1',
      });
    }
  }
  return names;
}

/**
 * Names as lines of text, which take far less memory than objects and are searched natively.
 * What is looked for must be `plain`, since it goes into a regular expression.
 */
export class NameList {
  readonly #sections = new Map<string, Section>();

  add({ text, zone, weight, canSettle }: Name): void {
    const line = `\n${plain(text)}\t${NUMBERS.get(zone)}\t${Math.round(weight)}\t${Number(canSettle)}`;
    const section = this.#sections.get(line.charAt(1)) ?? { pages: [], loose: new Set() };
    this.#sections.set(line.charAt(1), section);
    if (section.loose.add(line).size === LINES_A_PAGE) bind(section);
  }

  named(text: string): Name[] {
    return namesOn(this.#pagesFor(text), text);
  }

  startingWith(text: string): Name[] {
    return namesOn(this.#pagesFor(text), `${text}[^\t]*`);
  }

  withLaterWord(text: string): Name[] {
    const pages = this.#allPages().filter((page) => page.includes(` ${text}`));
    return namesOn(pages, `[^\t]* ${text}(?: [^\t]*)?`);
  }

  /** Those of about the text's length, with at most so many letters that it lacks. */
  resembling(text: string, slips: number): Name[] {
    const length = `(?=[^\t]{${text.length - slips},${text.length + slips}}\t)`;
    return namesOn(this.#allPages(), `${length}[${text}]*(?:[^\t${text}][${text}]*){0,${slips}}`);
  }

  #pagesFor(text: string): string[] {
    const section = this.#sections.get(text.charAt(0));
    return section ? bind(section) : [];
  }

  #allPages(): string[] {
    return [...this.#sections.values()].flatMap(bind);
  }
}
