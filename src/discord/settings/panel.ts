import type { Settings } from '../../play/index.ts';
import { DECKS } from '../../render/index.ts';
import type { Words } from '../../words/index.ts';
import { type Answer, inPlace, type Message, privately } from '../answer.ts';
import { button, row, text } from '../components.ts';
import type { ControlOf } from '../controls.ts';
import { lines, smallPrint } from '../markup.ts';
import type { Visit } from '../visit.ts';

type Preference = ControlOf<'prefer'>['preference'];

/** Each setting's values, in the order of the panel. */
export const CHOICES: { readonly [Name in Preference['name']]: readonly Settings[Name][] } = {
  autoplay: [true, false],
  eager: [true, false],
  shortcuts: [true, false],
  private: [false, true],
  deck: DECKS,
  board: ['picture', 'text'],
};

function settingsPanel({ settings: told }: Words, settings: Settings): Message {
  const rows = (Object.keys(CHOICES) as Preference['name'][]).flatMap((name, at) => {
    const labels: Partial<Record<string, string>> = told[name].buttons;
    const choices = CHOICES[name].map((value) =>
      button(
        labels[String(value)] ?? '',
        { type: 'prefer', preference: { name, value } as Preference },
        settings[name] === value ? 'green' : 'grey',
      ),
    );
    return [
      text(lines(at === 0 && told.heading, told[name].state({ value: String(settings[name]) }))),
      row(...choices),
    ];
  });
  return { components: [...rows, text(smallPrint(told.applies))] };
}

/** Applies whichever settings were given, and shows them all. */
export async function showSettings(
  { play, player, words }: Visit,
  given: Partial<Settings>,
): Promise<Answer> {
  const change = Object.entries<unknown>(given).filter(([, value]) => value !== undefined);
  const { players } = play;
  const settings =
    change.length > 0 ? players.changeSettings(player, Object.fromEntries(change)) : players.settings(player);
  return privately(settingsPanel(words, await settings));
}

export async function prefer({ play, player, words }: Visit, { name, value }: Preference): Promise<Answer> {
  return inPlace(settingsPanel(words, await play.players.changeSettings(player, { [name]: value })));
}
