import { showRules } from '../src/discord/features/learn.ts';
import { chosenGame, type Command, commandAnywhere, gameOption } from '../src/discord/kit/command.ts';

export const rules: Command = {
  name: 'rules',
  define: (words) => commandAnywhere(words.rules.command).addStringOption(gameOption(words)),
  run: (visit, options) => showRules(visit, chosenGame(options)),
};
