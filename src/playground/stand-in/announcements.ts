import { cachedChannelPayload, memberPayload, rolePayload, serverPayload } from './payloads.ts';
import type { Change, Server, World } from './world.ts';

type GatewayEvent = readonly [name: string, data: object];

/** The events by which a bot in `server` learns of a change there. */
export function eventsFor(world: World, server: Server, change: Change): GatewayEvent[] {
  const guild_id = server.id;
  switch (change.of) {
    case 'server':
      if (change.is === 'CREATE') return [['GUILD_CREATE', serverPayload(server, world.bot)]];
      return [['GUILD_DELETE', { id: guild_id, unavailable: change.is === 'OUTAGE' || undefined }]];
    case 'channel': {
      const { channel, is } = change;
      return [[`${channel.parent ? 'THREAD' : 'CHANNEL'}_${is}`, cachedChannelPayload(channel)]];
    }
    case 'role': {
      const { role, is } = change;
      const data = is === 'DELETE' ? { role_id: role.id } : { role: rolePayload(role) };
      return [[`GUILD_ROLE_${is}`, { guild_id, ...data }]];
    }
    case 'member':
      // Without the privileged intent, a bot hears only of itself.
      if (change.user !== world.bot) return [];
      return [
        ['GUILD_MEMBER_UPDATE', { guild_id, ...memberPayload(server, world.bot) }],
        // Its roles decide which channels are hidden from it.
        ...[...server.channels]
          .filter((channel) => channel.overwrites.size > 0)
          .flatMap((channel) => eventsFor(world, server, { of: 'channel', is: 'UPDATE', channel })),
      ];
  }
}
