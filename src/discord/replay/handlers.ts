import type { GameKind } from '../../engine/index.ts';
import type { RecordingId } from '../../play/index.ts';
import { inServer } from '../access.ts';
import { type Answer, inPlace, type Message, privately } from '../answer.ts';
import type { Handlers } from '../handler.ts';
import { notOurs, unavailable } from '../phrasing/denials.ts';
import { solutionMessage } from '../puzzle/solution.ts';
import type { Visit } from '../visit.ts';
import type { REPLAY_CONTROLS } from './controls.ts';
import { replayMessage } from './message.ts';
import { isElsewhere } from './playing-on.ts';

interface Wanted {
  readonly kind: GameKind;
  readonly recording: RecordingId;
  readonly at: number;
}

export async function showFrame(
  visit: Visit,
  { kind, recording, at }: Wanted,
  answer: (message: Message) => Answer,
): Promise<Answer> {
  const { play, player, words } = visit;
  if (isElsewhere(visit, recording)) return notOurs(words);
  const [frame, settings] = await Promise.all([
    play.projector.frame(player, kind, recording, at),
    play.players.settings(player),
  ]);
  if (frame.type !== 'frame') return unavailable(words, frame);
  const screening = { words, viewer: player, settings, recording, frame };
  return answer(frame.pursuit ? solutionMessage(screening, frame.pursuit) : replayMessage(screening));
}

export const openReplay = (visit: Visit, wanted: Wanted): Promise<Answer> =>
  showFrame(visit, wanted, privately);

const moveTo = (visit: Visit, wanted: Wanted): Promise<Answer> =>
  showFrame(visit, wanted, visit.onPrivateMessage ? inPlace : privately);

export const replayHandlers: Handlers<keyof typeof REPLAY_CONTROLS> = {
  replay: openReplay,
  step: moveTo,
  jump(visit, control, value) {
    const [, at] = /^\d+:(\d{1,6})$/.exec(value) ?? [];
    return at === undefined ? notOurs(visit.words) : moveTo(visit, { ...control, at: Number(at) });
  },
  line: (visit, { kind, date }) =>
    inServer(visit, (server) =>
      showFrame(visit, { kind, recording: { of: 'par', server, date }, at: 0 }, privately),
    ),
};
