import type { Settings } from '../../play/index.ts';
import { DECKS } from '../../render/index.ts';
import { type Answer, inPlace, type Message, privately, words } from '../answer.ts';
import { type Button, button, row, text } from '../components.ts';
import type { ControlOf } from '../controls.ts';
import type { Visit } from '../visit.ts';

type Preference = ControlOf<'prefer'>['preference'];

export const DECK_NAMES: Record<Settings['deck'], string> = {
  classic: 'Classic',
  'four-colour': 'Four-colour',
  'high-contrast': 'High-contrast',
};

function settingsPanel(settings: Settings): Message {
  const choice = (label: string, preference: Preference): Button =>
    button(
      label,
      { type: 'prefer', preference },
      settings[preference.name] === preference.value ? 'green' : 'grey',
    );
  return words(
    `## Your settings\n**Autoplay: ${settings.autoplay ? 'on' : 'off'}.** It sends a card home when that can’t cost the game, and finishes a won one.`,
    row(choice('On', { name: 'autoplay', value: true }), choice('Off', { name: 'autoplay', value: false })),
    text(`**New boards: ${settings.private ? 'private' : 'public'}.** Only you see a private board.`),
    row(
      choice('Public', { name: 'private', value: false }),
      choice('Private', { name: 'private', value: true }),
    ),
    text(`**Deck: ${settings.deck}.**`),
    row(...DECKS.map((value) => choice(DECK_NAMES[value], { name: 'deck', value }))),
    text(`**Board: ${settings.board}.** Text suits a screen reader.`),
    row(
      choice('Picture', { name: 'board', value: 'picture' }),
      choice('Text', { name: 'board', value: 'text' }),
    ),
    text('-# Changes apply from your next press, in every server.'),
  );
}

/** Applies whichever settings were given, and shows them all. */
export async function showSettings({ play, player }: Visit, given: Partial<Settings>): Promise<Answer> {
  const change = Object.entries<unknown>(given).filter(([, value]) => value !== undefined);
  const { players } = play;
  const settings =
    change.length > 0 ? players.changeSettings(player, Object.fromEntries(change)) : players.settings(player);
  return privately(settingsPanel(await settings));
}

export async function prefer({ play, player }: Visit, { name, value }: Preference): Promise<Answer> {
  return inPlace(settingsPanel(await play.players.changeSettings(player, { [name]: value })));
}
