import { type APIGuildChannel, type APIGuildMember, type APIRole, type REST, Routes } from 'discord.js';
import type { RoleChange } from '../../../play/index.ts';
import { snowflake } from '../../kit/fields.ts';
import { type Job, job } from '../../kit/job.ts';
import { refusalIn } from '../../outbox/refusals.ts';
import { powerIn } from './fitness.ts';

const REFUSED_RETRY_MS = 24 * 60 * 60 * 1000;

/** Asks Discord, since this process may not hold the server's shard. */
async function hasGainedPower(rest: REST, server: string, role: APIRole): Promise<boolean> {
  const channels = (await rest.get(Routes.guildChannels(server))) as APIGuildChannel[];
  const overwrites = channels.flatMap(({ permission_overwrites: all = [] }) =>
    all.filter(({ id }) => id === role.id),
  );
  return powerIn([role.permissions, ...overwrites.map(({ allow }) => allow)].map(BigInt)) !== undefined;
}

/** False if it was refused. */
async function change(rest: REST, server: string, { player, role, gives }: RoleChange): Promise<boolean> {
  const route = Routes.guildMemberRole(server, player, role);
  try {
    // Looking needs no permission, so what is already as it should be is never refused.
    const member = (await rest.get(Routes.guildMember(server, player))) as APIGuildMember;
    if (member.roles.includes(role) === gives) return true;
    if (gives) {
      const found = ((await rest.get(Routes.guildRoles(server))) as APIRole[]).find(({ id }) => id === role);
      if (!found) return true;
      if (await hasGainedPower(rest, server, found)) return false;
    }
    await rest[gives ? 'put' : 'delete'](route);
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
    requests: 4,
    async run({ play: { champions }, rest, refresh, now }, { server }) {
      const next = await champions.nextRoleChange(server);
      // A strike or a change of set-up may have come while the last change was under way.
      if (!next) return refresh(crowning, { server }, now()).then(() => undefined);
      const { player, role, gives } = next;
      if (gives) await champions.noteHolding(server, player, { role, state: 'giving' });
      if (!(await change(rest, server, next))) {
        await champions.noteHolding(server, player, { role, state: 'refused' });
        return refresh(crowning, { server }, now() + REFUSED_RETRY_MS).then(() => undefined);
      }
      await champions.noteHolding(
        server,
        player,
        gives ? { role, state: 'given', checkedAt: now() } : undefined,
      );
      await next.done();
      return now();
    },
  },
);
