import { PermissionFlagsBits } from 'discord.js';
import {
  SERVER_SWITCHES,
  type ServerState,
  type ServerSwitch,
  type Setup,
  type SetupChange,
} from '../../play/index.ts';
import { type Language, nameOf, type Words } from '../../words/index.ts';
import { asManager } from '../access.ts';
import { type Answer, inPlace, type Message, privately, textMessage } from '../answer.ts';
import { button, menu, row, text, textWithButton } from '../components.ts';
import type { ControlOf } from '../controls.ts';
import { channelMention, lines, quoted, relativeTime, roleMention, smallPrint } from '../markup.ts';
import { notOurs } from '../phrasing/denials.ts';
import { serverWords } from '../server-words.ts';
import { lookUpZone, suggestZones } from '../time-zones/index.ts';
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

function summary(visit: Visit, { setup, open }: ServerState): string {
  const { words } = visit;
  const told = words.setup;
  const { calendar, post } = setup;
  const warning = warningOf(visit, setup);
  return lines(
    told.heading,
    told.calendar({
      time: `${String(calendar.hour).padStart(2, '0')}:00`,
      zone: quoted(calendar.zone),
      date: words.date(open.date),
      when: relativeTime(open.closesAt),
    }),
    told.language({ language: nameOf(serverWords(setup, visit.serverLocale).language) }),
    warning && `⚠️ ${warning}`,
    post?.problem && `⚠️ ${told.missed[post.problem]({ date: words.date(post.date) })}`,
  );
}

function switchText({ setup: told }: Words, setup: Setup, name: ServerSwitch): string {
  const { on, off, about } = told.switches[name];
  const { channel } = setup;
  return lines(
    setup[name] ? on : off,
    name === 'dailyPost' && channel ? told.postsIn({ channel: channelMention(channel) }) : about,
  );
}

const pingText = ({ setup: told }: Words, server: string, { role }: Setup): string =>
  role ? told.pings({ role: roleMention(server, role) }) : told.pingsNobody;

/** Every button keeps its place and is disabled once pressed, so a second tap changes nothing. */
function setupPanel(visit: Visit, server: string, state: ServerState): Message {
  const { words } = visit;
  const told = words.setup;
  const { setup } = state;
  const noPing = button(
    told.noPing,
    { type: 'toggle', name: 'role', on: false },
    'grey',
    setup.role !== undefined,
  );
  return textMessage(
    summary(visit, state),
    ...SERVER_SWITCHES.flatMap((name) => {
      const isOn = setup[name];
      return [
        text(switchText(words, setup, name)),
        row(
          button(isOn ? told.turnedOn : told.turnOn, { type: 'toggle', name, on: true }, 'green', !isOn),
          button(isOn ? told.turnOff : told.turnedOff, { type: 'toggle', name, on: false }, 'grey', isOn),
        ),
        ...(name === 'dailyPost' ? [textWithButton(pingText(words, server, setup), noPing)] : []),
      ];
    }),
  );
}

/** It takes the place of a menu, under a finger that could be anywhere, so it has no switches. */
function zoneChosen(visit: Visit, server: string, state: ServerState): Message {
  const { words } = visit;
  const { setup } = state;
  return textMessage(
    lines(
      summary(visit, state),
      switchText(words, setup, 'dailyPost'),
      pingText(words, server, setup),
      smallPrint(words.setup.switchesElsewhere),
    ),
  );
}

export interface SetupOptions {
  readonly channel: string | undefined;
  readonly role: string | undefined;
  readonly hour: number | undefined;
  readonly timezone: string | undefined;
  readonly language?: Language | 'auto' | undefined;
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

async function apply(
  visit: Visit,
  server: string,
  options: SetupOptions,
  show: typeof setupPanel,
): Promise<Message> {
  const { channel, role, hour, timezone, language } = options;
  const zone = timezone === undefined ? undefined : await lookUpZone(timezone);
  if (timezone !== undefined && !zone) return zoneSuggestions(visit.words, options);
  // Otherwise a forged id could aim this server's post at another server.
  if (channel !== undefined && !visit.guild?.channels.cache.get(channel)?.isTextBased()) {
    return textMessage(visit.words.setup.unknownChannel);
  }
  const change: SetupChange = {
    zone,
    hour,
    ...(channel && { channel }),
    ...(role && { role }),
    ...(language && { language }),
  };
  const { servers } = visit.play;
  const isBare = Object.values(change).every((value: unknown) => value === undefined);
  return show(visit, server, await (isBare ? servers.state(server) : servers.change(server, change)));
}

export function showSetup(visit: Visit, options: SetupOptions): Answer | Promise<Answer> {
  return asManager(visit, async (server) => privately(await apply(visit, server, options, setupPanel)));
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
  return asManager(visit, async (server) => inPlace(await apply(visit, server, options, zoneChosen)));
}

export function toggle(visit: Visit, { name, on }: ControlOf<'toggle'>): Answer | Promise<Answer> {
  if (name === 'role' && on) return notOurs(visit.words);
  const change = name === 'role' ? { role: undefined } : { [name]: on };
  return asManager(visit, async (server) =>
    inPlace(setupPanel(visit, server, await visit.play.servers.change(server, change))),
  );
}
