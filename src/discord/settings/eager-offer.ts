import type { Board } from '../../play/index.ts';
import { type Answer, inPlace, note, type Reply, textMessage } from '../answer.ts';
import { button, row } from '../components.ts';
import type { Visit } from '../visit.ts';

/** A private word about eager autoplay, the first time that it would have saved the player presses. */
export async function eagerOffer({ play, player, words }: Visit, board: Board): Promise<readonly Reply[]> {
  if (!board.suggestsEager) return [];
  await play.players.changeSettings(player, { knowsEager: true });
  const { offer, accept } = words.settings.eager;
  return note(offer, row(button(accept, { type: 'eager' }, 'green'))).replies;
}

export async function acceptEager({ play, player, words }: Visit): Promise<Answer> {
  await play.players.changeSettings(player, { eager: true });
  return inPlace(textMessage(words.settings.eager.accepted));
}
