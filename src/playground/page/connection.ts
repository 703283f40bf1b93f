import type { Action, ActionResult, View } from './protocol.ts';

export const OFFLINE = 'The playground has stopped. Start it again and this page will reconnect.';

interface Listener {
  onView(view: View): void;
  onTrouble(text: string): void;
}

// The address holds the player and the channel, so a reload keeps them and two tabs can differ.
let stream: EventSource | undefined;

export function watch(listener: Listener, seat: { user?: string; channel?: string } = {}): void {
  const query = new URLSearchParams(location.search);
  for (const [name, id] of Object.entries(seat)) query.set(name, id);
  if (query.size > 0) history.replaceState(null, '', `?${query.toString()}`);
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
