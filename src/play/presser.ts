export interface Person {
  readonly player: string;
  /** What others there see them called. Their own text: escape it before showing it. */
  readonly name: string;
  /** Nobody else on Discord has it. */
  readonly username: string;
}

/** As long as Discord lets a name be, which is what lists leave room for. */
const LONGEST_NAME = 32;

/** The same for names that read alike. */
export const asRead = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');

/** A person's name, with their username if it reads like one of the others. */
export function toldApart({ name, username }: Person, others: readonly string[]): string {
  if (!others.map(asRead).includes(asRead(name))) return name;
  const both = `${name} (${username})`;
  return both.length <= LONGEST_NAME ? both : username;
}

/** Who makes a press, and from where. */
export interface Presser extends Person {
  /** The server they are in, whether or not the bot is. */
  readonly anyServer: string | undefined;
  /** The server they are in, if the bot is installed there. */
  readonly server: string | undefined;
  /** The channel or thread they are in. */
  readonly channel: string | undefined;
  readonly isManager: boolean;
  /** Anyone who sees a message can press its buttons, even where they may not use commands. */
  readonly canUseCommands: boolean;
  /** Whether they alone can see what they pressed. */
  readonly onPrivateMessage: boolean;
}

/** `same` keeps a private message's next game private; `usual` goes by the player's setting. */
export const VISIBILITIES = ['usual', 'same', 'private', 'public'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** `kept-private` would have been public, but for the server's choice. */
export type Audience = 'public' | 'private' | 'kept-private';
