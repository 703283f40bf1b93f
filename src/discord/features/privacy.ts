import { gzipSync } from 'node:zlib';
import { ComponentType } from 'discord.js';
import { KEPT_DAYS } from '../../play/index.ts';
import { type Answer, inPlace, type Message, privately, words } from '../answer.ts';
import { type Button, button, type Colour, row } from '../components.ts';
import type { ControlOf } from '../controls.ts';
import type { Visit } from '../visit.ts';

type Step = ControlOf<'privacy'>['step'];

/** Under Discord's 10 MiB. */
const LARGEST_FILE = 9_000_000;

const MARKER =
  'If you have begun a daily today, one marker stays (your user id, the server, game and date) until that day’s last hour is over, so that nobody gets a second attempt.';

const POLICY = `## What Patience stores
Everything is kept under your Discord user id. No names and no messages.
- **Games:** the deal and your moves, for ${KEPT_DAYS.idleGame} days after the last press, or ${KEPT_DAYS.finishedGame} days once finished.
- **Settings, statistics and the deal numbers you have played:** until you delete them.
- **Dailies:** your moves for ${KEPT_DAYS.daily} days. Results and standings until you delete them, or ${KEPT_DAYS.removedServer} days after I leave that server.
- **Challenges:** who challenged whom, until either deletes it, and a copy of your result in their game.

Anyone can see your \`/stats\`, and a server’s members see its standings.
-# Deleting removes all of it. ${MARKER}`;

const step = (label: string, next: Step, colour?: Colour): Button =>
  button(label, { type: 'privacy', step: next }, colour);

const policy = (): Message =>
  words(POLICY, row(step('Export my data', 'export', 'blue'), step('Delete my data', 'ask', 'red')));

export const showPrivacy = (): Answer => privately(policy());

async function exported({ play, player }: Visit): Promise<Message> {
  const json = Buffer.from(JSON.stringify(await play.players.exportData(player), null, 2));
  const file =
    json.length > LARGEST_FILE
      ? { name: 'patience-data.json.gz', attachment: gzipSync(json) }
      : { name: 'patience-data.json', attachment: json };
  const download = { type: ComponentType.File, file: { url: `attachment://${file.name}` } } as const;
  return { ...words('This is all that I store about you.', download), files: [file] };
}

export async function privacyStep(visit: Visit, next: Step): Promise<Answer> {
  switch (next) {
    case 'show':
      return inPlace(policy());
    case 'export':
      return privately(await exported(visit));
    case 'ask':
      return inPlace(
        words(
          `**Delete all your data?** Your games, settings, statistics and places in every server’s standings go for good. ${MARKER}`,
          row(step('Yes, delete it all', 'erase', 'red'), step('No, keep it', 'show', 'blue')),
        ),
      );
    case 'erase':
      await visit.play.players.eraseData(visit.player);
      return inPlace(words(`**Your data is deleted.** Messages already posted stay in Discord. ${MARKER}`));
  }
}
