import { type Guild, PermissionFlagsBits } from 'discord.js';
import type { PostProblem, ServerState, Setup, SetupChange } from '../../play/index.ts';
import { type Answer, inPlace, type Message, note, privately, words } from '../answer.ts';
import { button, lines, menu, textWithButton } from '../components.ts';
import type { ControlOf } from '../controls.ts';
import { findZone, suggestZones } from '../time-zones/index.ts';
import type { Visit } from '../visit.ts';
import { NOT_OURS } from '../wording/denials.ts';
import { dateName, listed, quoted, relativeTime, roleMention } from '../wording/phrases.ts';
import { asManager } from './access.ts';

const ZONES_SUGGESTED = 10;

const PROBLEMS: Record<PostProblem, string> = {
  'channel-gone': 'its channel had been deleted. Choose another with `/daily-setup channel:`.',
  'no-permission': 'I wasn’t allowed to post there. I try once each day.',
  blocked: 'AutoMod blocked it. I try once each day.',
  'not-confirmed': 'Discord didn’t confirm it, and I never risk posting twice.',
};

/** What would stop the next post, as far as the gateway has told us. */
function warningOf(guild: Guild | null, { channel: id, role }: Setup): string | undefined {
  const me = guild?.members.me;
  if (id === undefined || !guild || !me) return undefined;
  const channel = guild.channels.cache.get(id);
  if (!channel) return 'That channel no longer exists. Choose another with `/daily-setup channel:`.';
  const pinged = role === undefined ? undefined : guild.roles.cache.get(role);
  const needed: [string, bigint | false][] = [
    ['View Channel', PermissionFlagsBits.ViewChannel],
    ['Send Messages', PermissionFlagsBits.SendMessages],
    [
      'Mention Everyone (or make the role mentionable)',
      pinged?.mentionable === false && PermissionFlagsBits.MentionEveryone,
    ],
  ];
  const missing = needed
    .filter(([, bit]) => bit && !channel.permissionsFor(me).has(bit))
    .map(([name]) => `**${name}**`);
  if (missing.length > 0) return `In <#${id}> I lack ${listed(missing)}.`;
  return role !== undefined && !pinged ? 'The role to ping no longer exists.' : undefined;
}

function setupPanel({ guild }: Visit, server: string, { setup, open }: ServerState): Message {
  const { calendar, channel, role, post } = setup;
  const warning = warningOf(guild, setup);
  const switchFor = (
    name: 'dailyPost' | 'resultCards' | 'publicBoards',
    title: string,
    about: string,
  ): Message['components'][number] =>
    textWithButton(
      `**${title}: ${setup[name] ? 'on' : 'off'}**\n${about}`,
      button(
        setup[name] ? 'Turn off' : 'Turn on',
        { type: 'toggle', name, on: !setup[name] },
        setup[name] ? 'grey' : 'green',
      ),
    );
  return words(
    lines(
      '## Daily set-up',
      `The day turns at **${String(calendar.hour).padStart(2, '0')}:00** in ${quoted(calendar.zone)}. The deals of ${dateName(open.date)} close ${relativeTime(open.closesAt)}.`,
      warning && `⚠️ ${warning}`,
      post?.problem && `⚠️ The post of ${dateName(post.date)} was missed: ${PROBLEMS[post.problem]}`,
    ),
    switchFor(
      'dailyPost',
      'Daily post',
      channel
        ? `Standings and Play buttons in <#${channel}> as the day turns.`
        : 'It needs a channel: `/daily-setup channel:`',
    ),
    ...(role
      ? [
          textWithButton(
            `It pings ${roleMention(server, role)}.`,
            button('No ping', { type: 'toggle', name: 'role', on: false }),
          ),
        ]
      : []),
    switchFor('resultCards', 'Result cards', 'A spoiler-free score, posted where a player finishes a daily.'),
    switchFor(
      'publicBoards',
      'Public boards',
      'When off, `/czarina` and `/zerline` show only to their player.',
    ),
  );
}

export interface SetupOptions {
  readonly channel: string | undefined;
  readonly role: string | undefined;
  readonly hour: number | undefined;
  readonly timezone: string | undefined;
}

function zoneSuggestions({ channel, role, hour, timezone = '' }: SetupOptions): Message {
  return words(
    `${quoted(timezone)} doesn’t name one time zone, so nothing has changed yet. Pick one to finish, or try the nearest big city.`,
    menu(
      'Did you mean…',
      { type: 'zone', channel: channel ?? null, role: role ?? null, hour: hour ?? null },
      suggestZones(timezone, ZONES_SUGGESTED).map(({ id, label }) => ({ label, value: id })),
    ),
  );
}

async function apply(visit: Visit, server: string, options: SetupOptions): Promise<Message> {
  const { channel, role, hour, timezone } = options;
  const zone = timezone === undefined ? undefined : findZone(timezone);
  if (timezone !== undefined && !zone) return zoneSuggestions(options);
  // Otherwise a forged id could aim this server's post at another server.
  if (channel !== undefined && !visit.guild?.channels.cache.get(channel)?.isTextBased()) {
    return words('I can’t find that text channel in this server, so nothing has changed.');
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
  timezone = '',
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
  if (name === 'role' && on) return note(NOT_OURS);
  const change = name === 'role' ? { role: undefined } : { [name]: on };
  return asManager(visit, async (server) =>
    inPlace(setupPanel(visit, server, await visit.play.servers.change(server, change))),
  );
}
