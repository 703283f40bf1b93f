import { SnowflakeUtil } from 'discord.js';
import { RULES } from '../../engine/index.ts';
import {
  type Facts,
  isOver,
  MOST_TABLES,
  type Named,
  type RecordingId,
  type TableRequest,
  TURN_MS,
} from '../../play/index.ts';
import { shown } from '../board/controls.ts';
import { shownOf } from '../board/display.ts';
import { illustrated, tableOf } from '../board/illustration.ts';
import { boardMessage, postedBoard } from '../board/message.ts';
import { answerOutcome } from '../board/outcomes.ts';
import { commonPad } from '../board/pad.ts';
import { troubleNote } from '../board/waiting.ts';
import { refusalOf } from '../kit/access.ts';
import { type Answer, inPlace, note, privately } from '../kit/answer.ts';
import { type Button, row } from '../kit/components.ts';
import { control } from '../kit/control.ts';
import type { Feature } from '../kit/feature.ts';
import { flag, kind } from '../kit/fields.ts';
import { lines, nameText } from '../kit/markup.ts';
import type { Display, Presentation } from '../kit/presentation.ts';
import { type ServerVisit, serverWords, type Visit } from '../kit/visit.ts';
import { voiceOf } from '../kit/voice.ts';
import { hintText } from './coach/phrasing.ts';
import { reviewButton } from './coach/review.ts';
import { rulesButton } from './learn.ts';
import { replayButton, waysOn } from './replay.ts';
import { playButton } from './start.ts';

type Shared = Display<Facts<'shared'>>;

/** Discord slows edits to a message over an hour old, so a table that is being played leaves one before then. */
const OLD_MESSAGE_MS = 55 * 60 * 1000;
const BUSY_MS = 60_000;
/** A press that is beaten by so little was made on the right table, which the winner's answer is redrawing. */
const AT_ONCE_MS = 10_000;
const PLAYERS_NAMED = 12;

/** For the command, which works anywhere without this option. */
export const playTogether = (visit: Visit, request: Omit<TableRequest, 'room'>): Answer | Promise<Answer> =>
  refusalOf(visit, 'server') ?? sitDown(visit as ServerVisit, request);

async function sitDown(visit: ServerVisit, request: Omit<TableRequest, 'room'>): Promise<Answer> {
  const { play, channel: room, words } = visit;
  if (room === undefined) return note(words.refusals.notNow);
  const seated = await play.sharedTables.open(visit, { ...request, room });
  if (!('board' in seated))
    return note(
      seated.type === 'full'
        ? words.together.full({ most: MOST_TABLES })
        : words.together.refusals[seated.type],
    );
  const wantedOther = seated.type === 'resumed' && (request.deal ?? request.level) !== undefined;
  return {
    replies: [
      await postedBoard(visit, seated.board, 'public'),
      ...(wantedOther ? note(words.together.alreadyHere).replies : []),
    ],
  };
}

const newTable = control('together', { kind }, { needs: 'server', run: sitDown });

const takeTurns = control(
  'take-turns',
  { ...shown, on: flag },
  {
    run: async (visit, at) =>
      answerOutcome(visit, await visit.play.sharedTables.takeTurns(visit, at, at.on), ({ board }) =>
        inPlace(boardMessage(visit, board)),
      ),
  },
);

/** A picture with no buttons, since moves are made where everyone sees them. */
const privateHint = control('shared-hint', shown, {
  async run(visit, at) {
    const { play, player, words } = visit;
    const [advised, settings] = await Promise.all([
      play.adviser.hint(visit, at),
      play.players.settings(player),
    ]);
    if (advised.type === 'trouble') return troubleNote(words, advised.why);
    return answerOutcome(visit, advised, ({ board: { view }, advice }) => {
      if (!advice) return note(words.board.noWayFound);
      const table = tableOf(words, { view, steps: [], hint: advice.move });
      return privately(
        illustrated(settings, hintText(voiceOf(words, settings.board), view, advice), table, []),
      );
    });
  },
});

const newTableButton = ({ words, board }: Shared): Button =>
  newTable.button(words.together.buttons.newTable, { kind: board.view.kind }, 'green');

