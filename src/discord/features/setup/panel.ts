import type { APISelectMenuOption } from 'discord.js';
import {
  DAILY_KINDS,
  RESULT_STYLES,
  SERVER_SWITCHES,
  type ServerSwitch,
  type Setup,
  type SetupChange,
  todaysPost,
  wantsPost,
} from '../../../play/index.ts';
import { lookUpZone, zonesByClock } from '../../../time/zones.ts';
import { LANGUAGES, nameOf } from '../../../words/index.ts';
import { named } from '../../board/phrasing/results.ts';
import { mayPostIn, notOurs } from '../../kit/access.ts';
import { type Answer, inPlace, type Message, privately, textMessage } from '../../kit/answer.ts';
import { languageChoices } from '../../kit/command.ts';
import { checklist, picker, row, text, textWithButton } from '../../kit/components.ts';
import { control } from '../../kit/control.ts';
import { count, type Field, flag, oneOf, optional, snowflake, wholeNumber } from '../../kit/fields.ts';
import { lines, roleMention, sentences, smallPrint } from '../../kit/markup.ts';
import { type ServerVisit, serverWords } from '../../kit/visit.ts';
import { postPreview } from '../daily/post.ts';
import { change, createRole, hasWorkingRole, type RoleUse, type SetupView, viewOf } from './changes.ts';
import {
  calendarText,
  championsText,
  hourText,
  notices,
  objectionText,
  pingText,
  summary,
} from './summary.ts';
import { unconfirmedRoles } from './warnings.ts';

export const ZONES_IN_MENU = 25;
export const hourOfDay = wholeNumber((hour) => hour < 24);
export const postLanguage = oneOf(['auto', ...LANGUAGES]);
const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
const roleUse = oneOf<RoleUse>(['role', 'championsRole']);

const optionsOf = <Value extends string | number>(
  values: readonly Value[],
  chosen: readonly unknown[],
  label: (value: Value) => string,
): APISelectMenuOption[] =>
  values.map((value) => ({ value: String(value), label: label(value), default: chosen.includes(value) }));

/** A button that changes something keeps its place and is disabled once pressed, so a second tap changes nothing. */
export function setupPanel(visit: ServerVisit, view: SetupView): Message {
  const { words, guild, server } = visit;
  const told = words.setup;
  const { setup } = view;
  const canPost =
    wantsPost(setup) && todaysPost(view) === 'left-out' && mayPostIn(visit, setup.channel ?? '');
  const roleRows = (use: RoleUse, state: string): Message['components'] => [
    textWithButton(state, newRole.button(told.newRole, { use }, 'blue', !hasWorkingRole(visit, setup, use))),
    // Discord's list has neither @everyone nor what was deleted.
    picker(
      'role',
      told.menus[use],
      pick.id({ what: use }),
      setup[use] === server ? undefined : guild?.roles.cache.get(setup[use] ?? '')?.id,
    ),
  ];
  const [first, second = null] = unconfirmedRoles(visit, setup);
  const roles = words.and([first, second].flatMap((role) => (role ? roleMention(server, role) : [])));
  return textMessage(
    summary(visit, view),

    picker(
      'channel',
      told.menus.channel,
      pick.id({ what: 'channel' }),
      guild?.channels.cache.get(setup.channel ?? '')?.id,
    ),
    checklist(
      told.menus.dailies,
      pick.id({ what: 'dailies' }),
      optionsOf(DAILY_KINDS, setup.dailies, (kind) => words.daily.buttons.otherGame(named(kind))),
      1,
    ),
    pick.menu(
      told.menus.results,
      { what: 'results' },
      RESULT_STYLES.map((value) => ({ value, ...told.results[value], default: value === setup.results })),
    ),
    ...roleRows('role', pingText(visit, setup)),
    ...roleRows('championsRole', championsText(visit, setup)),
    text(
      lines(
        !view.objection && smallPrint(told.unchecked),
        notices(visit, view),
        first && `⚠️ ${told.unconfirmed({ roles })}`,
      ),
    ),
    ...(first ? [row(confirm.button(told.confirm, { first, second }, 'green'))] : []),
    row(
      preview.button(told.preview, {}),
      postNow.button(told.postNow, {}, 'green', canPost),
      turnPage.button(told.more, { isMore: true }),
    ),
  );
}

/** A post with no channel is neither on nor off. */
const switchesOf = (setup: Setup): ServerSwitch[] =>
  SERVER_SWITCHES.filter((name) => name !== 'dailyPost' || setup.channel);
const bitOf = (name: ServerSwitch): number => 2 ** SERVER_SWITCHES.indexOf(name);

/** What most servers never change. */
async function morePanel(visit: ServerVisit, view: SetupView): Promise<Message> {
  const { setup } = view;
  const { words, play, server, serverLocale } = visit;
  const told = words.setup;
  const switches = switchesOf(setup);
  const on = switches.reduce((bits, name) => bits + (setup[name] ? bitOf(name) : 0), 0);
  const zones = zonesByClock('', +(await play.races.localTime(server)), ZONES_IN_MENU, words.language);
  const languages = languageChoices(told.followDiscord);
  return textMessage(
    lines(told.heading, ...switches.map((name) => told.switches[name][setup[name] ? 'on' : 'off'])),
    checklist(
      told.menus.switches,
      turn.id({ on, role: setup.role ?? null }),
      switches.map((value) => ({
        value,
        label: told.switches[value].label,
        description: told.switches[value].about,
        default: setup[value],
      })),
      0,
    ),
    text(
      sentences(
        calendarText(words, setup),
        told.language({ language: nameOf(serverWords(setup, serverLocale).language) }),
      ),
    ),
    pick.menu(
      told.menus.zone,
      { what: 'zone' },
      zones.map(({ id, label }) => ({ value: id, label })),
    ),
    pick.menu(told.options.hour, { what: 'hour' }, optionsOf(HOURS, [setup.calendar.hour], hourText)),
    pick.menu(
      told.options.language,
      { what: 'language' },
      optionsOf(Object.keys(languages), [setup.language ?? 'auto'], (id) => languages[id] ?? id),
    ),
    row(
      toggle.button(told.noPing, { name: 'role', on: false }, 'grey', setup.role !== undefined),
      toggle.button(
        told.noRole,
        { name: 'championsRole', on: false },
        'grey',
        setup.championsRole !== undefined,
      ),
    ),
    text(objectionText(view) ?? smallPrint(sentences(told.otherZones, told.striking))),
    row(turnPage.button(told.back, { isMore: false })),
  );
}

