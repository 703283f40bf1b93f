import { BOT_ID } from './ids.ts';

export interface Named {
  readonly name: string;
  /** Give one to have the same id on every run. */
  readonly id?: string;
}

/** `name` is the username. People can change the other two at any time. */
export interface User {
  readonly kind: 'user';
  readonly id: string;
  readonly name: string;
  globalName: string | null;
  locale: string;
}

export interface Role {
  readonly kind: 'role';
  readonly id: string;
  readonly name: string;
  readonly permissions: bigint;
  readonly mentionable: boolean;
  /** @everyone has 0, and a larger number is higher in the list. */
  readonly position: number;
  /** It belongs to a bot, and nobody can give or take it. */
  readonly managed: boolean;
}

/** What one server knows of a user. */
export interface Member {
  readonly roles: readonly Role[];
  readonly nickname: string | null;
}

/** What the app's owner has set in the developer portal. */
export interface Application {
  /** Whether anyone but the owner can invite the bot. */
  public: boolean;
  requiresCodeGrant: boolean;
  serverInstalls: boolean;
  userInstalls: boolean;
  interactionsEndpointUrl: string | null;
}

export function newBot(name: string): User {
  return { kind: 'user', id: BOT_ID, name, globalName: null, locale: 'en-US' };
}

export function newApplication(): Application {
  return {
    public: true,
    requiresCodeGrant: false,
    serverInstalls: true,
    userInstalls: true,
    interactionsEndpointUrl: null,
  };
}

/** The kinds of install that are allowed, by Discord's numbers. */
export function installTypes({ serverInstalls, userInstalls }: Application): number[] {
  return [...(serverInstalls ? [0] : []), ...(userInstalls ? [1] : [])];
}

/** Of two roles in one position, the older is the higher. */
export function outranks(role: Role, other: Role): boolean {
  return role.position === other.position
    ? BigInt(role.id) < BigInt(other.id)
    : role.position > other.position;
}
