import { CHOICES, showSettings } from '../src/discord/features/settings.ts';
import {
  choiceOption,
  chosen,
  chosenFlag,
  chosenLanguage,
  type Command,
  commandAnywhere,
  languageOption,
} from '../src/discord/kit/command.ts';

export const settings: Command = {
  name: 'settings',
  define: (words) =>
    commandAnywhere(words.settings.command)
      .addBooleanOption((option) => option.setName('autoplay').setDescription(words.settings.autoplay.option))
      .addStringOption(choiceOption('deck', words.settings.deck.option, words.settings.deck.choices))
      .addStringOption(choiceOption('board', words.settings.board.option, words.settings.board.choices))
      .addBooleanOption((option) => option.setName('private').setDescription(words.settings.private.option))
      .addBooleanOption((option) =>
        option.setName('shortcuts').setDescription(words.settings.shortcuts.option),
      )
      .addBooleanOption((option) => option.setName('eager').setDescription(words.settings.eager.option))
      .addStringOption(choiceOption('nudges', words.settings.nudges.option, words.settings.nudges.buttons))
      .addStringOption(languageOption(words.settings.language.option, words.settings.language.auto)),
  run: (visit, options) =>
    showSettings(visit, {
      autoplay: chosenFlag(options, 'autoplay'),
      eager: chosenFlag(options, 'eager'),
      shortcuts: chosenFlag(options, 'shortcuts'),
      nudges: chosen(options, 'nudges', CHOICES.nudges),
      deck: chosen(options, 'deck', CHOICES.deck),
      board: chosen(options, 'board', CHOICES.board),
      private: chosenFlag(options, 'private'),
      language: chosenLanguage(options),
    }),
};
