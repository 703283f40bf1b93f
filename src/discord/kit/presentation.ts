import type { GameKind, Move, Source } from '../../engine/index.ts';
import type { Board, Facts, ModeName, Person, RecordingId, Sharing } from '../../play/index.ts';
import type { Key } from '../../render/index.ts';
import type { Words } from '../../words/index.ts';
import type { Message } from './answer.ts';
import type { Button, Row } from './components.ts';
import type { Outbox } from './job.ts';
import type { Part } from './markup.ts';
import type { Voice } from './voice.ts';

export type Question = 'restart' | 'new-deal' | 'quit';
export type QuestionWords = Record<'button' | 'asks' | 'yes', string>;

/** What a board has open. */
export type Panel =
  | { readonly type: 'table' }
  | { readonly type: 'more' }
  | { readonly type: 'seen' }
  | { readonly type: 'select'; readonly from: Source }
  | { readonly type: 'ask'; readonly question: Question };

/** What a board's message shows besides the game. None of it is stored. */
export interface Overlay {
  readonly panel?: Panel;
  /** The menu's page, from 0. */
  readonly page?: number;
  readonly hint?: Move | undefined;
  /** The hint is a review's better move. */
  readonly better?: boolean;
  /** Takes the place of the last move's line. */
  readonly says?: string;
  /** Ends the headline, even of a game that is over. */
  readonly notice?: string;
  /** Goes under all the rest. */
  readonly postscript?: string;
  /** Buttons in the menu's place, for the next step. */
  readonly answers?: Button[] | undefined;
}

/** All that goes into a board's message. */
export interface Display<Own = Facts> extends Voice, Overlay {
  readonly board: Board<Own>;
  /** Whom it is drawn for. */
  readonly viewer: Person;
  readonly presentation: Presentation<Facts>;
}

/** Who has pressed a board, on which message, and when. */
export interface Pressing {
  readonly player: string;
  readonly words: Words;
  readonly message: string | undefined;
  readonly outbox: Pick<Outbox, 'now'>;
}

/** What differs on a board that many people press. */
export interface Crowd<Own> {
  /** Its language, whoever pressed it. */
  readonly words: (board: Board<Own>, serverLocale: string | undefined) => Words;
  /** What has just happened, with who did it. */
  readonly told: (display: Display<Own>, what: string) => string;
  /** For a press that came after somebody else's, and whether their answer shows the table already. */
  readonly beaten: (
    pressing: Pressing,
    board: Board<Own>,
  ) => { says: string; isRedrawn: boolean } | undefined;
  readonly needsNewMessage: (pressing: Pressing, board: Board<Own>) => boolean;
}

/** What a mode puts on the common board, given its own facts. What it allows is on its sheet in `play/modes`. */
export interface Presentation<Own> {
  readonly title: (display: Display<Own>) => string;
  /** The headline of a game that has ended in any way. */
  readonly ending: (display: Display<Own>) => string | undefined;
  /** All that lies under the picture, given as much of the small print as fits. */
  readonly pad: (display: Display, footer: string) => Message['components'];
  /** The small print. */
  readonly notes: (display: Display<Own>) => Part[];
  /** In the menu's place, when no move is left but Undo could still bring one back. */
  readonly lostButtons?: (display: Display<Own>) => Button[];
  /** On a lost or dead table, in place of the piles' buttons: back to where it could be won, and a win to watch. */
  readonly waysOn?: (display: Display<Own>) => { readonly back: Button; readonly watch: Button } | undefined;
  /** In the place of New deal, for a game that is left another way. */
  readonly leaveButton?: (display: Display<Own>) => Button | undefined;
  /** The buttons of a game that is over. Those in the last row change nothing, since Yes was there. */
  readonly endingRows: (display: Display<Own>) => Row[];
  /** Where its replay is found, if it has a review. */
  readonly recording?: (board: Board<Own>) => RecordingId;
  /** Starts a game like this for someone who pressed another's board. */
  readonly joinButton: (words: Words, kind: GameKind) => Button;
  /** Why a press that the mode does not allow is refused. */
  readonly notAllowed: (words: Words) => string;
  /** Where what is quit is not one game. */
  readonly quitWords?: (words: Words) => QuestionWords;
  /** Under the headline, whatever that says. */
  readonly verdict?: (display: Display<Own>) => string | undefined;
  /** What the player is to do, where that is not to win. It stands for the opening words and the count of cards. */
  readonly brief?: (display: Display<Own>) => string | undefined;
  /** Its own buttons for some of the table's places. */
  readonly keys?: (display: Display<Own>) => Partial<Record<Key, Button>>;
  /** The mode's own button under More. Without one it has no More, and Rules takes that place. */
  readonly moreButton?: (display: Display<Own>) => Button;
  readonly rulesButton: (display: Display<Own>) => Button;
  /** In the place of All home, once the game has no way on. */
  readonly deadEndButton?: (display: Display<Own>) => Button | undefined;
  /** Where its latest public board is noted, so that a newer one can collapse it. */
  readonly postedAs?: (
    board: Board<Own>,
  ) => { address: Parameters<Outbox['posted']['read']>[0]; shows: string } | undefined;
  readonly crowd?: Crowd<Own>;
  /** Under the picture that Share posts, for anyone to play the same. */
  readonly sameButton?: (display: Display<Own>, sharing: Sharing) => Button;
  /** On the replay of a puzzle's solution, the way to another. */
  readonly afterSolution?: (words: Words, recording: RecordingId) => Button;
}

export type Presentations = { readonly [Name in ModeName]: Presentation<Facts<Name>> };
