import type { DealRequest, RecordingId } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import type { Overlay } from '../board/display.ts';
import type { Visit } from '../visit.ts';

/** What a board says when it begins part of the way through a game. */
export function playingOn(words: Words, request: DealRequest): Overlay {
  if (!('moves' in request) || 'assisted' in request || (request.type === 'practice' && request.moves === 0))
    return {};
  const { moves } = request;
  if (request.type !== 'from') return { says: words.replay.retrying({ moves }) };
  return request.better
    ? { says: words.replay.tryingAgain({ move: moves + 1 }), hint: request.better, better: true }
    : { says: words.replay.practising({ moves }) };
}

/** A daily's or a race's games are for its own server, whatever an id says. */
export const isElsewhere = ({ server }: Visit, recording: RecordingId): boolean =>
  'server' in recording && recording.server !== server;
