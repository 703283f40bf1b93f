import { afterEach, expect, test, vi } from 'vitest';
import { Acknowledgement } from '../../src/discord/transport/acknowledgement.ts';
import type { Answerable } from '../../src/discord/transport/requests.ts';
import { WaitingRoom } from '../../src/discord/transport/waiting-room.ts';

afterEach(() => void vi.useRealTimers());

test('a press that is still waiting for its turn is deferred 1.5 s after it arrived', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const deferUpdate = vi.fn(() => Promise.resolve());
  const press = { isMessageComponent: () => true, deferUpdate } as unknown as Answerable;
  const room = new WaitingRoom();
  const admitted = room.admit(new Acknowledgement(press));
  vi.advanceTimersByTime(1499);
  expect(deferUpdate).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect([room.size, deferUpdate.mock.calls.length]).toEqual([1, 1]);
  expect(await admitted).toBe(true);
});
