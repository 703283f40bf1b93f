import { MessageFlagsBitField, REST, Routes } from 'discord.js';
import { boardMessage } from '../../src/discord/board/message.ts';
import { PRESENTATIONS } from '../../src/discord/features/index.ts';
import type { Overlay } from '../../src/discord/kit/presentation.ts';
import type { Visit } from '../../src/discord/kit/visit.ts';
import { asEdit } from '../../src/discord/transport/requests.ts';
import { type GameKind, type Step, viewOf } from '../../src/engine/index.ts';
import type { Message } from '../../src/playground/index.ts';
import { presser, shownBy } from '../support/controls.ts';
import { move, position } from '../support/games.ts';
import type { Party } from './tourists.ts';

const times = (count: number, cards: string) => `${cards} `.repeat(count);

/** No deal leads to these: every card shows, and there are more moves than a menu holds. */
const TABLES: Record<GameKind, string> = {
  czarina: `base: Q; f: QD QH; 1: KD 9D 8D; 2: 4D 9H 8H; 3: 4H JD 9S; 4: 4S JH 9C; 5: 4C JS TD; w: ${times(8, '4D 8H QS JD')} 7D; stock: KH KS`,
  zerline:
    'f: 7D 7H 7S 7C 6D 6H 6S 6C; 1: 4D 4H JD 9D 8D; 2: 4D 4H JD 9H 8H; 3: 4S JH 4D 9S 8S; 4: 4S JH 9D 8D 7D; ' +
    '5: QD QH JD 4D 9D; 6: QD QH JD 4H 9H; 7: 4D JD QD 9C 8C; 8: JD 4D QH 4H TD; r: QD JD 8H; ' +
    `w: ${times(10, '4D 8H QS JD')} 7H; stock: KH KS`,
};

const build: Step = { move: move('15'), card: 'TD', onto: 'TD', foundation: undefined, refill: undefined };
const home: Step = { ...build, move: move('1f'), onto: undefined, foundation: 0 };
/** As much as a headline tells move by move. */
const LONGEST_PRESS = {
  steps: [build, build, build, { ...build, refill: build.card }],
  automatic: [home, home, home],
};

/** Posts the fullest messages that this game's board could make. */
export async function postCrowdedBoards({ world, words, ann }: Party, message: Message) {
  const { discord, bot } = world;
  const visit = { name: '_'.repeat(32), play: bot.play, words, presentations: PRESENTATIONS } as Visit;
  const outcome = await bot.play.referee.check(presser(ann.user.id), shownBy(message.menus[0]!.custom_id));
  if (outcome.type !== 'done') throw new Error(`The board is ${outcome.type}.`);
  const { kind } = outcome.board.view;
  const board = {
    ...outcome.board,
    view: viewOf(position(kind, TABLES[kind])),
    moves: 1024,
    canUndo: true,
    suggestsLesson: false,
    steps: [],
    automatic: [],
  };
  const nudged = board.terms.allows.advice;
  const overlays: Overlay[] = [
    { hint: board.terms.allows.advice ? move('15') : undefined, says: words.board.noWayFound },
    { says: words.replay.winnableByStock },
    { page: 1 },
    { panel: { type: 'select', from: 0 } },
    { panel: { type: 'more' } },
  ];
  const rest = new REST({ api: discord.apiUrl, retries: 0 }).setToken(discord.token);
  const messages = [
    ...overlays.map((overlay) => boardMessage(visit, board, overlay)),
    boardMessage(visit, { ...board, moves: 0, suggestsLesson: true }),
    boardMessage(visit, { ...board, ending: 'dead-end' }),
    boardMessage(visit, { ...board, ending: 'lost' }),
    boardMessage(visit, { ...board, nudged }),
    ...[
      { moves: 0, nudged },
      { ...LONGEST_PRESS, nudged },
      { ...LONGEST_PRESS, search: 'no-way-found' as const },
      { ...LONGEST_PRESS, ending: 'dead-end' as const },
      { ...LONGEST_PRESS, ending: 'lost' as const },
    ].map((state) => boardMessage(visit, { ...board, ...state }, { notice: words.board.stale })),
  ];
  for (const each of messages) {
    const { files, flags, components } = asEdit(each);
    await rest.post(Routes.channelMessages(ann.channel.id), {
      body: {
        flags: MessageFlagsBitField.resolve(flags),
        components,
        attachments: files.map((_, id) => ({ id })),
      },
      files: files.map(({ name, attachment }) => ({ name, data: attachment })),
    });
  }
}
