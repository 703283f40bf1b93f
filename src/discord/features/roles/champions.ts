import {
  type APIGuildMember,
  type APIRole,
  type REST,
  RESTJSONErrorCodes as Codes,
  Routes,
} from 'discord.js';
import type { Handover } from '../../../play/index.ts';
import { refusalIn, withinLease } from '../../kit/channel-messages.ts';
import type { Keeper } from '../../kit/keeper.ts';
import { moderates } from './fitness.ts';

/** Discord allows a server about ten changes to members in ten seconds. */
const CHANGES_A_ROUND = 3;
const REFUSED_RETRY_MS = 24 * 60 * 60 * 1000;
const NOTHING_TO_DO: readonly unknown[] = [Codes.UnknownMember, Codes.UnknownRole, Codes.UnknownGuild];

/** False if it was refused. A role is looked at afresh, since it may have gained powers since it was chosen. */
async function change(
  rest: REST,
  server: string,
  { player, role, gives }: Handover['changes'][number],
  signal: AbortSignal,
): Promise<boolean> {
  const route = Routes.guildMemberRole(server, player, role);
  try {
    if (!gives) {
      // Looking needs no permission, so a role that was never given, or was taken by hand, is let go.
      const member = (await rest.get(Routes.guildMember(server, player), { signal })) as APIGuildMember;
      if (member.roles.includes(role)) await rest.delete(route, { signal });
      return true;
    }
    const roles = (await rest.get(Routes.guildRoles(server), { signal })) as APIRole[];
    const found = roles.find(({ id }) => id === role);
    if (found && moderates(BigInt(found.permissions))) return false;
    if (found) await rest.put(route, { signal });
    return true;
  } catch (error) {
    return NOTHING_TO_DO.includes(refusalIn(error));
  }
}

/** Works out a server's titles, and passes its champions' role on a few players at a time. */
export const keepChampions: Keeper = async ({ play: { champions }, rest, now }, { key: server }) => {
  const { changes, nextAt } = await champions.crown(server);
  const signal = withinLease();
  for (const each of changes.slice(0, CHANGES_A_ROUND)) {
    const { player, role, gives } = each;
    if (gives) await champions.noteHolding(server, player, { role, state: 'giving' });
    if (!(await change(rest, server, each, signal))) {
      await champions.noteHolding(server, player, { role, state: 'refused' });
      return Math.min(now() + REFUSED_RETRY_MS, nextAt ?? Infinity);
    }
    await champions.noteHolding(server, player, gives ? { role, state: 'given' } : undefined);
  }
  return changes.length > CHANGES_A_ROUND ? now() : nextAt;
};
