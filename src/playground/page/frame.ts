// What surrounds the messages: channels, players, languages and the clock's controls.
import { act, moveTo } from './connection.ts';
import { button, byId, element } from './dom.ts';
import { refill } from './focus.ts';
import { showNotice } from './notice.ts';
import type { Action, Named, View } from './protocol.ts';

/** The newest message seen in each channel, by player and channel. */
const lastRead = new Map<string, string | undefined>();
const shown = new Map<string, string>();

export function setUpFrame(): void {
  const onPick = (id: string, use: (value: string) => unknown): void =>
    byId(id).addEventListener('change', () => use((byId(id) as HTMLSelectElement).value));
  onPick('players', (user) => moveTo({ user }));
  onPick('language', (locale) => perform({ kind: 'language', of: 'player', locale }));
  onPick('server-language', (locale) => perform({ kind: 'language', of: 'server', locale }));
}

export function showFrame(view: View): void {
  const { userId, channelId } = view;
  const channels = view.channels.map(({ id, name, latestId }) => {
    const key = `${userId} ${id}`;
    if (id === channelId) lastRead.set(key, latestId);
    return {
      id,
      name,
      open: id === channelId,
      unread: latestId !== undefined && latestId !== lastRead.get(key),
    };
  });
  byId('server-name').textContent = view.serverName;
  byId('held-roles').textContent = view.heldRoles.map((name) => `@${name}`).join(' ');
  fill('channels', channels, ({ id, name, open, unread }) =>
    button({ 'aria-pressed': open, 'data-unread': unread }, () => moveTo({ channel: id }), `# ${name}`),
  );
  fill('controls', view.controls, (label) =>
    button({ class: 'tool' }, () => void perform({ kind: 'control', label }), label),
  );
  fillList('players', view.players, userId);
  fillList('language', view.languages, view.locale);
  fillList('server-language', view.languages, view.serverLocale);
}

/** Only on a change: rebuilding a button between mouse-down and mouse-up would lose the click. */
function fill<T>(id: string, items: readonly T[], draw: (item: T) => Node): void {
  const wanted = JSON.stringify(items);
  if (shown.get(id) === wanted) return;
  shown.set(id, wanted);
  refill(byId(id), items.map(draw));
}

function fillList(id: string, items: readonly Named[], chosen: string): void {
  fill(id, items, (item) => element('option', { value: item.id }, item.name));
  const list = byId(id) as HTMLSelectElement;
  if (list.value !== chosen) list.value = chosen;
}

async function perform(action: Action): Promise<void> {
  const { error, note = '' } = await act(action);
  showNotice(error ?? note, error ? 'error' : 'note');
}
