// Reads what is typed in the command box, and works out what could come next.
import type { CommandView, OptionView } from './protocol.ts';

const OPTION_NAME = / ([-_'\p{L}\p{N}]+):(?!\/\/)/u;

export interface CommandLine {
  readonly command: CommandView;
  /** Text between the command's name and its first option. */
  readonly stray: string;
  /** Each option given, in the order typed, with its text untrimmed. */
  readonly given: readonly { readonly option: OptionView; readonly text: string }[];
}

export interface Suggestion {
  readonly label: string;
  readonly detail: string;
  /** The whole line after taking it. */
  readonly line: string;
}

export interface Suggestions {
  readonly title: string;
  readonly items: readonly Suggestion[];
  /** Whether Enter takes the first item instead of sending the line. */
  readonly incomplete: boolean;
  /** The option whose values the bot suggests. */
  readonly asksBot?: OptionView | undefined;
}

export function parseLine(line: string, commands: readonly CommandView[]): CommandLine | undefined {
  const command = commands.find(({ name }) => `${line.toLowerCase()} `.startsWith(`/${name} `));
  if (!command) return undefined;
  const [stray = '', ...rest] = line.slice(command.name.length + 1).split(OPTION_NAME);
  const given: { option: OptionView; text: string }[] = [];
  for (let index = 0; index < rest.length; index += 2) {
    const [name = '', text = ''] = rest.slice(index);
    const option = command.options.find((candidate) => candidate.name === name.toLowerCase());
    // An unknown name is passed on, so that the refusal can name it.
    given.push({ option: option ?? { name, description: '', offers: [], autocomplete: false }, text });
  }
  return { command, stray, given };
}

export function suggestionsFor(
  line: string,
  commands: readonly CommandView[],
  botOffers: readonly string[],
): Suggestions {
  const parsed = parseLine(line, commands);
  if (!parsed || !line.slice(parsed.command.name.length).includes(' '))
    return commandSuggestions(line, commands, !parsed);
  const last = parsed.given.at(-1);
  const typed = last?.text.trimStart() ?? parsed.stray;
  const word = /\S*$/.exec(typed)?.[0] ?? '';
  const unused = parsed.command.options.filter(
    (option) =>
      option.name.startsWith(word.toLowerCase()) && !parsed.given.some((given) => given.option === option),
  );
  const replacing = (end: string): string => line.slice(0, line.length - end.length);
  const offers = last?.option.offers.filter((offer) => contains(offer, typed)) ?? [];
  const valueIsOver = typed.includes(' ') && offers.length === 0 && (word === '' || unused.length > 0);
  if (!last || valueIsOver) {
    const items = unused.map(({ name, description }) => ({
      label: name,
      detail: description,
      line: `${replacing(word)}${name}:`,
    }));
    const title = `/${parsed.command.name}: press Enter to send${items.length > 0 ? ', or add an option' : ''}`;
    return { title, items, incomplete: word !== '' && !last };
  }
  const { option } = last;
  return {
    title: `${option.name}: ${option.description}`,
    items: (option.autocomplete ? botOffers : offers).map((label) => ({
      label,
      detail: '',
      line: `${replacing(last.text)}${label} `,
    })),
    incomplete: offers.length > 0 && !offers.some((offer) => offer.toLowerCase() === typed.toLowerCase()),
    asksBot: option.autocomplete ? option : undefined,
  };
}

function commandSuggestions(
  line: string,
  commands: readonly CommandView[],
  incomplete: boolean,
): Suggestions {
  const typed = line.replace(/^\//, '').toLowerCase();
  const items = commands
    .filter(({ name }) => name.includes(typed))
    .sort((a, b) => a.name.indexOf(typed) - b.name.indexOf(typed))
    .map(({ name, description }) => ({ label: `/${name}`, detail: description, line: `/${name} ` }));
  return { title: items.length > 0 ? 'Commands' : 'No command matches', items, incomplete };
}

function contains(text: string, part: string): boolean {
  return text.toLowerCase().includes(part.toLowerCase());
}