/** A refusal redraws the panel too, or its menu would go on showing what was refused. */
async function redraw(visit: ServerVisit, view: SetupView, isMore = false): Promise<Answer> {
  return { ...inPlace(isMore ? await morePanel(visit, view) : setupPanel(visit, view)), isPrivate: true };
}

function reading<Value>(
  name: keyof SetupChange,
  field: Field<Value>,
): (picked: string) => SetupChange | undefined {
  return (picked) => {
    const value = field.read(picked);
    return value === undefined ? undefined : { [name]: value ?? undefined };
  };
}

/** What each menu's value asks for. Undefined if the menu has no such value. */
const PICKS = {
  channel: reading('channel', optional(snowflake)),
  role: reading('role', optional(snowflake)),
  championsRole: reading('championsRole', optional(snowflake)),
  results: reading('results', oneOf(RESULT_STYLES)),
  hour: reading('hour', hourOfDay),
  language: reading('language', postLanguage),
  dailies(picked: string): SetupChange | undefined {
    const dailies = DAILY_KINDS.filter((kind) => picked.split(',').includes(kind));
    return dailies.length > 0 ? { dailies } : undefined;
  },
  async zone(picked: string): Promise<SetupChange | undefined> {
    const zone = await lookUpZone(picked);
    return zone ? { zone } : undefined;
  },
};

const pick = control(
  'set',
  { what: oneOf(Object.keys(PICKS) as (keyof typeof PICKS)[]) },
  {
    needs: 'manager',
    async run(visit, { what }, picked): Promise<Answer> {
      const wanted = await PICKS[what](picked);
      if (!wanted) return notOurs(visit.words);
      return redraw(visit, await change(visit, wanted), ['zone', 'hour', 'language'].includes(what));
    },
  },
);

/** It knows what its panel showed, so an old one undoes nothing that another manager has done since. */
const turn = control(
  'switches',
  { on: count, role: optional(snowflake) },
  {
    needs: 'manager',
    async run(visit, { on, role }, picked): Promise<Answer> {
      const wanted: SetupChange = Object.fromEntries(
        SERVER_SWITCHES.map((name) => [name, picked.split(',').includes(name)] as const).filter(
          ([name, isOn]) => isOn !== Boolean(on & bitOf(name)),
        ),
      );
      // Notify me is to give the role that the manager saw.
      const seen = wanted.notifyButton && role !== null && { role };
      return redraw(visit, await change(visit, { ...wanted, ...seen }), true);
    },
  },
);

/** No ping and No role, and the switches of the panels that earlier releases showed. */
const toggle = control(
  'toggle',
  { name: oneOf([...SERVER_SWITCHES, 'resultCards', 'gatherResults', 'role', 'championsRole']), on: flag },
  {
    needs: 'manager',
    async run(visit, { name, on }): Promise<Answer> {
      if (name === 'role' || name === 'championsRole')
        return on ? notOurs(visit.words) : redraw(visit, await change(visit, { [name]: undefined }), true);
      if (name !== 'resultCards' && name !== 'gatherResults')
        return redraw(visit, await change(visit, { [name]: on }));
      const { results } = (await visit.play.servers.state(visit.server)).setup;
      const isShown = name === 'resultCards' ? on : results !== 'none';
      const isGathered = name === 'gatherResults' ? on : results !== 'cards';
      return redraw(
        visit,
        await change(visit, { results: isShown ? (isGathered ? 'gathered' : 'cards') : 'none' }),
      );
    },
  },
);

const newRole = control(
  'new-role',
  { use: roleUse },
  {
    needs: 'manager',
    run: async (visit, { use }): Promise<Answer> => redraw(visit, await createRole(visit, use)),
  },
);

const confirm = control(
  'confirm-roles',
  { first: snowflake, second: optional(snowflake) },
  {
    needs: 'manager',
    run: async (visit, { first, second }): Promise<Answer> =>
      redraw(visit, await change(visit, { confirms: second ? [first, second] : [first] })),
  },
);

const postNow = control(
  'post-now',
  {},
  {
    needs: 'manager',
    run: async (visit): Promise<Answer> =>
      redraw(visit, await viewOf(visit, await visit.play.servers.postNow(visit.server))),
  },
);

const preview = control(
  'preview',
  {},
  {
    needs: 'manager',
    async run(visit) {
      const post = await postPreview(visit);
      return privately({
        ...post,
        components: [text(smallPrint(visit.words.setup.previewNote)), ...post.components],
      });
    },
  },
);

/** On a public message, such as the hello, it opens the panel in private. */
export const turnPage = control(
  'set-up',
  { isMore: flag },
  {
    needs: 'manager',
    run: async (visit, { isMore }): Promise<Answer> => redraw(visit, await viewOf(visit), isMore),
  },
);

export const PANEL_CONTROLS = [pick, turn, toggle, newRole, confirm, postNow, preview, turnPage];
