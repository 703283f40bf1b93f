import { REST } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { commands, definitions } from '../../commands/index.ts';
import { commandsAreCurrent } from '../../src/discord/transport/registration.ts';
import { wordsOf } from '../../src/playground/stand-in/message.ts';
import { LANGUAGES, localesOf, wordsFor } from '../../src/words/index.ts';
import { startWorld } from '../support/world.ts';
import { TOUR } from './tour.ts';
import { takeTour } from './tourists.ts';

// The stand-in refuses whatever is past one of Discord's limits, and a refusal fails a test.
describe.each(LANGUAGES)('in language %s,', (language) => {
  test('every screen of the tour is within Discord’s limits', { timeout: 300_000 }, async () => {
    const { screens } = await takeTour(language, TOUR);
    expect(new Set(screens.map(({ stop }) => stop))).toEqual(new Set(Object.keys(TOUR)));
    const said = screens.flatMap(({ message }) => [
      ...wordsOf(message),
      ...message.pictures.map(({ alt }) => alt),
    ]);
    expect(said).toContain(wordsFor(language).board.buttons.undo);
    expect(said.filter((text) => /NaN|undefined|\[object|[{}]/.test(text))).toEqual([]);
  });

  test('the commands are registered with their descriptions and choices, and only once', async () => {
    const { discord, ann, channel } = await startWorld();
    for (const locale of localesOf(language)) {
      ann.user.locale = locale;
      const offered = discord.commandsFor(ann.user, channel);
      for (const { name, define } of commands) {
        const { description, options = [] } = define(wordsFor(language)).setName(name).toJSON();
        expect(offered.find((each) => each.name === name)).toMatchObject({
          description,
          options: options.map((option) => ({
            name: option.name,
            description: option.description,
            ...('choices' in option &&
              option.choices && { choices: option.choices.map(({ name, value }) => ({ name, value })) }),
          })),
        });
      }
    }
    const rest = new REST({ api: discord.apiUrl }).setToken(discord.token);
    expect(await commandsAreCurrent(rest, { applicationId: discord.bot.id }, definitions)).toBe(true);
  });
});
