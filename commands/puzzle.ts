import { givePuzzle, giveRun } from '../src/discord/features/puzzle.ts';
import {
  BadOption,
  chosenFlag,
  chosenGame,
  chosenNumber,
  type Command,
  commandAnywhere,
  gameOption,
} from '../src/discord/kit/command.ts';
import { PUZZLE_LEVELS } from '../src/play/index.ts';

const HIGHEST = PUZZLE_LEVELS.length;

export const puzzle: Command = {
  name: 'puzzle',
  define: (words) =>
    commandAnywhere(words.puzzle.command)
      .addStringOption(gameOption(words))
      .addIntegerOption((option) =>
        option
          .setName('level')
          .setDescription(words.puzzle.options.level)
          .setMinValue(1)
          .setMaxValue(HIGHEST),
      )
      .addBooleanOption((option) => option.setName('run').setDescription(words.puzzle.options.run)),
  run(visit, options) {
    const typed = chosenNumber(options, 'level', 1, HIGHEST);
    const level = PUZZLE_LEVELS.find((each) => each === typed);
    const kind = chosenGame(options);
    if (!chosenFlag(options, 'run')) return givePuzzle(visit, { kind, level }, 'usual');
    if (level) throw new BadOption((words) => words.puzzle.run.noLevel);
    return giveRun(visit, kind, 'usual');
  },
};
