import { LONGEST_START, openRace, startSuggestions } from '../src/discord/features/race/opening.ts';
import {
  chosenFlag,
  chosenGame,
  chosenNumber,
  commandAnywhere,
  commandThatNeeds,
  gameOption,
} from '../src/discord/kit/command.ts';
import { RACE_MINUTES } from '../src/play/index.ts';

const { least, most } = RACE_MINUTES;

export const race = commandThatNeeds('server', {
  name: 'race',
  define: (words) =>
    commandAnywhere(words.race.command)
      .addStringOption(gameOption(words))
      .addIntegerOption((option) =>
        option
          .setName('minutes')
          .setDescription(words.race.options.minutes)
          .setMinValue(least)
          .setMaxValue(most),
      )
      .addStringOption((option) =>
        option
          .setName('starts')
          .setDescription(words.race.options.starts)
          .setMaxLength(LONGEST_START)
          .setAutocomplete(true),
      )
      .addBooleanOption((option) => option.setName('weekly').setDescription(words.race.options.weekly)),
  run: (visit, options) =>
    openRace(visit, {
      kind: chosenGame(options),
      minutes: chosenNumber(options, 'minutes', least, most),
      starts: options.get('starts')?.value?.toString(),
      isWeekly: chosenFlag(options, 'weekly'),
    }),
  suggest: (options, visit) => startSuggestions(visit, options.getFocused()),
});
