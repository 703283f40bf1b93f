import { chosenDaily, dailyOption } from '../src/discord/features/daily/panel.ts';
import { showLeaderboard } from '../src/discord/features/standings/leaderboard.ts';
import {
  choiceOption,
  chosen,
  chosenFlag,
  commandAnywhere,
  commandThatNeeds,
} from '../src/discord/kit/command.ts';
import { PERIODS } from '../src/play/index.ts';

export const leaderboard = commandThatNeeds('server', {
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
      chosen(options, 'period', PERIODS),
      chosenFlag(options, 'private') ?? false,
    ),
});
