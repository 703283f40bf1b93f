// What surrounds the messages: channels, players, the toolbar and the welcome.
import { act } from './connection.ts';
import { button, byId, element, refill } from './dom.ts';
import { commandMention, type Mentions } from './markdown-inline.ts';
import { showNotice } from './notice.ts';

type Move = (seat: { user?: string; channel?: string }) => void;

/** The newest message seen in each channel, by player and channel. */
const lastRead = new Map<string, string | undefined>();
let shown = '';

export function showFrame(mentions: Mentions, move: Move): void {
  const { serverName, userId, channelId, managerId, players, controls, suggested } = mentions.view;
  const channels = mentions.view.channels.map(({ id, name, latestId }) => {
    const key = `${userId} ${id}`;
    if (id === channelId) lastRead.set(key, latestId);
    return { id, name, unread: latestId !== undefined && latestId !== lastRead.get(key) };
  });
  // Rebuilding a button between mouse-down and mouse-up would lose the click.
  const wanted = JSON.stringify([userId, channelId, channels, controls, suggested]);
  if (wanted === shown) return;
  shown = wanted;

  byId('server-name').textContent = serverName;
  byId('channel-name').textContent = `# ${channels.find(({ id }) => id === channelId)?.name ?? ''}`;
  refill(
    byId('channels'),
    channels.map(({ id, name, unread }) =>
      button(
        { 'aria-pressed': id === channelId, 'data-unread': unread },
        () => move({ channel: id }),
        `# ${name}`,
      ),
    ),
  );
  refill(
    byId('players'),
    players.map(({ id, name }) =>
      button(
        { 'aria-pressed': id === userId },
        () => move({ user: id }),
        name,
        id === managerId && element('small', {}, ' manager'),
      ),
    ),
  );
  refill(
    byId('controls'),
    controls.map((label) => button({ class: 'tool' }, () => void runControl(label), label)),
  );
  const tries = suggested.flatMap((name, index) => [
    index === 0 ? '' : index === suggested.length - 1 ? ' or ' : ', ',
    commandMention(name, mentions),
  ]);
  byId('welcome').replaceChildren(
    ...(tries.length > 0
      ? ['Welcome! Try ', ...tries, '. Type / for every command.']
      : ['Waiting for the bot to register its commands…']),
  );
}

async function runControl(label: string): Promise<void> {
  const { error, note = '' } = await act({ kind: 'control', label });
  showNotice(error ?? note, error ? 'error' : 'note');
}
