import { PermissionFlagsBits } from 'discord.js';
import type { Board } from '../../play/index.ts';
import { type Message, type Reply, textMessage } from '../answer.ts';
import { statusLine } from '../board/captions.ts';
import { displayOf } from '../board/display.ts';
import { lines, smallPrint } from '../markup.ts';
import type { Visit } from '../visit.ts';

/** What is left of a board once its game is shown elsewhere. */
const collapsedBoard = ({ words }: Visit, board: Board): Message =>
  textMessage(lines(statusLine(displayOf(words, board)), smallPrint(words.board.moved)));

/** Discord counts refused requests against a bot, so a board that it could not edit is not worth noting. */
function mayEditHere({ guild, channel = '' }: Visit): boolean {
  const me = guild?.members.me;
  const here = guild?.channels.cache.get(channel);
  return Boolean(me && here?.permissionsFor(me).has(PermissionFlagsBits.ViewChannel));
}

/** A board that, once it is posted, collapses the same game's previous public one. */
export function collapsingPrevious(visit: Visit, board: Board, reply: Reply): Reply {
  const { facts, view } = board;
  if (facts.mode !== 'casual') return reply;
  const game = { player: facts.player, kind: view.kind, game: facts.id };
  return {
    ...reply,
    async posted(at, edit) {
      const isKept = !reply.isPrivate && mayEditHere(visit);
      const previous = await visit.play.publicBoards.replace(game, isKept ? at : undefined);
      // The pressed message is left to the press, which has a token for it.
      if (previous && previous.message !== at.message && previous.message !== visit.message)
        await edit(previous, collapsedBoard(visit, board));
    },
  };
}
