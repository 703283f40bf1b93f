import { chosenGame, type Command, commandAnywhere, gameOption } from '../src/discord/command.ts';
import { showRules } from '../src/discord/features/rules.ts';

export const rules: Command = {
  data: commandAnywhere('rules', 'Learn to play in a minute').addStringOption(gameOption),
  run: (visit, options) => showRules(visit, chosenGame(options)),
};
