import {
  nextPostAt,
  type ServerState,
  type Setup,
  type SetupChange,
  todaysPost,
  wantsPost,
} from '../../../play/index.ts';
import { lookUpZone, minuteOfDay, suggestZones, zonesByClock } from '../../../time/zones.ts';
import { type Language, LANGUAGES, nameOf, type Words } from '../../../words/index.ts';
import { mayPostIn, notOurs } from '../../kit/access.ts';
import { type Answer, inPlace, type Message, note, privately, textMessage } from '../../kit/answer.ts';
import { row, text, textWithButton } from '../../kit/components.ts';
import { control } from '../../kit/control.ts';
import type { Feature } from '../../kit/feature.ts';
import { flag, oneOf, optional, snowflake, wholeNumber } from '../../kit/fields.ts';
import {
  channelMention,
  lines,
  quoted,
  relativeTime,
  roleMention,
  sentences,
  smallPrint,
} from '../../kit/markup.ts';
import { type ServerVisit, serverWords, type Visit } from '../../kit/visit.ts';
import { crowning } from '../roles/champions.ts';
import { objectionTo, warningsOf } from './warnings.ts';

const SERVER_SWITCHES = [
  'dailyPost',
  'resultCards',
  'publicBoards',
  'gatherResults',
  'notifyButton',
  'races',
] as const;
type ServerSwitch = (typeof SERVER_SWITCHES)[number];
const switchesOf = (setup: Setup): Record<ServerSwitch, boolean> => ({
  ...setup,
  resultCards: setup.results !== 'none',
  gatherResults: setup.results === 'gathered',
});

interface SetupView extends ServerState {
  readonly server: string;
  /** Whether Discord refused the last change of the champions' role. */
  readonly wasRefused: boolean;
}

function summary(visit: Visit, { setup, open, wasRefused }: SetupView): string {
  const { words } = visit;
  const told = words.setup;
  const { calendar, post } = setup;
  const missed = post?.problem && told.missed[post.problem]({ date: words.date(post.date) });
  return lines(
    told.heading,
    told.calendar({
      time: `${String(calendar.hour).padStart(2, '0')}:00`,
      zone: quoted(calendar.zone),
      date: words.date(open.date),
      when: relativeTime(open.closesAt),
    }),
    told.language({ language: nameOf(serverWords(setup, visit.serverLocale).language) }),
    ...[...warningsOf(visit, setup, wasRefused), missed].map((warning) => warning && `⚠️ ${warning}`),
  );
}

function switchText({ setup: told }: Words, setup: Setup, name: ServerSwitch): string {
  const { on, off, about } = told.switches[name];
  const { channel } = setup;
  return lines(
    switchesOf(setup)[name] ? on : off,
    name === 'dailyPost' && channel ? told.postsIn({ channel: channelMention(channel) }) : about,
  );
}

const pingText = ({ setup: told }: Words, server: string, { role }: Setup): string =>
  role ? told.pings({ role: roleMention(server, role) }) : told.pingsNobody;

const championsText = (
  { setup: told }: Words,
  { server, setup: { championsRole: role } }: SetupView,
): string => (role ? told.champions({ role: roleMention(server, role) }) : told.noChampions);

function nextPostText({ setup: told }: Words, view: SetupView): string | false {
  if (!wantsPost(view.setup)) return false;
  return todaysPost(view) === 'due'
    ? told.postOnItsWay
    : told.nextPost({ when: relativeTime(nextPostAt(view)) });
}

/** Every button keeps its place and is disabled once pressed, so a second tap changes nothing. */
function setupPanel(visit: Visit, view: SetupView): Message {
  const { words } = visit;
  const told = words.setup;
  const { server, setup } = view;
  const canPost =
    wantsPost(setup) && todaysPost(view) === 'left-out' && mayPostIn(visit, setup.channel ?? '');
  const posting = postNow.button(told.postNow, {}, 'blue', canPost);
  const noPing = toggle.button(told.noPing, { name: 'role', on: false }, 'grey', setup.role !== undefined);
  const noRole = toggle.button(
    told.noRole,
    { name: 'championsRole', on: false },
    'grey',
    setup.championsRole !== undefined,
  );
  return textMessage(
    summary(visit, view),
    ...SERVER_SWITCHES.flatMap((name): Message['components'] => {
      const isOn = switchesOf(setup)[name];
      const about = switchText(words, setup, name);
      const turns = row(
        toggle.button(isOn ? told.turnedOn : told.turnOn, { name, on: true }, 'green', !isOn),
        toggle.button(isOn ? told.turnOff : told.turnedOff, { name, on: false }, 'grey', isOn),
      );
      if (name !== 'dailyPost') return [text(about), turns];
      return [
        textWithButton(sentences(about, nextPostText(words, view)), posting),
        turns,
        textWithButton(pingText(words, server, setup), noPing),
      ];
    }),
    textWithButton(championsText(words, view), noRole),
    text(smallPrint(told.striking)),
  );
}

/** It takes the place of a menu, under a finger that could be anywhere, so it has no switches. */
function zoneChosen(visit: Visit, view: SetupView): Message {
  const { words } = visit;
  const { server, setup } = view;
  return textMessage(
    lines(
      summary(visit, view),
      sentences(switchText(words, setup, 'dailyPost'), nextPostText(words, view)),
      pingText(words, server, setup),
      championsText(words, view),
      smallPrint(words.setup.switchesElsewhere),
    ),
  );
}

