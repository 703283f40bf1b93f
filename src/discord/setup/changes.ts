import type { ServerState, SetupChange } from '../../play/index.ts';
import type { Language, Words } from '../../words/index.ts';
import { asManager } from '../access.ts';
import { type Answer, inPlace, type Message, note, privately, textMessage } from '../answer.ts';
import { menu } from '../components.ts';
import type { ControlOf } from '../controls.ts';
import { quoted, sentences } from '../markup.ts';
import { notOurs } from '../phrasing/denials.ts';
import { lookUpZone, suggestZones } from '../time-zones/index.ts';
import type { Visit } from '../visit.ts';
import { setupPanel, type SetupView, zoneChosen } from './panel.ts';
import { objectionTo } from './warnings.ts';

const ZONES_SUGGESTED = 10;

export interface SetupOptions {
  readonly channel: string | undefined;
  readonly role: string | undefined;
  readonly champions: string | undefined;
  readonly hour: number | undefined;
  readonly timezone: string | undefined;
  readonly language: Language | 'auto' | undefined;
}

async function viewOf({ play, serverLocale }: Visit, server: string, state: ServerState): Promise<SetupView> {
  await play.servers.noteLocale(server, serverLocale);
  return { ...state, server, wasRefused: await play.champions.retryRefused(server) };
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

function zoneSuggestions(words: Words, options: SetupOptions): Message {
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
  const zones = suggestZones(timezone, ZONES_SUGGESTED, words.language).map(({ id, label }) => ({
    label,
    value: id,
  }));
  if (zones.length === 0) return textMessage(told.unknownZone({ typed }));
  return textMessage(
    told.unclearZone({ typed }),
    menu(told.zoneMenu, { type: 'zone-with', channel, role, hour, champions, language }, zones),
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
  if (timezone !== undefined && !zone) return zoneSuggestions(visit.words, options);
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

export function showSetup(visit: Visit, options: SetupOptions): Answer | Promise<Answer> {
  return asManager(visit, async (server) => privately(await apply(visit, server, options, setupPanel)));
}

export function chooseZone(
  visit: Visit,
  control: Partial<Omit<ControlOf<'zone-with'>, 'type'>>,
  timezone: string,
): Answer | Promise<Answer> {
  const options = {
    channel: control.channel ?? undefined,
    role: control.role ?? undefined,
    champions: control.champions ?? undefined,
    hour: control.hour ?? undefined,
    language: control.language ?? undefined,
    timezone,
  };
  return asManager(visit, async (server) => inPlace(await apply(visit, server, options, zoneChosen)));
}

export function toggle(visit: Visit, { name, on }: ControlOf<'toggle'>): Answer | Promise<Answer> {
  const isRole = name === 'role' || name === 'championsRole';
  if (isRole && on) return notOurs(visit.words);
  return asManager(visit, async (server) => {
    const view = await change(visit, server, { [name]: isRole ? undefined : on });
    return typeof view === 'string' ? note(view) : inPlace(setupPanel(visit, view));
  });
}

export function postNow(visit: Visit): Answer | Promise<Answer> {
  return asManager(visit, async (server) =>
    inPlace(setupPanel(visit, await viewOf(visit, server, await visit.play.servers.postNow(server)))),
  );
}
