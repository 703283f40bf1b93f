import { PermissionFlagsBits } from 'discord.js';
import { movesFrom } from '../../engine/index.ts';
import { type Board, isOver, type Visibility } from '../../play/index.ts';
import type { Scene } from '../../render/index.ts';
import { type Message, type Reply, textMessage } from '../kit/answer.ts';
import { lines, smallPrint } from '../kit/markup.ts';
import type { Display, Overlay } from '../kit/presentation.ts';
import type { Visit } from '../kit/visit.ts';
import { statusLine } from './captions.ts';
import { displayOf, presentationOf, shownOf, wordsOn } from './display.ts';
import { captionsOf } from './fit.ts';
import { cardsSeenOf, illustrated, tableOf } from './illustration.ts';

/** A puzzle or a lesson leaves its table in sight to the end. */
function endingOf({ ending, closed, pursuit, terms }: Board): Scene['ending'] {
  if (pursuit) return pursuit.state === 'solved' ? 'solved' : undefined;
  return ending ?? (terms.quitsAs && closed && 'lost');
}

function sceneOf({ board, panel, hint, better }: Display): Scene {
  const { view, steps, automatic, pursuit } = board;
  const selection =
    panel?.type === 'select'
      ? { from: panel.from, to: movesFrom(view, panel.from).map(({ to }) => to) }
      : undefined;
  return { view, steps, automatic, selection, hint, better, goal: pursuit?.marked, ending: endingOf(board) };
}

export function boardMessage(visit: Visit, board: Board, overlay: Overlay = {}): Message {
  const display = displayOf(visit, board, isOver(board) ? { notice: overlay.notice } : overlay);
  const { words, presentation } = display;
  const { heading, footer } = captionsOf(display);
  const shown =
    display.panel?.type === 'seen' ? cardsSeenOf(words, board.view) : tableOf(words, sceneOf(display));
  const message = illustrated(board.settings, heading, shown, presentation.pad(display, footer));
  if (board.search !== 'in-doubt' || isOver(board)) return message;
  return {
    ...message,
    async revise() {
      const searched = await visit.play.adviser.searchForWayOn(visit, shownOf(board));
      const isNews = searched?.ending !== undefined || searched?.search === 'no-way-found';
      return isNews ? boardMessage(visit, searched, overlay) : undefined;
    },
  };
}

/** A board as a new message. */
export async function postedBoard(
  visit: Visit,
  board: Board,
  visibility: Visibility,
  overlay: Overlay = {},
): Promise<Reply> {
  const { words } = visit;
  const audience = await visit.play.referee.audience(visit, board, visibility);
  const postscript = audience === 'kept-private' ? words.casual.keptPrivate : undefined;
  const message = boardMessage(visit, board, { ...overlay, postscript });
  return collapsingPrevious(visit, board, { ...message, isPrivate: audience !== 'public' });
}

/** What is left of a board once its game is shown elsewhere. */
export const collapsedBoard = (visit: Visit, board: Board): Message =>
  textMessage(lines(statusLine(displayOf(visit, board)), smallPrint(wordsOn(visit, board).board.moved)));

/** Discord counts refused requests against a bot, so a board that it could not edit is not worth noting. */
function mayEditHere({ guild, channel = '' }: Visit): boolean {
  const me = guild?.members.me;
  const here = guild?.channels.cache.get(channel);
  return Boolean(me && here?.permissionsFor(me).has(PermissionFlagsBits.ViewChannel));
}

/** A board that, once it is posted, collapses the same game's previous public one. */
function collapsingPrevious(visit: Visit, board: Board, reply: Reply): Reply {
  const noted = presentationOf(visit, board.facts).postedAs?.(board);
  if (!noted) return reply;
  const { address, shows } = noted;
  return {
    ...reply,
    async posted({ channel, message: id }) {
      const { posted, now, edit } = visit.outbox;
      const kept = !reply.isPrivate && mayEditHere(visit) ? [{ channel, id, shows }] : [];
      const [before] = await posted.update(address, now(), (copies = []) =>
        copies.length + kept.length > 0 ? kept : undefined,
      );
      // The pressed message is left to the press, which has a token for it.
      if (before?.id && before.shows === shows && before.id !== id && before.id !== visit.message)
        await edit({ channel: before.channel, message: before.id }, collapsedBoard(visit, board));
    },
  };
}
