import { choiceOption, chosen, chosenFlag, type Command, commandAnywhere } from '../src/discord/command.ts';
import { chosenDaily, dailyOption } from '../src/discord/daily/option.ts';
import { showLeaderboard } from '../src/discord/standings/leaderboard.ts';
import { PERIODS } from '../src/play/index.ts';

export const leaderboard: Command = {
  name: 'leaderboard',
  define: (words) =>
    commandAnywhere(words.standings.command)
      .addStringOption(dailyOption(words))
      .addStringOption(choiceOption('period', words.standings.options.period, words.standings.periods))
      .addBooleanOption((option) =>
        option.setName('private').setDescription(words.standings.options.private),
      ),
  run: (visit, options) =>
    showLeaderboard(
      visit,
      chosenDaily(options),
      chosen(options, 'period', PERIODS) ?? 'today',
      chosenFlag(options, 'private') ?? false,
    ),
};
