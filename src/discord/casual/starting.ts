import { RULES } from '../../engine/index.ts';
import type { DealRequest, Shown, Start } from '../../play/index.ts';
import { type Answer, inPlace, note, textMessage } from '../answer.ts';
import { gameTitle, progressText } from '../board/captions.ts';
import { displayOf } from '../board/display.ts';
import { boardMessage, postedBoard } from '../board/message.ts';
import { answerOutcome } from '../board/outcomes.ts';
import { button, row } from '../components.ts';
import type { Control, ControlOf } from '../controls.ts';
import { mention } from '../markup.ts';
import { notOurs, unavailable } from '../phrasing/denials.ts';
import { isElsewhere, playingOn } from '../replay/playing-on.ts';
import type { Visibility } from '../visibility.ts';
import type { Visit } from '../visit.ts';
import { playButton } from './buttons.ts';

export async function startGame(visit: Visit, start: Start, wanted: Visibility): Promise<Answer> {
  const { play, player, words, messageOwner = player } = visit;
  // A retry names a game but not its player, who is the one that the board was posted for.
  if (start.request.type === 'retry' && messageOwner !== player) {
    const own = playButton(words, start.kind, words.casual.buttons.myOwn);
    return note(words.refusals.notYours({ player: mention(messageOwner) }), row(own));
  }
  if (start.request.type === 'from' && isElsewhere(visit, start.request.recording)) return notOurs(words);
  const started = await play.dealer.start(player, start);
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
    case 'resumed': {
      const overlay = started.type === 'dealt' ? playingOn(words, start.request) : {};
      return { replies: [await postedBoard(visit, started.board, visibility, overlay)] };
    }
    case 'in-the-way': {
      const display = displayOf(words, started.board);
      return note(
        words.casual.inTheWay({ title: gameTitle(display), progress: progressText(display) }),
        row(
          button(words.board.questions['new-deal'].yes, answering(start.request, started.id), 'red'),
          button(words.board.buttons.keepPlaying, answering({ type: 'usual' }, null), 'blue'),
        ),
      );
    }
    case 'unreadable':
      return note(
        words.casual.unreadable({ game: RULES[kind].name }),
        row(button(words.casual.buttons.newDeal, answering(start.request, started.id), 'green')),
      );
    default:
      return unavailable(words, started);
  }
}

/** The question's own message takes the answer, unless that is a public board. */
export async function confirmStart(visit: Visit, control: ControlOf<'confirm'>): Promise<Answer> {
  const { kind, request, replacing, visibility } = control;
  const answer = await startGame(visit, { kind, request, replacing: replacing ?? undefined }, visibility);
  const [reply] = answer.replies;
  if (!reply || !visit.onPrivateMessage) return answer;
  return reply.isPrivate ? inPlace(reply) : inPlace(textMessage(visit.words.casual.below), reply);
}

/** A game left midway gives its message to the next; one that ended stays in the channel as a result. */
export async function redeal(visit: Visit, shown: Shown): Promise<Answer> {
  const { play, words, onPrivateMessage } = visit;
  return answerOutcome(words, await play.dealer.redeal(shown), async ({ board, next, isNew }) => {
    const posted = await postedBoard(visit, next, 'same');
    if (!board.ending && posted.isPrivate === onPrivateMessage) return inPlace(posted);
    return inPlace(boardMessage(words, board), ...(isNew ? [posted] : []));
  });
}
