import type { ServerState, Setup, SetupChange } from '../../../play/index.ts';
import { sentences } from '../../kit/markup.ts';
import { type ServerVisit, serverWords } from '../../kit/visit.ts';
import { refusalIn } from '../../outbox/refusals.ts';
import { crowning } from '../roles/champions.ts';
import { inability, managesRoles, unfitness } from '../roles/fitness.ts';
import { roleText } from './warnings.ts';

export interface SetupView extends ServerState {
  /** Whether Discord refused the last change of the champions' role. */
  readonly wasRefused: boolean;
  /** Why what the manager has just asked for was not done. */
  readonly objection?: string;
}

export type RoleUse = 'role' | 'championsRole';

export async function viewOf(
  { play, outbox, server, serverLocale }: ServerVisit,
  state?: ServerState,
): Promise<SetupView> {
  await play.servers.noteLocale(server, serverLocale);
  const wasRefused = await play.champions.wasRefused(server);
  // A manager may have seen to it.
  if (wasRefused) await outbox.refresh(crowning, { server });
  return { ...(state ?? (await play.servers.state(server))), wasRefused };
}

const objecting = async (visit: ServerVisit, objection: string): Promise<SetupView> => ({
  ...(await viewOf(visit)),
  objection,
});

/** Why the bot must not hand out a role on this manager's word. It does for them only what they could do by hand. */
function objectionTo(visit: ServerVisit, after: Setup, role: string): string | undefined {
  const isShared = after.notifyButton && role === after.role && role === after.championsRole;
  const problem = isShared
    ? 'shared'
    : (unfitness(visit.guild, role) ?? (inability(visit.member, role) && 'not-yours'));
  return problem && roleText(visit, role, problem);
}

/** The one way from a manager to the store: all of a change is made, or none. */
export async function change(visit: ServerVisit, wanted: SetupChange): Promise<SetupView> {
  const { play, server, guild, words } = visit;
  if (Object.keys(wanted).length === 0) return viewOf(visit);
  // Otherwise a forged id could aim this server's post at another server.
  if (wanted.channel !== undefined && !guild?.channels.cache.get(wanted.channel)?.isTextBased())
    return objecting(visit, words.setup.unknownChannel);

  const after = { ...(await play.servers.state(server)).setup, ...wanted };
  // Left on, it would hand out whichever role another manager next chose to ping.
  if (wanted.notifyButton && after.role === undefined && !managesRoles(visit.member))
    return objecting(visit, sentences(words.setup.needsPingRole, words.setup.nothingChanged));
  const offered = after.notifyButton && (wanted.notifyButton ?? wanted.role) ? after.role : undefined;
  const chosen = [wanted.championsRole, offered, ...(wanted.confirms ?? [])].filter((id) => id !== undefined);
  const objection = chosen.map((role) => objectionTo(visit, after, role)).find(Boolean);
  if (objection) return objecting(visit, sentences(objection, words.setup.nothingChanged));
  return viewOf(visit, await play.servers.change(server, { ...wanted, confirms: chosen }));
}

/** Whether a role is being handed out for this use, so that a new one would only litter the server's list. */
export function hasWorkingRole({ guild }: ServerVisit, setup: Setup, use: RoleUse): boolean {
  const role = setup[use];
  return role !== undefined && setup.confirmedRoles.includes(role) && !unfitness(guild, role);
}

/** A role that is new and has no permissions is the only kind known to open nothing, even where the bot cannot look. */
export async function createRole(visit: ServerVisit, use: RoleUse): Promise<SetupView> {
  const { play, server, guild, member, words, serverLocale } = visit;
  const { setup } = await play.servers.state(server);
  if (hasWorkingRole(visit, setup, use)) return viewOf(visit);
  if (!managesRoles(member)) return objecting(visit, words.setup.creating.notYours);
  if (!guild || !managesRoles(guild.members.me)) return objecting(visit, words.setup.creating.noPermission);
  const isPing = use === 'role';
  const name = serverWords(setup, serverLocale).setup.roleNames[use];
  const role = await guild.roles.create({ name, permissions: 0n, mentionable: isPing }).catch(refusalIn);
  if (typeof role === 'string') return objecting(visit, words.setup.creating.refused);
  // Nobody has a new ping role, so it needs the button that gives it.
  const wanted = { [use]: role.id, confirms: [role.id], ...(isPing && { notifyButton: true }) };
  return viewOf(visit, await play.servers.change(server, wanted));
}
