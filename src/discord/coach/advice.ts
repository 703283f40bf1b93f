import type { Advised, Reviewed, Shown } from '../../play/index.ts';
import type { Scene } from '../../render/index.ts';
import type { Words } from '../../words/index.ts';
import { type Answer, inPlace, type Message, note } from '../answer.ts';
import { statusLine } from '../board/captions.ts';
import { type Display, displayOf, type Overlay, showing } from '../board/display.ts';
import { illustrated, tableOf } from '../board/illustration.ts';
import { starred } from '../board/marks.ts';
import { boardMessage } from '../board/message.ts';
import { answerOutcome } from '../board/outcomes.ts';
import { presentationOf } from '../board/presentations.ts';
import { button, row } from '../components.ts';
import { lines } from '../markup.ts';
import { moveText } from '../phrasing/moves.ts';
import type { Visit } from '../visit.ts';
import { hintText, turningPointText } from './phrasing.ts';

function answerAdvice<Advice>(
  words: Words,
  advised: Advised<{ advice: Advice }>,
  show: (display: Display, advice: Advice) => Message,
): Answer | Promise<Answer> {
  if (advised.type !== 'trouble')
    return answerOutcome(words, advised, ({ board, advice }) =>
      inPlace(show(displayOf(words, board), advice)),
    );
  const { busy, crowded, failed } = words.coach.troubles;
  return note(advised.why === 'player-busy' ? busy : advised.why === 'queue-full' ? crowded : failed);
}

const withOverlay = ({ words, board }: Display, overlay: Overlay): Message =>
  boardMessage(words, board, overlay);

export async function showHint({ play, words }: Visit, shown: Shown): Promise<Answer> {
  return answerAdvice(words, await play.adviser.hint(shown), (display, hint) =>
    withOverlay(display, {
      hint: hint?.move,
      says: hint ? hintText(display, display.board.view, hint) : words.coach.noWayForward,
    }),
  );
}

export async function showWinnable({ play, words }: Visit, shown: Shown): Promise<Answer> {
  const { winnable } = words.coach;
  return answerAdvice(words, await play.adviser.canWin(shown), (display, advice) => {
    switch (advice.verdict) {
      case 'win': {
        const move = starred(display, moveText(display, display.board.view, advice.next));
        return withOverlay(display, {
          panel: { type: 'more' },
          hint: advice.next,
          says: winnable.yes({ move }),
        });
      }
      case 'loss': {
        const rewindTo = advice.lastWinnable;
        const says = rewindTo === undefined ? winnable.never : winnable.no;
        return withOverlay(display, { panel: { type: 'more' }, rewindTo, says });
      }
      case 'unknown':
        return withOverlay(display, { says: winnable.unknown });
    }
  });
}

function findings(display: Display, review: Reviewed): { says: string; scene: Scene; retryAt?: number } {
  const { board } = display;
  const told = display.words.coach.review;
  const asItStands = { view: board.view, steps: [] };
  switch (review.kind) {
    case 'turning-point': {
      const { view, played, winning, at } = review;
      return {
        says: turningPointText(display, review),
        scene: { view, steps: [], played, hint: winning },
        retryAt: at,
      };
    }
    case 'still-winnable':
      return {
        says: told.stillWinnable({ move: moveText(display, board.view, review.next) }),
        scene: { ...asItStands, hint: review.next },
        retryAt: board.moves,
      };
    case 'never-winnable':
      return { says: review.dealProvenLost ? told.unwinnable : told.noWinFound, scene: asItStands };
    case 'won':
      return { says: told.won, scene: asItStands };
  }
}

function reviewMessage(display: Display, review: Reviewed): Message {
  const { words, board } = display;
  const { says, scene, retryAt } = findings(display, review);
  const retry =
    retryAt === undefined
      ? []
      : [button(words.coach.review.retry, presentationOf(board.facts).retry(board, retryAt), 'green')];
  const back = button(words.board.buttons.back, showing(board, { type: 'table' }));
  return illustrated(board.settings, lines(statusLine(display), says), tableOf(words, scene), [
    row(...retry, back),
  ]);
}

export async function showReview({ play, words }: Visit, shown: Shown): Promise<Answer> {
  return answerAdvice(words, await play.adviser.review(shown), reviewMessage);
}
