import type { GameKind } from '../../engine/index.ts';
import type { Board, RecordingId } from '../../play/index.ts';
import type { Key } from '../../render/index.ts';
import type { Words } from '../../words/index.ts';
import type { Reply } from '../answer.ts';
import type { Button, Row } from '../components.ts';
import type { Part } from '../markup.ts';
import type { Visit } from '../visit.ts';
import type { Display } from './display.ts';

/** What a mode puts on the common board, given its own facts. What it allows is on its sheet in `play/modes`. */
export interface Presentation<Own> {
  readonly title: (display: Display<Own>) => string;
  /** The headline of a game that has ended in any way. */
  readonly ending: (display: Display<Own>) => string | undefined;
  /** The small print. */
  readonly notes: (display: Display<Own>) => Part[];
  /** In the menu's place, when no move is left but Undo could still bring one back. */
  readonly lostButtons?: (display: Display<Own>) => Button[];
  /** The buttons of a game that is over. Those in the last row change nothing, since Yes was there. */
  readonly endingRows: (display: Display<Own>) => Row[];
  /** Where its replay is found, if it has a review. */
  readonly recording?: (board: Board<Own>) => RecordingId;
  /** Starts a game like this for someone who pressed another's board. */
  readonly joinButton: (words: Words, kind: GameKind) => Button;
  /** Why a press that the mode does not allow is refused. */
  readonly notAllowed: (words: Words) => string;
  /** Under the headline, whatever that says. */
  readonly verdict?: (display: Display<Own>) => string | undefined;
  /** What the player is to do, where that is not to win. It stands for the opening words and the count of cards. */
  readonly brief?: (display: Display<Own>) => string | undefined;
  /** Its own buttons for some of the table's places. Null leaves a place empty. */
  readonly keys?: (display: Display<Own>) => Partial<Record<Key, Button | null>>;
  /** In the place of More, for a mode that has nothing under it. */
  readonly cornerButton?: (display: Display<Own>) => Button;
  /** Under More, where a mode with advice has "Can I still win?". */
  readonly moreButton?: (display: Display<Own>) => Button;
  /** In the place of All home, once the game has no way on. */
  readonly deadEndButton?: (display: Display<Own>) => Button | undefined;
  /** What follows the press that ends a game. */
  readonly afterEnd?: (visit: Visit, board: Board<Own>) => Promise<Reply | undefined>;
}
