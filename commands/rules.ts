import { chosenGame, type Command, commandAnywhere, gameOption } from '../src/discord/command.ts';
import { showRules } from '../src/discord/rules/guide.ts';

export const rules: Command = {
  name: 'rules',
  define: (words) => commandAnywhere(words.rules.command).addStringOption(gameOption(words)),
  run: (visit, options) => showRules(visit, chosenGame(options)),
};