/** Who played, and who sent most cards home. It says nothing of whose move lost. */
function playersText({ words, board }: Shared): string | undefined {
  const { players } = board.facts;
  const [best] = players;
  if (!best || !(isOver(board) || board.ending === 'lost')) return undefined;
  const list = (some: readonly Named[]): string => {
    const count = some.length - PLAYERS_NAMED;
    const names = some.slice(0, PLAYERS_NAMED).map(nameText);
    return words.and(count > 0 ? [...names, words.together.others({ count })] : names);
  };
  const leaders = players.filter(({ home }) => home === best.home);
  return lines(
    words.together.played({ players: list(players) }),
    best.home > 0 && words.together.mostHome({ players: list(leaders), count: best.home }),
  );
}

const recordingOf = ({ facts: { server, id } }: Shared['board']): RecordingId => ({
  of: 'table',
  server,
  id,
});

const waysFrom = (display: Shared): ReturnType<typeof waysOn> =>
  waysOn(display, { of: 'table-win', server: display.board.facts.server, id: display.board.facts.id });

const presentation: Presentation<Facts<'shared'>> = {
  title: ({ words, board: { view, facts } }) =>
    words.together.title({ game: RULES[view.kind].name, deal: facts.deal }),
  ending({ words, board: { ending, closed, moves } }) {
    if (ending === 'won') return words.together.won({ moves });
    if (ending) return ending === 'lost' ? words.board.lost : words.board.deadEnd;
    return closed && (closed === 'gave-up' ? words.together.gaveUp : words.board.closed[closed]);
  },
  verdict: playersText,
  notes: ({ words: { together }, board }) => [
    isOver(board) || board.ending === 'lost'
      ? together.countsForNobody
      : board.facts.takesTurns
        ? together.takingTurns({ seconds: TURN_MS / 1000 })
        : together.anyoneMoves,
  ],

  pad: commonPad,
  keys: (display) => ({
    hint: display.board.ending
      ? reviewButton(display)
      : privateHint.button(
          display.words.board.buttons.hint,
          shownOf(display.board),
          display.board.nudged ? 'green' : 'grey',
        ),
  }),
  moreButton({ words, board }) {
    const { takesTurns } = board.facts;
    return takeTurns.button(
      words.together.buttons[takesTurns ? 'freeTurns' : 'takeTurns'],
      { ...shownOf(board), on: !takesTurns },
      'blue',
    );
  },
  rulesButton,
  waysOn: waysFrom,
  lostButtons: (display) => [newTableButton(display)],
  endingRows(display) {
    const { words, board } = display;
    const ways = waysFrom(display);
    return [
      row(newTableButton(display)),
      ...(ways ? [row(ways.watch)] : []),
      row(reviewButton(display), replayButton(words, board.view.kind, recordingOf(board))),
    ];
  },

  recording: recordingOf,
  joinButton: playButton,
  notAllowed: (words) => words.refusals.notNow,
  postedAs: ({ facts: { server, id } }) => ({ address: { server, name: `table:${id}` }, shows: id }),

  crowd: {
    words: ({ facts }, serverLocale) => serverWords(facts.setup, serverLocale),
    told({ words, panel, says, board }, what) {
      const { mover, last } = board.facts;
      // What is said in place of a move is about an Undo or a Restart.
      const by = says === undefined ? mover : panel?.type !== 'seen' && last.by;
      return by ? words.together.by({ player: nameText(by), move: what }) : what;
    },
    beaten({ words, player, outbox }, { facts: { last } }) {
      if (!last.by || last.by.player === player) return undefined;
      return {
        says: words.together.beaten({ player: nameText(last.by) }),
        isRedrawn: outbox.now() - last.at < AT_ONCE_MS,
      };
    },
    needsNewMessage: ({ message = '0', outbox }, { facts }) =>
      facts.last.afterMs < BUSY_MS && outbox.now() - SnowflakeUtil.timestampFrom(message) > OLD_MESSAGE_MS,
  },
};

export const togetherFeature: Feature = {
  controls: [newTable, takeTurns, privateHint],
  presentations: { shared: presentation },
};
