import type { Guild } from 'discord.js';
import { LANGUAGES, wordsFor } from '../../../words/index.ts';
import { mayPostIn } from '../../kit/access.ts';
import { textMessage } from '../../kit/answer.ts';
import { row } from '../../kit/components.ts';
import { oneOf, snowflake } from '../../kit/fields.ts';
import type { Outbox } from '../../kit/job.ts';
import { gameCommands, lines, smallPrint } from '../../kit/markup.ts';
import { serverWords } from '../../kit/visit.ts';
import { postedMessage } from '../../outbox/posted-message.ts';
import { dailyButton } from '../daily/entries.ts';
import { turnPage } from './panel.ts';

/** Its key holds what only the server's shard knows. Once it has arrived it is left alone. */
export const hello = postedMessage(
  'hello',
  { server: snowflake, channel: snowflake, language: oneOf(LANGUAGES) },
  {
    priority: 'watched',
    async draw({ play }, { server, channel, language }, copies) {
      if (copies?.some(({ id }) => id)) return undefined;
      const words = wordsFor(language);
      const told = words.setup.hello;
      const [first = 'puzzle'] = (await play.servers.setupOrDefault(server)).dailies;
      return {
        postIn: channel,
        message: () =>
          textMessage(
            lines(
              told.heading,
              told.about,
              smallPrint(told.commands({ commands: words.or(gameCommands('daily')) })),
            ),
            row(dailyButton(words, first, told.play), turnPage.button(told.setUp, { isMore: false })),
          ),
      };
    },
  },
);

export async function sayHello(outbox: Outbox, guild: Guild): Promise<void> {
  const { id: server, systemChannelId: channel } = guild;
  if (channel === null || !mayPostIn({ guild }, channel) || (await hello.noted(outbox, server)).length > 0)
    return;
  const { language } = serverWords(await outbox.play.servers.setupOrDefault(server), guild.preferredLocale);
  await outbox.refresh(hello, { server, channel, language });
}
