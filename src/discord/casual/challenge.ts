import { cardsHome } from '../../engine/index.ts';
import { challengeResult, type Facts } from '../../play/index.ts';
import type { Display } from '../board/display.ts';
import { type Button, button } from '../components.ts';
import { lines, mention, sentences } from '../markup.ts';
import { resultText } from '../phrasing/results.ts';
import { starting } from './buttons.ts';

type Casual = Display<Facts<'casual'>>;

/** For anyone, and it holds the result that this board shows. Only a numbered deal can be passed on. */
export function challengeButton({ words, board }: Casual): Button | undefined {
  const { facts, view, moves, assisted } = board;
  const { deal, player, id } = facts;
  if (deal === undefined) return undefined;
  const request = { type: 'beat', deal, player, id, home: cardsHome(view), moves, assisted } as const;
  return button(words.casual.buttons.challenge, starting(view.kind, request));
}

function sideText({ words, board }: Casual, side: NonNullable<Facts<'casual'>['rival']>): string {
  const result = resultText(words, board.view.kind, side);
  return side.assisted ? words.casual.assisted({ result }) : result;
}

/** Both results, once the challenger's game has ended. */
export function challengeVerdict(display: Casual): string | undefined {
  const sides = challengeResult(display.board)?.map((side) =>
    sentences('>', mention(side.player), sideText(display, side), side.isAhead && '🏆'),
  );
  return sides && lines(...sides);
}

/** The rival's result, until then. */
export function toBeat(display: Casual): string | undefined {
  const { words, board } = display;
  const { rival } = board.facts;
  if (!rival || challengeResult(board)) return undefined;
  return words.casual.toBeat({ player: mention(rival.player), result: sideText(display, rival) });
}
