import type { Action, ActionResult, View } from './protocol.ts';

export const OFFLINE =
  'The playground has stopped. Your games are saved: start it again and this page will reconnect.';

interface Listener {
  onView(view: View): void;
  onTrouble(text: string): void;
}

let stream: EventSource | undefined;
let listener: Listener;

export function watch(newListener: Listener): void {
  listener = newListener;
  connect();
}

/** The address holds the player and the channel, so a reload keeps them and two tabs can differ. */
export function moveTo(seat: { user?: string; channel?: string }): void {
  const query = new URLSearchParams(location.search);
  for (const [name, id] of Object.entries(seat)) query.set(name, id);
  history.replaceState(null, '', `?${query.toString()}`);
  connect();
}

function connect(): void {
  stream?.close();
  stream = new EventSource(`/events${location.search}`);
  stream.addEventListener('view', ({ data }: MessageEvent<string>) =>
    listener.onView(JSON.parse(data) as View),
  );
  stream.addEventListener('rejection', ({ data }: MessageEvent<string>) =>
    listener.onTrouble(`Discord would refuse the bot's request: ${JSON.parse(data) as string}`),
  );
  stream.addEventListener('error', () => listener.onTrouble(OFFLINE));
}

export async function act(action: Action): Promise<ActionResult> {
  try {
    const response = await fetch(`/actions${location.search}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(action),
    });
    return (await response.json()) as ActionResult;
  } catch {
    return { error: OFFLINE };
  }
}
