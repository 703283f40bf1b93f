import { type Command, commandAnywhere } from '../src/discord/command.ts';
import { chosenDaily, dailyOption } from '../src/discord/daily/option.ts';
import { openDaily } from '../src/discord/daily/panel.ts';

export const daily: Command = {
  name: 'daily',
  define: (words) => commandAnywhere(words.daily.command).addStringOption(dailyOption(words)),
  run: (visit, options) => openDaily(visit, chosenDaily(options)),
};
