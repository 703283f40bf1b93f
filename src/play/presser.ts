/** Who makes a press, and from where. */
export interface Presser {
  readonly player: string;
  /** What others there see them called. Their own text: escape it before showing it. */
  readonly name: string;
  /** The server they are in, whether or not the bot is. */
  readonly anyServer: string | undefined;
  /** The server they are in, if the bot is installed there. */
  readonly server: string | undefined;
  readonly isManager: boolean;
  /** Whether they alone can see what they pressed. */
  readonly onPrivateMessage: boolean;
}

/** `same` keeps a private message's next game private; `usual` goes by the player's setting. */
export const VISIBILITIES = ['usual', 'same', 'private', 'public'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** `kept-private` would have been public, but for the server's choice. */
export type Audience = 'public' | 'private' | 'kept-private';
