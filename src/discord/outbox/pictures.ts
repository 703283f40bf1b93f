// A message with the bot's own token needs Attach Files for its pictures. Without that it goes in words.
import { ComponentType, PermissionFlagsBits } from 'discord.js';
import { unlessUnreadable } from '../../store/errors.ts';
import type { Address, Owner } from '../../store/posted.ts';
import type { Message } from '../kit/answer.ts';
import { text } from '../kit/components.ts';
import type { Outbox } from '../kit/job.ts';

/** Discord bans a bot for many refused requests, so a refusal is believed for this long. */
const BELIEVED_MS = 7 * 24 * 60 * 60 * 1000;

export function inWords({ components, files = [] }: Message): Message {
  return {
    components: components.flatMap((component) => {
      if (component.type !== ComponentType.MediaGallery) return [component];
      return component.items.flatMap(({ media, description }) => {
        const said = files.find(({ name }) => media.url === `attachment://${name}`)?.inWords ?? description;
        return said ? [text(said)] : [];
      });
    }),
  };
}

const noteOf = (server: string, channel: string): Address => ({ server, name: `no-files:${channel}` });

/** Undefined unless this process holds the server's shard. */
function gatewaySays({ guild: guildOf }: Outbox, server: string, channel: string): boolean | undefined {
  const guild = guildOf(server);
  const me = guild?.members.me;
  return me
    ? guild.channels.cache.get(channel)?.permissionsFor(me).has(PermissionFlagsBits.AttachFiles)
    : undefined;
}

/** Any process may run a job, so the one that knows leaves a note for the others. */
export async function mayAttach(outbox: Outbox, owner: Owner, channel: string): Promise<boolean> {
  if (!('server' in owner)) return true;
  const { posted, now } = outbox;
  const [address, known] = [noteOf(owner.server, channel), gatewaySays(outbox, owner.server, channel)];
  const note = await unlessUnreadable(posted.read(address));
  const isBelieved = note !== undefined && Math.abs(now() - note.value.since) < BELIEVED_MS;
  if (note && (known || !isBelieved)) await posted.forget(address);
  if (known === false && !isBelieved) await posted.replace(address, undefined, [], now());
  return known ?? !isBelieved;
}

/** After Discord has refused a message: whether its pictures may be to blame, in which case the next try has none. */
export async function blamePictures(
  outbox: Outbox,
  owner: Owner,
  channel: string,
  { files = [] }: Message,
): Promise<boolean> {
  if (files.length === 0 || !('server' in owner) || gatewaySays(outbox, owner.server, channel) !== undefined)
    return false;
  return outbox.posted.replace(noteOf(owner.server, channel), undefined, [], outbox.now());
}