const ZONES_SUGGESTED = { byName: 10, byClock: 25 };

export interface SetupOptions {
  readonly channel: string | undefined;
  readonly role: string | undefined;
  readonly champions: string | undefined;
  readonly hour: number | undefined;
  readonly timezone: string | undefined;
  readonly language: Language | 'auto' | undefined;
}

async function viewOf(
  { play, outbox, serverLocale }: Visit,
  server: string,
  state: ServerState,
): Promise<SetupView> {
  await play.servers.noteLocale(server, serverLocale);
  const wasRefused = await play.champions.wasRefused(server);
  // A manager may have seen to it.
  if (wasRefused) await outbox.refresh(crowning, { server });
  return { ...state, server, wasRefused };
}

/** Gives the reason if the change is refused. */
async function change(visit: Visit, server: string, wanted: SetupChange): Promise<SetupView | string> {
  const { servers } = visit.play;
  const state = await servers.state(server);
  if (Object.keys(wanted).length === 0) return viewOf(visit, server, state);
  const objection = objectionTo(visit, state.setup, wanted);
  if (objection) return sentences(objection, visit.words.setup.nothingChanged);
  return viewOf(visit, server, await servers.change(server, wanted));
}

function zoneSuggestions(words: Words, options: SetupOptions, now: number): Message {
  const told = words.setup;
  const {
    channel = null,
    role = null,
    hour = null,
    champions = null,
    language = null,
    timezone = '',
  } = options;
  const typed = quoted(timezone);
  const named = suggestZones(timezone, ZONES_SUGGESTED.byName, words.language);
  const isUnknown = named.length === 0 && minuteOfDay(timezone) === undefined;
  const zones = (
    named.length > 0 ? named : zonesByClock(timezone, now, ZONES_SUGGESTED.byClock, words.language)
  ).map(({ id, label }) => ({ label, value: id }));
  return textMessage(
    isUnknown ? told.unknownZone({ typed }) : told.unclearZone({ typed }),
    chooseZone.menu(told.zoneMenu, { channel, role, hour, champions, language }, zones),
  );
}

async function apply(
  visit: Visit,
  server: string,
  options: SetupOptions,
  show: typeof setupPanel,
): Promise<Message> {
  const { channel, role, champions, hour, timezone, language } = options;
  const zone = timezone === undefined ? undefined : await lookUpZone(timezone);
  if (timezone !== undefined && !zone)
    return zoneSuggestions(visit.words, options, +(await visit.play.races.localTime(server)));
  // Otherwise a forged id could aim this server's post at another server.
  if (channel !== undefined && !visit.guild?.channels.cache.get(channel)?.isTextBased()) {
    return textMessage(visit.words.setup.unknownChannel);
  }
  const view = await change(visit, server, {
    ...(zone && { zone }),
    ...(hour !== undefined && { hour }),
    ...(channel && { channel }),
    ...(role && { role }),
    ...(champions && { championsRole: champions }),
    ...(language && { language }),
  });
  return typeof view === 'string' ? textMessage(view) : show(visit, view);
}

export async function showSetup(visit: ServerVisit, options: SetupOptions): Promise<Answer> {
  return privately(await apply(visit, visit.server, options, setupPanel));
}

/** A menu of suggested zones, with the rest of the command that they were suggested for. */
const chooseZone = control(
  'zone-with',
  {
    channel: optional(snowflake),
    role: optional(snowflake),
    hour: optional(wholeNumber((hour) => hour < 24)),
    champions: optional(snowflake),
    language: optional(oneOf(['auto', ...LANGUAGES])),
  },
  {
    needs: 'manager',
    async run(visit, given, timezone): Promise<Answer> {
      const options = {
        channel: given.channel ?? undefined,
        role: given.role ?? undefined,
        champions: given.champions ?? undefined,
        hour: given.hour ?? undefined,
        language: given.language ?? undefined,
        timezone,
      };
      return inPlace(await apply(visit, visit.server, options, zoneChosen));
    },
  },
);

const toggle = control(
  'toggle',
  { name: oneOf([...SERVER_SWITCHES, 'role', 'championsRole']), on: flag },
  {
    needs: 'manager',
    async run(visit, { name, on }): Promise<Answer> {
      const isRole = name === 'role' || name === 'championsRole';
      if (isRole && on) return notOurs(visit.words);
      const view = await change(
        visit,
        visit.server,
        name === 'resultCards' || name === 'gatherResults'
          ? { results: on ? 'gathered' : name === 'resultCards' ? 'none' : 'cards' }
          : { [name]: isRole ? undefined : on },
      );
      return typeof view === 'string' ? note(view) : inPlace(setupPanel(visit, view));
    },
  },
);

const postNow = control(
  'post-now',
  {},
  {
    needs: 'manager',
    run: async (visit): Promise<Answer> =>
      inPlace(
        setupPanel(visit, await viewOf(visit, visit.server, await visit.play.servers.postNow(visit.server))),
      ),
  },
);

export const setupFeature: Feature = { controls: [chooseZone, toggle, postNow] };
