import type { Finding, Review, Shown } from '../../../play/index.ts';
import { renderChances } from '../../../render/index.ts';
import { showing } from '../../board/buttons.ts';
import { statusLine } from '../../board/captions.ts';
import { shown } from '../../board/controls.ts';
import { presentationOf, shownOf } from '../../board/display.ts';
import { illustrated, type Illustration, tableOf } from '../../board/illustration.ts';
import { widthOf } from '../../board/labels.ts';
import { withBoard } from '../../board/outcomes.ts';
import { lockedText } from '../../board/phrasing/refusals.ts';
import { answerInTime } from '../../board/waiting.ts';
import type { Answer, Message } from '../../kit/answer.ts';
import { type Button, button, row, textWithButton } from '../../kit/components.ts';
import { control } from '../../kit/control.ts';
import { count, move } from '../../kit/fields.ts';
import { lines, sentences, smallPrint } from '../../kit/markup.ts';
import type { Display } from '../../kit/presentation.ts';
import type { Visit } from '../../kit/visit.ts';
import { replayButton } from '../replay.ts';
import { tryAgain } from '../start.ts';
import {
  exampleText,
  findingText,
  graphText,
  isHindsight,
  isMistake,
  startText,
  summaryText,
} from './review-phrasing.ts';

function graphOf({ words, board }: Display, { summary, particulars }: Review): Illustration {
  const { points, won } = summary;
  const mistakes = (particulars?.findings ?? []).filter(isMistake).map(({ at }) => at);
  const tell = (): string => graphText(words, summary);
  return {
    draw: (deck) =>
      renderChances({ kind: board.view.kind, deck, points, mistakes, moves: board.moves, won }, words),
    describe: tell,
    tell,
  };
}

/** A table of the game, with its button's label and its words. */
interface Page {
  readonly finding: Finding;
  readonly label: string;
  readonly says: string;
}

function pagesOf(display: Display, { particulars }: Review): Page[] {
  const { buttons } = display.words.coach.review;
  const { findings = [], habit } = particulars ?? {};
  const labelOf = (finding: Finding, number: number): string => {
    if (isMistake(finding)) return buttons.mistake({ number });
    return isHindsight(finding) ? buttons.hindsight : buttons.lastTable;
  };
  return [
    ...findings.map((finding, index) => ({
      finding,
      label: labelOf(finding, index + 1),
      says: findingText(display, finding, index + 1),
    })),
    ...(habit ? [{ finding: habit.example, label: buttons.habit, says: exampleText(display, habit) }] : []),
  ];
}

/** For the labels of three buttons in a row, on a screen 360 px wide. */
const ROOM_OF_THREE = 200;

/** Page 0 is the graph. Three to a row where their labels fit, and otherwise two. */
function pageButtons({ words, board }: Display, pages: readonly Page[], open: number): Button[][] {
  const labels =
    pages.length > 0 ? [words.coach.review.buttons.graph, ...pages.map(({ label }) => label)] : [];
  const all = labels.map((label, page) =>
    reviewPage.button(label, { ...shownOf(board), page }, page === open ? 'blue' : 'grey', page !== open),
  );
  const rows: Button[][] = [];
  for (let at = 0, size; at < all.length; at += size) {
    size = widthOf(labels.slice(at, at + 3).join('')) <= ROOM_OF_THREE ? 3 : 2;
    rows.push(all.slice(at, at + size));
  }
  return rows;
}

function reviewMessage(display: Display, review: Review, page: number): Message {
  const { words, board } = display;
  const { review: told } = words.coach;
  const pages = pagesOf(display, review);
  const { finding, says = summaryText(display, review) } = pages[page - 1] ?? {};
  const recording = display.presentation.recording?.(board);
  const replay = recording && replayButton(words, board.view.kind, recording, finding?.at);
  const retry =
    finding &&
    again.button(
      told.buttons.again,
      { ...shownOf(board), moves: finding.at, better: finding.better },
      'green',
    );
  const rows = [
    ...pageButtons(display, pages, finding ? page : 0),
    ...(replay && board.secretUntil === undefined ? [[replay, ...(retry ? [retry] : [])]] : []),
  ];
  const notes = smallPrint(
    finding ? told.evidence[finding.kind] : sentences(startText(words, review.summary), told.meaning),
    board.secretUntil !== undefined && lockedText(words, board.secretUntil),
  );
  const back = button(words.board.buttons.back, showing(board, { type: 'table' }), 'blue');
  const shown = finding
    ? tableOf(words, {
        view: finding.view,
        steps: [],
        hint: finding.better,
        played: 'played' in finding ? finding.played : undefined,
        better: true,
        isProven: finding.kind !== 'play-outs' && finding.kind !== 'estimate',
      })
    : graphOf(display, review);
  const pictured = finding ? { ...board, view: finding.view, moves: finding.at } : board;
  const status = statusLine({ ...display, board: pictured });
  return illustrated(board.settings, lines(says, status), shown, [
    ...rows.map((buttons) => row(...buttons)),
    textWithButton(notes, back),
  ]);
}

async function showReview(visit: Visit, shown: Shown, page: number): Promise<Answer> {
  const answer = await answerInTime(visit, shown, {
    work: visit.play.reviewer.review(visit, shown),
    meanwhile: { notice: visit.words.coach.thinking.review },
    show: (display, review) => reviewMessage(display, review, page),
  });
  // One reader's review does not take a table away from the others.
  return presentationOf(visit, shown.game).crowd ? { ...answer, isPrivate: true } : answer;
}

export const review = control('review', shown, { run: (visit, at) => showReview(visit, at, 0) });
export const reviewPage = control(
  'finding',
  { ...shown, page: count },
  { run: (visit, at): Promise<Answer> => showReview(visit, at, at.page) },
);
export const again = control(
  'again',
  { ...shown, moves: count, better: move },
  {
    run: (visit, at) => withBoard(visit, at, (board) => tryAgain(visit, board, at.moves, at.better)),
  },
);

export const reviewButton = ({ board, words }: Display): Button =>
  review.button(words.board.buttons.review, shownOf(board), 'blue');
