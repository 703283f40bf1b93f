import type { Move } from '../../../engine/index.ts';
import type { Finding, Review, Shown } from '../../../play/index.ts';
import { renderChances } from '../../../render/index.ts';
import { showing } from '../../board/buttons.ts';
import { statusLine } from '../../board/captions.ts';
import { answerAction, shown } from '../../board/controls.ts';
import { presentationOf, shownOf } from '../../board/display.ts';
import { illustrated, type Illustration, tableOf } from '../../board/illustration.ts';
import { withBoard } from '../../board/outcomes.ts';
import { lockedText } from '../../board/phrasing/refusals.ts';
import { answerInTime } from '../../board/waiting.ts';
import { notOurs } from '../../kit/access.ts';
import type { Answer, Message } from '../../kit/answer.ts';
import { type Button, button, row, textWithButton } from '../../kit/components.ts';
import { control } from '../../kit/control.ts';
import { count, move } from '../../kit/fields.ts';
import { lines, smallPrint } from '../../kit/markup.ts';
import type { Display } from '../../kit/presentation.ts';
import type { Visit } from '../../kit/visit.ts';
import { replayButton } from '../replay.ts';
import { playingOn, startGame } from '../start.ts';
import { findingText, graphText, isHindsight, isMistake, summaryText } from './review-phrasing.ts';

function graphOf({ words, board }: Display, { summary, findings = [] }: Review): Illustration {
  const { points, won } = summary;
  const mistakes = findings.filter(isMistake).map(({ at }) => at);
  const tell = (): string => graphText(words, summary);
  return {
    draw: (deck) =>
      renderChances({ kind: board.view.kind, deck, points, mistakes, moves: board.moves, won }, words),
    describe: tell,
    tell,
  };
}

/** Page 0 is the graph, and each finding has one after it. Two to a row, so that none wraps. */
function pageButtons({ words, board }: Display, findings: readonly Finding[], open: number): Button[][] {
  const { buttons } = words.coach.review;
  const to = (label: string, page: number): Button =>
    reviewPage.button(label, { ...shownOf(board), page }, page === open ? 'blue' : 'grey', page !== open);
  const labelOf = (finding: Finding, number: number): string => {
    if (isMistake(finding)) return buttons.mistake({ number });
    return isHindsight(finding) ? buttons.hindsight : buttons.lastTable;
  };
  const pages = findings.map((finding, index) => to(labelOf(finding, index + 1), index + 1));
  const all = pages.length > 0 ? [to(buttons.graph, 0), ...pages] : [];
  return all.flatMap((_, at) => (at % 2 === 0 ? [all.slice(at, at + 2)] : []));
}

function reviewMessage(display: Display, review: Review, page: number): Message {
  const { words, board } = display;
  const { review: told } = words.coach;
  const { findings = [] } = review;
  const finding = findings[page - 1];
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
    ...pageButtons(display, findings, finding ? page : 0),
    ...(replay && board.secretUntil === undefined ? [[replay, ...(retry ? [retry] : [])]] : []),
  ];
  const notes = smallPrint(
    finding ? told.evidence[finding.kind] : told.meaning,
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
        isProven: finding.kind !== 'play-outs',
      })
    : graphOf(display, review);
  const says = finding ? findingText(display, finding, page) : summaryText(words, review);
  const pictured = finding ? { ...board, view: finding.view, moves: finding.at } : board;
  return illustrated(board.settings, lines(statusLine({ ...display, board: pictured }), says), shown, [
    ...rows.map((buttons) => row(...buttons)),
    textWithButton(notes, back),
  ]);
}

function showReview(visit: Visit, shown: Shown, page: number): Promise<Answer> {
  return answerInTime(visit, shown, {
    work: visit.play.reviewer.review(visit, shown),
    meanwhile: { notice: visit.words.coach.thinking.review },
    show: (display, review) => reviewMessage(display, review, page),
  });
}

/** The game itself, if it can still be gone back in; otherwise a new game from the same point. */
function tryAgain(visit: Visit, at: Shown & { moves: number; better: Move }): Promise<Answer> {
  const { moves, better } = at;
  return withBoard(visit, at, (board) => {
    const recording = presentationOf(visit, board.facts).recording?.(board);
    if (!recording) return notOurs(visit.words);
    const request = { type: 'from', recording, moves, better } as const;
    const canRewind = board.terms.allows.restart && board.closed !== 'replaced' && board.ending !== 'won';
    return canRewind
      ? answerAction(visit, at, { type: 'rewind', moves }, playingOn(visit.words, request))
      : startGame(visit, { kind: board.view.kind, request }, 'same');
  });
}

export const review = control('review', shown, { run: (visit, at) => showReview(visit, at, 0) });
export const reviewPage = control(
  'finding',
  { ...shown, page: count },
  { run: (visit, at): Promise<Answer> => showReview(visit, at, at.page) },
);
export const again = control('again', { ...shown, moves: count, better: move }, { run: tryAgain });

export const reviewButton = ({ board, words }: Display): Button =>
  review.button(words.board.buttons.review, shownOf(board), 'blue');
