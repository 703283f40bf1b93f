import { type GameKind, LAST_DEAL, RULES } from '../../engine/index.ts';
import { type Board, type DealRequest, type LevelChoice, type Start } from '../../play/index.ts';
import { type Answer, inPlace, note, type Reply, words } from '../answer.ts';
import { gameTitle, progressText } from '../board/captions.ts';
import { boardMessage } from '../board/message.ts';
import {
  BadOption,
  choiceOption,
  chosen,
  chosenFlag,
  chosenNumber,
  type Command,
  commandAnywhere,
  type Options,
} from '../command.ts';
import { button, row } from '../components.ts';
import type { Control, ControlOf, Visibility } from '../controls.ts';
import type { Visit } from '../visit.ts';
import { GONE, lockedText } from '../wording/denials.ts';
import { GAME_TEXT } from '../wording/games.ts';

const LEVEL_NAMES: Record<LevelChoice, string> = {
  easy: 'Easy: simple play wins',
  medium: 'Medium: careful play wins',
  hard: 'Hard: winnable, but not by the hints',
  random: 'Random: may not be winnable',
};

/** A casual board as a new message: public unless the player or the server says otherwise. */
export async function postedBoard(visit: Visit, board: Board, visibility: Visibility): Promise<Reply> {
  const isAsked = visibility === 'private' || (visibility === 'same' && visit.onPrivateMessage);
  const isWanted = isAsked || (visibility !== 'public' && board.settings.private);
  const { anyServer, play } = visit;
  const isForced =
    !isWanted && anyServer !== undefined && !(await play.servers.allows(anyServer, 'publicBoards'));
  const look = isForced ? { postscript: 'This server keeps boards private.' } : {};
  return { ...boardMessage(board, look), isPrivate: isWanted || isForced };
}

export async function startGame(visit: Visit, start: Start, wanted: Visibility): Promise<Answer> {
  const started = await visit.play.dealer.start(visit.player, start);
  const { kind } = start;
  // The question is itself private, so `same` must be settled before it is asked.
  const visibility = wanted !== 'same' ? wanted : visit.onPrivateMessage ? 'private' : 'usual';
  const answering = (request: DealRequest, replacing: string | null): Control => ({
    type: 'confirm',
    kind,
    request,
    visibility,
    replacing,
  });
  switch (started.type) {
    case 'dealt':
    case 'resumed':
      return { replies: [await postedBoard(visit, started.board, visibility)] };
    case 'in-the-way':
      return note(
        `You haven’t finished ${gameTitle(started.board)} (${progressText(started.board)}). Discard it for the new deal?`,
        row(
          button('Yes, new deal', answering(start.request, started.id), 'red'),
          button('No, keep playing', answering({ type: 'usual' }, null), 'blue'),
        ),
      );
    case 'unreadable':
      return note(
        `I can’t read your saved ${RULES[kind].name} game, so I have left it as it is. You can start another.`,
        row(button('New deal', answering(start.request, started.id), 'green')),
      );
    case 'locked':
      return note(lockedText(started.until));
    case 'gone':
      return note(GONE);
  }
}

/** The question's own message takes the answer, unless that is a public board. */
export async function confirmStart(visit: Visit, control: ControlOf<'confirm'>): Promise<Answer> {
  const { kind, request, replacing, visibility } = control;
  const answer = await startGame(visit, { kind, request, replacing: replacing ?? undefined }, visibility);
  const [reply] = answer.replies;
  if (!reply || !visit.onPrivateMessage) return answer;
  return reply.isPrivate ? inPlace(reply) : inPlace(words('Your board is below.'), reply);
}

function requestIn(options: Options): DealRequest {
  const deal = chosenNumber(options, 'deal', 1, LAST_DEAL);
  const level = chosen(options, 'level', LEVEL_NAMES);
  if (deal !== undefined && level)
    throw new BadOption('Give a `deal` or a `level`, not both: a number fixes the cards.');
  if (deal !== undefined) return { type: 'number', deal };
  return level ? { type: 'level', level } : { type: 'usual' };
}

/** The command that plays one game. */
export function gameCommand(kind: GameKind): Command {
  return {
    data: commandAnywhere(kind, GAME_TEXT[kind].pitch)
      .addIntegerOption((option) =>
        option
          .setName('deal')
          .setDescription('Play this numbered deal')
          .setMinValue(1)
          .setMaxValue(LAST_DEAL),
      )
      .addStringOption(choiceOption('level', 'How hard a new deal should be', LEVEL_NAMES))
      .addBooleanOption((option) => option.setName('private').setDescription('Show the board only to you')),
    run(visit, options) {
      const isPrivate = chosenFlag(options, 'private');
      const visibility = isPrivate === undefined ? 'usual' : isPrivate ? 'private' : 'public';
      return startGame(visit, { kind, request: requestIn(options) }, visibility);
    },
  };
}
