import { choiceOption, chosen, chosenFlag, type Command, commandAnywhere } from '../src/discord/command.ts';
import { DECK_NAMES, showSettings } from '../src/discord/features/settings.ts';

const BOARD_NAMES = { picture: 'Picture', text: 'Text, for screen readers' };

export const settings: Command = {
  data: commandAnywhere('settings', 'Choose how your games look and play')
    .addBooleanOption((option) =>
      option.setName('autoplay').setDescription('Send cards home when that is safe'),
    )
    .addStringOption(choiceOption('deck', 'The colours of the suits', DECK_NAMES))
    .addStringOption(choiceOption('board', 'Show the table as a picture or in words', BOARD_NAMES))
    .addBooleanOption((option) => option.setName('private').setDescription('Show new boards only to you')),
  run: (visit, options) =>
    showSettings(visit, {
      autoplay: chosenFlag(options, 'autoplay'),
      deck: chosen(options, 'deck', DECK_NAMES),
      board: chosen(options, 'board', BOARD_NAMES),
      private: chosenFlag(options, 'private'),
    }),
};
