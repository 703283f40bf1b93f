import {
  SERVER_SWITCHES,
  type ServerState,
  type ServerSwitch,
  type Setup,
  todaysPost,
  wantsPost,
} from '../../play/index.ts';
import { nameOf, type Words } from '../../words/index.ts';
import { mayPostIn } from '../access.ts';
import { type Message, textMessage } from '../answer.ts';
import { button, row, text, textWithButton } from '../components.ts';
import {
  channelMention,
  lines,
  quoted,
  relativeTime,
  roleMention,
  sentences,
  smallPrint,
} from '../markup.ts';
import { serverWords } from '../server-words.ts';
import type { Visit } from '../visit.ts';
import { warningsOf } from './warnings.ts';

export interface SetupView extends ServerState {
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
    setup[name] ? on : off,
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
    : told.nextPost({ when: relativeTime(view.open.closesAt) });
}

/** Every button keeps its place and is disabled once pressed, so a second tap changes nothing. */
export function setupPanel(visit: Visit, view: SetupView): Message {
  const { words } = visit;
  const told = words.setup;
  const { server, setup } = view;
  const canPost =
    wantsPost(setup) && todaysPost(view) === 'left-out' && mayPostIn(visit, setup.channel ?? '');
  const postNow = button(told.postNow, { type: 'post-now' }, 'blue', canPost);
  const noPing = button(
    told.noPing,
    { type: 'toggle', name: 'role', on: false },
    'grey',
    setup.role !== undefined,
  );
  const noRole = button(
    told.noRole,
    { type: 'toggle', name: 'championsRole', on: false },
    'grey',
    setup.championsRole !== undefined,
  );
  return textMessage(
    summary(visit, view),
    ...SERVER_SWITCHES.flatMap((name): Message['components'] => {
      const isOn = setup[name];
      const about = switchText(words, setup, name);
      const turns = row(
        button(isOn ? told.turnedOn : told.turnOn, { type: 'toggle', name, on: true }, 'green', !isOn),
        button(isOn ? told.turnOff : told.turnedOff, { type: 'toggle', name, on: false }, 'grey', isOn),
      );
      if (name !== 'dailyPost') return [text(about), turns];
      return [
        textWithButton(sentences(about, nextPostText(words, view)), postNow),
        turns,
        textWithButton(pingText(words, server, setup), noPing),
      ];
    }),
    textWithButton(championsText(words, view), noRole),
    text(smallPrint(told.striking)),
  );
}

/** It takes the place of a menu, under a finger that could be anywhere, so it has no switches. */
export function zoneChosen(visit: Visit, view: SetupView): Message {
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
