// The command box deals in text. These turn an option into the words it offers, and words back into values.
import type { OptionValue, OptionValues } from '../stand-in/command-input.ts';
import type { ValueOption } from '../stand-in/command-schema.ts';
import type { Cast } from './cast.ts';

type Offer = readonly [label: string, value: OptionValue];

/** The values an option lets a person pick from, if it has a fixed list. */
export function offersFor(option: ValueOption, cast: Cast): Offer[] {
  if ('choices' in option && option.choices) return option.choices.map(({ name, value }) => [name, value]);
  const mentions = (list: Cast['roles'] | Cast['players']): Offer[] =>
    list.map((who) => [`@${who.name}`, who]);
  switch (option.type) {
    case 5:
      return [
        ['True', true],
        ['False', false],
      ];
    case 6:
      return mentions(cast.players);
    case 7:
      return cast.channels.map((channel) => [`#${channel.name}`, channel]);
    case 8:
      return mentions(cast.roles);
    case 9:
      return [...mentions(cast.players), ...mentions(cast.roles)];
    default:
      return [];
  }
}

/** Text that fits nothing stays text, for the stand-in to refuse with its reason. */
export function typedValues(
  options: readonly ValueOption[],
  texts: Readonly<Record<string, string>>,
  cast: Cast,
): OptionValues {
  const typed = Object.entries(texts).map(([name, text]): Offer => {
    const option = options.find((candidate) => candidate.name === name);
    return [name, option ? typedValue(option, text, cast) : text];
  });
  return Object.fromEntries(typed);
}

function typedValue(option: ValueOption, text: string, cast: Cast): OptionValue {
  const plain = (label: string): string => label.toLowerCase().replace(/^[@#]/, '');
  const offer = offersFor(option, cast).find(
    ([label, value]) => plain(label) === plain(text) || value === text,
  );
  if (offer) return offer[1];
  const numeric = (option.type === 4 || option.type === 10) && /^-?\d+(\.\d+)?$/.test(text);
  return numeric ? Number(text) : text;
}
