import type { Settings } from '../../play/index.ts';
import { DECKS } from '../../render/index.ts';
import { LANGUAGES, nameOf, type Words, wordsFor } from '../../words/index.ts';
import { type Answer, inPlace, type Message, privately } from '../answer.ts';
import { languageChoices } from '../command.ts';
import { button, menu, row, text } from '../components.ts';
import type { ControlOf } from '../controls.ts';
import { lines, smallPrint } from '../markup.ts';
import { notOurs } from '../phrasing/denials.ts';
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

/** A case of an ICU message cannot hold a hyphen. */
const caseOf = (value: string | boolean): string => (value === 'four-colour' ? 'fourColour' : String(value));

function languageRows(
  { language, settings: { language: told } }: Words,
  settings: Settings,
): Message['components'] {
  const chosen = settings.language === language ? language : 'auto';
  const options = Object.entries(languageChoices(told.auto)).map(([value, label]) => ({
    value,
    label,
    default: value === chosen,
  }));
  return [text(told.state({ language: nameOf(language) })), menu(told.option, { type: 'language' }, options)];
}

/** In the language that these settings choose, which may be new. */
function settingsPanel({ locale }: Visit, settings: Settings): Message {
  const words = wordsFor(settings.language, locale);
  const told = words.settings;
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
      text(lines(at === 0 && told.heading, told[name].state({ value: caseOf(settings[name]) }))),
      row(...choices),
    ];
  });
  return { components: [...rows, ...languageRows(words, settings), text(smallPrint(told.applies))] };
}

async function changed(visit: Visit, change: Partial<Settings>): Promise<Message> {
  const settings = await visit.play.players.changeSettings(visit.player, change);
  visit.languages.note(visit.player, settings);
  return settingsPanel(visit, settings);
}

/** Applies whichever settings were given, and shows them all. */
export async function showSettings(visit: Visit, given: Partial<Settings>): Promise<Answer> {
  const change = Object.entries<unknown>(given).filter(([, value]) => value !== undefined);
  if (change.length > 0) return privately(await changed(visit, Object.fromEntries(change)));
  return privately(settingsPanel(visit, await visit.play.players.settings(visit.player)));
}

export async function prefer(visit: Visit, { name, value }: Preference): Promise<Answer> {
  return inPlace(await changed(visit, { [name]: value }));
}

export async function chooseLanguage(visit: Visit, language: string): Promise<Answer> {
  if (!['auto', ...LANGUAGES].includes(language)) return notOurs(visit.words);
  return inPlace(await changed(visit, { language }));
}
