import type { Board } from '../play/index.ts';
import type { Visit } from './visit.ts';

/** `same` keeps a private message's next game private; `usual` goes by the player's setting. */
export const VISIBILITIES = ['usual', 'same', 'private', 'public'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** A new board is public unless its mode, its player or the server says otherwise. */
export async function audienceOf(
  { play, anyServer, onPrivateMessage }: Visit,
  { terms, settings }: Board,
  visibility: Visibility,
): Promise<'public' | 'private' | 'kept-private'> {
  if (terms.audience === 'player' || visibility === 'private') return 'private';
  if ((visibility === 'same' && onPrivateMessage) || (visibility !== 'public' && settings.private))
    return 'private';
  return anyServer === undefined || (await play.servers.allows(anyServer, 'publicBoards'))
    ? 'public'
    : 'kept-private';
}
