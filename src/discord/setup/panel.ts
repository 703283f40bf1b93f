import { PermissionFlagsBits } from 'discord.js';
import { SERVER_SWITCHES, type ServerState, type Setup, type SetupChange } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { asManager } from '../access.ts';
import { type Answer, inPlace, type Message, privately, textMessage } from '../answer.ts';
import { button, menu, textWithButton } from '../components.ts';
import type { ControlOf } from '../controls.ts';
import { channelMention, lines, quoted, relativeTime, roleMention } from '../markup.ts';
import { notOurs } from '../phrasing/denials.ts';
import { findZone, suggestZones } from '../time-zones/index.ts';
import type { Visit } from '../visit.ts';

const ZONES_SUGGESTED = 10;

/** What would stop the next post, as far as the gateway has told us. */
function warningOf({ guild, words }: Visit, { channel: id, role }: Setup): string | undefined {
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

function setupPanel(visit: Visit, server: string, { setup, open }: ServerState): Message {
  const { words } = visit;
  const told = words.setup;
  const { calendar, channel, role, post } = setup;
  const warning = warningOf(visit, setup);
  const switches = SERVER_SWITCHES.flatMap((name) => {
    const { on, off, about } = told.switches[name];
    const isPost = name === 'dailyPost';
    const detail = isPost && channel ? told.postsIn({ channel: channelMention(channel) }) : about;
    const turn = { type: 'toggle', name, on: !setup[name] } as const;
    const own = setup[name]
      ? textWithButton(lines(on, detail), button(told.turnOff, turn))
      : textWithButton(lines(off, detail), button(told.turnOn, turn, 'green'));
    if (!isPost || !role) return own;
    const noPing = button(told.noPing, { type: 'toggle', name: 'role', on: false });
    return [own, textWithButton(told.pings({ role: roleMention(server, role) }), noPing)];
  });
  return textMessage(
    lines(
      told.heading,
      told.calendar({
        time: `${String(calendar.hour).padStart(2, '0')}:00`,
        zone: quoted(calendar.zone),
        date: words.date(open.date),
        when: relativeTime(open.closesAt),
      }),
      warning && `⚠️ ${warning}`,
      post?.problem && `⚠️ ${told.missed[post.problem]({ date: words.date(post.date) })}`,
    ),
    ...switches,
  );
}

export interface SetupOptions {
  readonly channel: string | undefined;
  readonly role: string | undefined;
  readonly hour: number | undefined;
  readonly timezone: string | undefined;
}

function zoneSuggestions(
  { setup: told }: Words,
  { channel, role, hour, timezone = '' }: SetupOptions,
): Message {
  const typed = quoted(timezone);
  const zones = suggestZones(timezone, ZONES_SUGGESTED).map(({ id, label }) => ({ label, value: id }));
  if (zones.length === 0) return textMessage(told.unknownZone({ typed }));
  return textMessage(
    told.unclearZone({ typed }),
    menu(
      told.zoneMenu,
      { type: 'zone', channel: channel ?? null, role: role ?? null, hour: hour ?? null },
      zones,
    ),
  );
}

async function apply(visit: Visit, server: string, options: SetupOptions): Promise<Message> {
  const { channel, role, hour, timezone } = options;
  const zone = timezone === undefined ? undefined : findZone(timezone);
  if (timezone !== undefined && !zone) return zoneSuggestions(visit.words, options);
  // Otherwise a forged id could aim this server's post at another server.
  if (channel !== undefined && !visit.guild?.channels.cache.get(channel)?.isTextBased()) {
    return textMessage(visit.words.setup.unknownChannel);
  }
  const change: SetupChange = { zone, hour, ...(channel && { channel }), ...(role && { role }) };
  const { servers } = visit.play;
  const isBare = Object.values(change).every((value: unknown) => value === undefined);
  return setupPanel(visit, server, await (isBare ? servers.state(server) : servers.change(server, change)));
}

export function showSetup(visit: Visit, options: SetupOptions): Answer | Promise<Answer> {
  return asManager(visit, async (server) => privately(await apply(visit, server, options)));
}

export function chooseZone(
  visit: Visit,
  { channel, role, hour }: ControlOf<'zone'>,
  timezone: string,
): Answer | Promise<Answer> {
  const options = {
    channel: channel ?? undefined,
    role: role ?? undefined,
    hour: hour ?? undefined,
    timezone,
  };
  return asManager(visit, async (server) => inPlace(await apply(visit, server, options)));
}

export function toggle(visit: Visit, { name, on }: ControlOf<'toggle'>): Answer | Promise<Answer> {
  if (name === 'role' && on) return notOurs(visit.words);
  const change = name === 'role' ? { role: undefined } : { [name]: on };
  return asManager(visit, async (server) =>
    inPlace(setupPanel(visit, server, await visit.play.servers.change(server, change))),
  );
}
