import { ButtonStyle } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { GAME_KINDS } from '../../src/engine/index.ts';
import { startersOf } from '../../src/play/deals/starters.ts';
import { EMPTY_TALLY, gameFormat, shelves, tallyFormat } from '../../src/store/index.ts';
import { readControl } from '../support/controls.ts';
import { fixture } from '../support/formats.ts';
import { winningLine } from '../support/games.ts';
import { buttonOf, labelsOf, type Player } from '../support/player.ts';
import { DAILY_DEAL } from '../support/stock.ts';
import { startWorld } from '../support/world.ts';

const NUDGE = 'better move than drawing';

describe('a player’s level', () => {
  test('starts at easy, and Play again follows a third win to medium, in that game alone', async () => {
    const { ann, store, redis } = await startWorld();
    const twoWins = { ...EMPTY_TALLY, climb: { level: 'easy', points: 4, unwon: false } } as const;
    await redis.hset(`patience:{p:${ann.user.id}}:profile`, 'tally:czarina', tallyFormat.write(twoWins));
    await ann.run('settings', { autoplay: false });
    await store.deals.add(shelves.graded('czarina', 'easy'), 2);
    const board = await ann.run('czarina');
    expect(board.text).toContain('Easy deal');
    const won = await ann.move(board, winningLine('czarina', 2));
    expect((await ann.press(won, 'Play again')).text).toContain('Medium deal');
    expect((await ann.run('zerline')).text).toContain('Easy deal: kinder than most');
  });

  test('is the last one chosen, until they choose auto', async () => {
    const { ann } = await startWorld();
    const next = async (options = {}) => {
      const board = await ann.run('czarina', options);
      await ann.press(board, 'More', 'Give up', /^Yes/);
      return board.text;
    };
    expect(await next({ level: 'hard' })).toContain('Hard deal');
    expect(await next({ level: 'random' })).toContain('Unchecked deal');
    expect(await next()).toContain('Hard deal');
    expect((await ann.run('zerline')).text).toContain('Easy deal');
    expect(await next({ level: 'auto' })).toContain('Easy deal');
    expect(await next()).toContain('Easy deal');
  });
});

describe('from before the crowd', () => {
  test('a button for a hard deal gives an expert one', () => {
    expect(readControl('1:start:czarina:level.hard:same')).toMatchObject({ request: { level: 'expert' } });
  });

  test('a hard game is expert, and an easier one claims no odds', () => {
    const { keys } = fixture('records-1') as { keys: Record<string, { value: string }> };
    const game = JSON.parse(Object.entries(keys).find(([key]) => key.includes(':game:'))![1].value) as object;
    const read = (level: string) => gameFormat.read(JSON.stringify({ ...game, level, asked: level }));
    expect(read('hard')).toMatchObject({ level: 'expert', asked: 'expert' });
    for (const level of ['easy', 'medium']) expect(read(level)).toMatchObject({ level, beforeCrowd: true });
    expect(gameFormat.read(gameFormat.write({ ...read('hard'), level: 'hard' })).level).toBe('hard');
  });
});

describe('nudges', () => {
  /** Draws until the board nudges, twenty times at most. */
  async function drawToNudge(player: Player, first: Awaited<ReturnType<Player['run']>>) {
    let board = first;
    for (let draws = 0; draws < 20 && !board.text.includes(NUDGE); draws++)
      board = await player.move(board, 'd');
    return board;
  }

  test.each(GAME_KINDS)(
    'on an easy deal of %s, make Hint stand out, and assist only if it is pressed',
    async (kind) => {
      const { ann, store } = await startWorld();
      await store.deals.add(shelves.graded(kind, 'easy'), startersOf(kind, 'easy')[0]!);
      const board = await drawToNudge(ann, await ann.run(kind));
      const isAssisted = async () => {
        const id = (await store.players.profile(ann.user.id)).seats[kind].current!;
        return (await store.players.game(ann.user.id, id)).game!.value.assisted;
      };
      expect(board.text).toContain(NUDGE);
      expect(buttonOf(board, 'Hint').style).toBe(ButtonStyle.Success);
      expect([board.text, ...labelsOf(board)].join()).not.toContain('★');
      expect(await isAssisted()).toBe(false);

      const hinted = await ann.settled(await ann.press(board, 'Hint'));
      expect(hinted.text).toMatch(/★ \*\*(?!Draw)/);
      expect(hinted.text).not.toContain(NUDGE);
      expect(await isAssisted()).toBe(true);
    },
  );

  test('follow the setting, and never appear in a daily', async () => {
    const { ann, bob, stockDailies } = await startWorld();
    const nudges = async (player: Player, command: string, options = {}) =>
      (await drawToNudge(player, await player.run(command, options))).text.includes(NUDGE);
    await stockDailies('czarina', DAILY_DEAL);
    expect(await nudges(ann, 'czarina', { deal: DAILY_DEAL })).toBe(false);
    expect((await ann.run('settings', { nudges: 'never' })).text).toContain('Nudges: never');
    expect(await nudges(ann, 'zerline')).toBe(false);
    await bob.run('settings', { nudges: 'always' });
    expect(await nudges(bob, 'czarina', { deal: DAILY_DEAL })).toBe(true);
    expect(await nudges(bob, 'daily', { game: 'czarina' })).toBe(false);
  });
});
