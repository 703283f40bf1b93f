import { PermissionFlagsBits } from 'discord.js';
import type { Setup, SetupChange } from '../../../play/index.ts';
import { channelMention, type Part, roleMention } from '../../kit/markup.ts';
import type { Visit } from '../../kit/visit.ts';
import { problemWith, type RoleProblem } from '../roles/fitness.ts';

/** What would stop the next post, as far as the gateway has told us. */
function postWarning({ guild, words }: Visit, { channel: id, role }: Setup): string | undefined {
  const told = words.setup;
  const me = guild?.members.me;
  if (id === undefined || !guild || !me) return undefined;
  const channel = guild.channels.cache.get(id);
  if (!channel) return told.channelGone;
  const pinged = role === undefined ? undefined : guild.roles.cache.get(role);
  const needed: [string, bigint | false][] = [
    [told.permissions.view, PermissionFlagsBits.ViewChannel],
    [told.permissions.send, PermissionFlagsBits.SendMessages],
    [told.permissions.mention, pinged?.mentionable === false && PermissionFlagsBits.MentionEveryone],
  ];
  const missing = needed
    .filter(([, bit]) => bit && !channel.permissionsFor(me).has(bit))
    .map(([name]) => `**${name}**`);
  if (missing.length > 0) return told.lacks({ channel: channelMention(id), permissions: words.and(missing) });
  return role !== undefined && !pinged ? told.roleGone : undefined;
}

function roleText({ words, server = '' }: Visit, role: string, problem: RoleProblem | 'shared'): string {
  const told = words.setup.roleProblems;
  return problem === 'gone' ? told.gone : told[problem]({ role: roleMention(server, role) });
}

function notifyWarning(visit: Visit, { notifyButton, role }: Setup): Part {
  if (!notifyButton) return undefined;
  if (role === undefined) return visit.words.setup.needsPingRole;
  const problem = problemWith(visit.guild, role);
  // The post's own warning tells of a ping role that is gone.
  return problem && problem !== 'gone' && roleText(visit, role, problem);
}

/** What keeps a set-up from doing all that it says. `wasRefused` is about the champions' role. */
export function warningsOf(visit: Visit, setup: Setup, wasRefused: boolean): Part[] {
  const { championsRole: role } = setup;
  const problem = role && problemWith(visit.guild, role);
  return [
    postWarning(visit, setup),
    notifyWarning(visit, setup),
    problem ? roleText(visit, role, problem) : wasRefused && visit.words.setup.roleProblems.refused,
  ];
}

/** Why a change must not be made: it would have the bot hand out a role that is not fit for that. */
export function objectionTo(visit: Visit, before: Setup, change: SetupChange): string | undefined {
  const { championsRole, notifyButton, role } = { ...before, ...change };
  const offered = notifyButton ? role : undefined;
  const isOfferedAnew = change.notifyButton === true || change.role !== undefined;
  const chosen = [change.championsRole, isOfferedAnew && offered].filter((id) => typeof id === 'string');
  for (const id of chosen) {
    const problem = id === offered && id === championsRole ? 'shared' : problemWith(visit.guild, id);
    if (problem && problem !== 'no-permission' && problem !== 'too-high') return roleText(visit, id, problem);
  }
  return undefined;
}
