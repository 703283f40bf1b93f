import { chosenDaily, dailyOption, openDaily } from '../src/discord/features/daily/panel.ts';
import { commandAnywhere, commandThatNeeds } from '../src/discord/kit/command.ts';

export const daily = commandThatNeeds('server', {
  name: 'daily',
  define: (words) => commandAnywhere(words.daily.command).addStringOption(dailyOption(words)),
  run: (visit, options) => openDaily(visit, chosenDaily(options)),
});
