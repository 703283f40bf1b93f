import { type APIGuildMember, type APIRole, type REST, Routes } from 'discord.js';
import type { RoleChange } from '../../../play/index.ts';
import { snowflake } from '../../kit/fields.ts';
import { type Job, job } from '../../kit/job.ts';
import { refusalIn } from '../../outbox/refusals.ts';
import { moderates } from './fitness.ts';

const REFUSED_RETRY_MS = 24 * 60 * 60 * 1000;

/** False if it was refused. A role is looked at afresh, since it may have gained powers since it was chosen. */
async function change(rest: REST, server: string, { player, role, gives }: RoleChange): Promise<boolean> {
  const route = Routes.guildMemberRole(server, player, role);
  try {
    if (!gives) {
      // Looking needs no permission, so a role that was never given, or was taken by hand, is let go.
      const member = (await rest.get(Routes.guildMember(server, player))) as APIGuildMember;
      if (member.roles.includes(role)) await rest.delete(route);
      return true;
    }
    const roles = (await rest.get(Routes.guildRoles(server))) as APIRole[];
    const found = roles.find(({ id }) => id === role);
    if (found && moderates(BigInt(found.permissions))) return false;
    if (found) await rest.put(route);
    return true;
  } catch (error) {
    return ['gone', 'channel-gone'].includes(refusalIn(error));
  }
}

/** Works out a server's titles, and who is to get or lose its champions' role. */
export const crowning: Job<{ server: string }> = job(
  'champions',
  { server: snowflake },
  {
    priority: 'unnoticed',
    async follow({ play, refresh }, change) {
      const { type, server } = change;
      if (type === 'race') return;
      const isResult = type === 'score' || type === 'finish';
      await refresh(
        crowning,
        { server },
        isResult ? await play.champions.crowningFor(server, change.date) : undefined,
      );
    },
    async run({ play, refresh, now }, key) {
      const { hasRoleChanges, nextAt } = await play.champions.crown(key.server);
      if (hasRoleChanges) await refresh(handover, key, now());
      return nextAt;
    },
  },
);

/** Makes those changes one a round, since Discord allows a server about ten in ten seconds. */
export const handover: Job<{ server: string }> = job(
  'handover',
  { server: snowflake },
  {
    priority: 'unnoticed',
    async run({ play: { champions }, rest, refresh, now }, { server }) {
      const next = await champions.nextRoleChange(server);
      // A strike may have come while the last change was under way.
      if (!next) return void (await refresh(crowning, { server }, now()));
      const { player, role, gives } = next;
      if (gives) await champions.noteHolding(server, player, { role, state: 'giving' });
      if (!(await change(rest, server, next))) {
        await champions.noteHolding(server, player, { role, state: 'refused' });
        return void (await refresh(crowning, { server }, now() + REFUSED_RETRY_MS));
      }
      await champions.noteHolding(server, player, gives ? { role, state: 'given' } : undefined);
      await next.done();
      return now();
    },
  },
);
