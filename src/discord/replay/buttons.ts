import type { GameKind } from '../../engine/index.ts';
import type { RecordingId } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { type Button, button } from '../components.ts';

export const replayButton = (words: Words, kind: GameKind, recording: RecordingId, at = 0): Button =>
  button(words.replay.buttons.open, { type: 'replay', kind, recording, at });
