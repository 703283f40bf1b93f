import { PermissionFlagsBits } from 'discord.js';
import type { Setup } from '../../../play/index.ts';
import { channelMention, type Part, roleMention } from '../../kit/markup.ts';
import type { ServerVisit } from '../../kit/visit.ts';
import { problemWith, type RoleProblem, unfitness } from '../roles/fitness.ts';

/** What would stop the next post or its picture, as far as the gateway has told us. */
function postWarning({ guild, words }: ServerVisit, { channel: id, role }: Setup): Part {
  const told = words.setup;
  const me = guild?.members.me;
  if (id === undefined || !guild || !me) return undefined;
  const held = guild.channels.cache.get(id)?.permissionsFor(me);
  if (!held) return told.channelGone;
  const pinged = role === undefined ? undefined : guild.roles.cache.get(role);
  const needed: [string, bigint | false][] = [
    [told.permissions.view, PermissionFlagsBits.ViewChannel],
    [told.permissions.send, PermissionFlagsBits.SendMessages],
    [told.permissions.attach, PermissionFlagsBits.AttachFiles],
    [told.permissions.mention, pinged?.mentionable === false && PermissionFlagsBits.MentionEveryone],
  ];
  const missing = needed.filter(([, bit]) => bit && !held.has(bit)).map(([name]) => `**${name}**`);
  return missing.length > 0 && told.lacks({ channel: channelMention(id), permissions: words.and(missing) });
}

export function roleText(
  { words, server }: ServerVisit,
  role: string,
  problem: RoleProblem | 'shared' | 'not-yours',
): string {
  const told = words.setup.roleProblems;
  return problem === 'gone' ? told.gone : told[problem]({ role: roleMention(server, role) });
}

/** The roles that a set-up asks the bot to hand out. */
const handedOut = ({ notifyButton, role, championsRole }: Setup): string[] =>
  [notifyButton ? role : undefined, championsRole].filter((each) => each !== undefined);

/** Those that wait for nothing but a manager's confirmation. */
export const unconfirmedRoles = ({ guild }: ServerVisit, setup: Setup): string[] =>
  handedOut(setup).filter((role) => !setup.confirmedRoles.includes(role) && !unfitness(guild, role));

/** What keeps a set-up from doing all that it says. `wasRefused` is about the champions' role. */
export function warningsOf(visit: ServerVisit, setup: Setup, wasRefused: boolean): Part[] {
  const { guild, words } = visit;
  const { role, championsRole, notifyButton, post } = setup;
  const told = words.setup;
  const isPingGone = role !== undefined && !guild?.roles.cache.has(role);
  const giving = (id: string | undefined): Part => {
    const problem = id && problemWith(guild, id);
    return problem && roleText(visit, id, problem);
  };
  return [
    postWarning(visit, setup),
    isPingGone ? told.roleGone : notifyButton && (role === undefined ? told.needsPingRole : giving(role)),
    giving(championsRole) ?? (wasRefused && told.roleProblems.refused),
    post?.problem && told.missed[post.problem]({ date: words.date(post.date) }),
  ];
}
