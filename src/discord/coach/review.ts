import type { Finding, Review, Shown } from '../../play/index.ts';
import { renderChances } from '../../render/index.ts';
import type { Answer, Message } from '../answer.ts';
import { statusLine } from '../board/captions.ts';
import { type Display, showing, shownOf } from '../board/display.ts';
import { illustrated, type Illustration, tableOf } from '../board/illustration.ts';
import { presentationOf } from '../board/presentations.ts';
import { type Button, button, row, textWithButton } from '../components.ts';
import { lines, smallPrint } from '../markup.ts';
import { lockedText } from '../phrasing/denials.ts';
import { replayButton } from '../replay/buttons.ts';
import type { Visit } from '../visit.ts';
import { findingText, graphText, isHindsight, isMistake, summaryText } from './review-phrasing.ts';
import { answerInTime } from './waiting.ts';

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
    button(
      label,
      { type: 'finding', ...shownOf(board), page },
      page === open ? 'blue' : 'grey',
      page !== open,
    );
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
  const recording = presentationOf(board.facts).recording?.(board);
  const replay = recording && replayButton(words, board.view.kind, recording, finding?.at);
  const again =
    finding &&
    button(
      told.buttons.again,
      { type: 'again', ...shownOf(board), moves: finding.at, better: finding.better },
      'green',
    );
  const rows = [
    ...pageButtons(display, findings, finding ? page : 0),
    ...(replay && board.secretUntil === undefined ? [[replay, ...(again ? [again] : [])]] : []),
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

export function showReview(visit: Visit, shown: Shown, page: number): Promise<Answer> {
  return answerInTime(visit, shown, {
    work: visit.play.reviewer.review(shown),
    meanwhile: { notice: visit.words.coach.thinking.review },
    show: (display, review) => reviewMessage(display, review, page),
  });
}
