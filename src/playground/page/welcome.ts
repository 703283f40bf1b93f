import { byId, element } from './dom.ts';
import { refill } from './focus.ts';
import { commandMention } from './markup.ts';
import { recall, remember } from './memory.ts';
import type { View } from './protocol.ts';

let run = { id: '', isRestart: false };
let shown = '';

/** The lines above the first message. Their command links run the command. */
export function showWelcome({ runId, suggested, messages }: View, runCommand: (name: string) => void): void {
  if (runId !== run.id) run = { id: runId, isRestart: (recall('played-in') ?? runId) !== runId };
  if (messages.length > 0) remember('played-in', runId);
  const wanted = JSON.stringify([run, suggested]);
  if (wanted === shown) return;
  shown = wanted;

  const tries = suggested.flatMap((name, index) => [
    index === 0 ? '' : index === suggested.length - 1 ? ' or ' : ', ',
    commandMention(name, runCommand),
  ]);
  const greeting = run.isRestart ? 'The playground has restarted, which clears its messages.' : 'Welcome!';
  refill(
    byId('welcome'),
    tries.length === 0
      ? [element('p', {}, 'Waiting for the bot to register its commands…')]
      : [
          element('p', {}, `${greeting} Try `, ...tries, '. Type / for every command.'),
          element(
            run.isRestart ? 'p' : 'small',
            {},
            'Your games are saved: run a game’s command again to bring it back.',
          ),
        ],
  );
}
