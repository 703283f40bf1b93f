import { NUDGES, type Settings } from '../../play/index.ts';
import { DECKS } from '../../render/index.ts';
import { LANGUAGES, nameOf, type Words, wordsFor } from '../../words/index.ts';
import { notOurs } from '../kit/access.ts';
import { type Answer, inPlace, type Message, privately, textMessage } from '../kit/answer.ts';
import { languageChoices } from '../kit/command.ts';
import { row, text } from '../kit/components.ts';
import { control } from '../kit/control.ts';
import type { Feature } from '../kit/feature.ts';
import { flag, oneOf, tagged } from '../kit/fields.ts';
import { lines, smallPrint } from '../kit/markup.ts';
import type { Visit } from '../kit/visit.ts';

const preference = tagged('name', '.', {
  autoplay: { value: flag },
  eager: { value: flag },
  shortcuts: { value: flag },
  nudges: { value: oneOf(NUDGES) },
  private: { value: flag },
  deck: { value: oneOf(DECKS) },
  board: { value: oneOf(['picture', 'text']) },
});

type Preference = NonNullable<ReturnType<typeof preference.read>>;

/** Each setting's values, in the order of the panel. */
export const CHOICES: { readonly [Name in Preference['name']]: readonly Settings[Name][] } = {
  autoplay: [true, false],
  eager: [true, false],
  shortcuts: [true, false],
  nudges: NUDGES,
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
  return [text(told.state({ language: nameOf(language) })), chooseLanguage.menu(told.option, {}, options)];
}

/** In the language that these settings choose, which may be new. */
function settingsPanel({ locale }: Visit, settings: Settings): Message {
  const words = wordsFor(settings.language, locale);
  const told = words.settings;
  const rows = (Object.keys(CHOICES) as Preference['name'][]).flatMap((name, at) => {
    const labels: Partial<Record<string, string>> = told[name].buttons;
    const choices = CHOICES[name].map((value) =>
      prefer.button(
        labels[String(value)] ?? '',
        { preference: { name, value } as Preference },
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

const prefer = control(
  'prefer',
  { preference },
  {
    run: async (visit, { preference: { name, value } }): Promise<Answer> =>
      inPlace(await changed(visit, { [name]: value })),
  },
);

const chooseLanguage = control(
  'language',
  {},
  {
    run: async (visit, _, language): Promise<Answer> =>
      ['auto', ...LANGUAGES].includes(language)
        ? inPlace(await changed(visit, { language }))
        : notOurs(visit.words),
  },
);

/** On the offers that earlier releases posted. */
const acceptEager = control(
  'eager',
  {},
  {
    async run({ play, player, words }) {
      await play.players.changeSettings(player, { eager: true });
      return inPlace(textMessage(words.settings.eager.accepted));
    },
  },
);

export const settingsFeature: Feature = {
  controls: [prefer, chooseLanguage, acceptEager],
};
