import { gunzipSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { exportFile } from '../../src/discord/features/privacy.ts';
import { addDays, createPlay, DAILY_KINDS } from '../../src/play/index.ts';
import { SolverPool } from '../../src/solver/index.ts';
import { createStore, type Database } from '../../src/store/index.ts';
import { presser } from '../support/controls.ts';
import { addResult, CZARINA, deleteData, exportOf, keysWith, playDaily } from '../support/dailies.ts';
import { DAY, dealingFrom, startStore, startWorld } from '../support/world.ts';

describe('the export', () => {
  test('holds both sides of a challenge, the name, the standings and the marker', async () => {
    const world = await startWorld();
    const { ann, bob, server, stockDailies } = world;
    await stockDailies('czarina', 2);
    const over = await ann.press(await ann.run('czarina', { deal: 2 }), 'More', 'Give up', 'Yes, give up');
    await bob.press(over, 'Play this deal');
    await playDaily(ann);

    const game = expect.stringMatching(/^[\da-f]{10}$/) as string;
    expect(await exportOf(bob)).toMatchObject({
      challenges: { made: [{ player: ann.user.id, game }], received: [] },
    });
    expect(await exportOf(ann)).toMatchObject({
      challenges: {
        made: [],
        received: [{ player: bob.user.id, game, copy: { player: ann.user.id, home: 1 } }],
      },
      servers: [
        {
          name: 'Ann',
          standings: ['2027-01-06', '2027-W1', '2027-01', 'all'].map((span) => ({ span, wins: 0 })),
        },
      ],
      dailyMarkers: [],
      unreadableKeys: [],
    });

    await deleteData(ann);
    expect(await exportOf(ann)).toMatchObject({
      servers: [],
      games: [],
      dailyMarkers: [{ server: server.id, date: '2027-01-06', kind: 'czarina' }],
    });
    expect(await exportOf(bob)).toMatchObject({ dailyMarkers: [] });
  });

  test('of a long record is whole, and is read a server and a hundred keys at a time', async () => {
    const { db, store, redis } = await startStore();
    const dates = Array.from({ length: 365 }, (_, day) => addDays('2026-01-01', day));
    for (const id of ['1', '2', '3'])
      await Promise.all(dates.map((date) => addResult({ store, server: { id } }, '9', 5, date)));
    const play = createPlay({ store, solver: new SolverPool(), now: () => Date.parse('2027-01-01') });
    const batches = vi.spyOn(db, 'runAll');
    await redis.call('config', 'resetstat');

    const pieces: string[] = [];
    for await (const piece of play.players.exportData('9', () => '')) pieces.push(piece);
    expect(JSON.parse(pieces.join(''))).toMatchObject({
      servers: Array(3).fill({ dailies: dates.map((date) => ({ date, home: 5 })) }) as object[],
    });
    expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(pieces.join('').length / 3);
    expect(Math.max(...batches.mock.calls.map(({ length }) => length))).toBe(100);
    expect(await redis.info('commandstats')).toContain(`cmdstat_get:calls=${3 * 40 * DAILY_KINDS.length},`);
  });

  test('is compressed when it is too large for Discord, and refused if it still is', async () => {
    const text = JSON.stringify(Array(500).fill('Czarina'));
    const pieces = async function* () {
      yield await Promise.resolve(text);
    };
    expect((await exportFile(pieces(), text.length))!.attachment.toString()).toBe(text);
    const packed = (await exportFile(pieces(), text.length - 1))!;
    expect([packed.name, gunzipSync(packed.attachment).toString()]).toEqual(['patience-data.json.gz', text]);
    expect(await exportFile(pieces(), 10)).toBeUndefined();
  });
});

test('a daily refused after a deletion stores nothing, and all that is left expires', async () => {
  const world = await startWorld();
  const { ann, server, redis, stockDailies } = world;
  await stockDailies('czarina', 2);
  await playDaily(ann);
  await deleteData(ann);
  expect((await ann.run('daily', CZARINA)).text).toContain('You used today’s attempt');
  expect((await ann.press(await ann.run('daily'), 'Play Czarina')).text).toContain(
    'You used today’s attempt',
  );
  expect(await keysWith(world, ann.user.id)).toEqual([`patience:{s:${server.id}}:spent:2027-01-06`]);
  for (const key of await redis.keys('*spent*')) {
    expect(await redis.pttl(key)).toBeGreaterThan(0);
    expect(await redis.pttl(key)).toBeLessThan(4 * DAY);
  }
});

describe('a deletion that races', () => {
  type Stored = Awaited<ReturnType<typeof startStore>>;
  const playOn = (db: Database, stocked?: Stored['store']) =>
    createPlay({
      store: stocked ? dealingFrom(stocked, createStore(db)) : createStore(db),
      solver: new SolverPool(),
      now: () => Date.parse('2027-01-06T12:00Z'),
    });
  type Work = (play: ReturnType<typeof playOn>) => Promise<unknown>;

  /** Runs all of `inner` just before the given call that `outer` makes to Redis. False if it makes fewer. */
  async function interleave({ db, store }: Stored, outer: Work, step: number, inner: Work) {
    let calls = 0;
    const interrupted = new Proxy(db, {
      get(target, name: keyof Database) {
        const member: unknown = Reflect.get(target, name);
        if (typeof member !== 'function') return member;
        const call = (member as (...values: unknown[]) => unknown).bind(target);
        if (name === 'decode') return call;
        return async (...values: unknown[]) => {
          if (calls++ === step) await inner(playOn(db, store));
          return call(...values);
        };
      },
    });
    await outer(playOn(interrupted, store));
    return calls > step;
  }

  /** Tries each of the two at every step of the other. */
  async function atEveryStep(
    prepare: (stored: Stored) => Promise<Work>,
    erased: string,
    check: (stored: Stored) => Promise<void>,
  ) {
    const stored = await startStore();
    const erase: Work = (play) => play.players.eraseData(erased);
    for (const isErasingOuter of [true, false]) {
      for (let step = 0; ; step++) {
        await stored.redis.flushall();
        const work = await prepare(stored);
        if (!(await interleave(stored, isErasingOuter ? erase : work, step, isErasingOuter ? work : erase)))
          break;
        await check(stored);
      }
    }
  }

  const [ANN, BOB] = ['920000000000000001', '920000000000000002'];
  const deal =
    (player: string, number: number): Work =>
    (play) =>
      play.dealer.start(presser(player), { kind: 'zerline', request: { type: 'number', deal: number } });

  const expectAllFindable = (player: string) => async (stored: Stored) => {
    await playOn(stored.db).players.eraseData(player);
    expect((await keysWith(stored, player)).filter((key) => !key.includes(':spent:'))).toEqual([]);
  };

  test('with a new game leaves it whole or not at all', async () => {
    const prepare = async ({ db }: Stored) => {
      await playOn(db).dealer.start(presser(ANN), { kind: 'czarina', request: { type: 'number', deal: 1 } });
      return deal(ANN, 2);
    };
    await atEveryStep(prepare, ANN, async (stored) => {
      const { seats } = await stored.store.players.profile(ANN);
      expect(await stored.redis.keys('*:game:*')).toHaveLength(seats.zerline.current ? 1 : 0);
      await expectAllFindable(ANN)(stored);
    });
  });

  test('with a daily leaves nothing that the next deletion cannot find', async () => {
    const prepare = async (stored: Stored): Promise<Work> => {
      await stored.stockDailies('czarina', 2);
      await addResult({ ...stored, server: { id: '1' } }, ANN, 5, '2027-01-05');
      return async (play) => {
        await play.dailies.enter('1', ANN, 'czarina', false);
        await play.leaderboards.noteName('1', { player: ANN, name: 'Ann', username: 'ann' });
      };
    };
    await atEveryStep(prepare, ANN, expectAllFindable(ANN));
  });

  const prepareChallenge = async ({ db, store }: Stored): Promise<Work> => {
    await deal(ANN, 2)(playOn(db));
    const id = (await store.players.profile(ANN)).seats.zerline.current!;
    const request = { type: 'beat', deal: 2, player: ANN, id, home: 0, moves: 0, assisted: false } as const;
    return (play) => play.dealer.start(presser(BOB), { kind: 'zerline', request });
  };

  test('with a challenge to its player leaves no trace of them', async () => {
    await atEveryStep(prepareChallenge, ANN, async (stored) =>
      expect(await keysWith(stored, ANN)).toEqual([]),
    );
  });

  test('with its player’s own challenge leaves nothing that the rival’s deletion cannot find', async () => {
    await atEveryStep(prepareChallenge, BOB, expectAllFindable(ANN));
  });
});
