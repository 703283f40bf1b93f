import type { RaceId } from '../../play/index.ts';
import { inServer } from '../access.ts';
import { type Answer, inPlace, note, privately } from '../answer.ts';
import { boardMessage } from '../board/message.ts';
import { row } from '../components.ts';
import type { Handler, Handlers } from '../handler.ts';
import { relativeTime } from '../markup.ts';
import { notOurs } from '../phrasing/denials.ts';
import { racedBy } from '../replay/controls.ts';
import { showFrame } from '../replay/handlers.ts';
import type { Visit } from '../visit.ts';
import { joinButton } from './buttons.ts';
import type { RACE_CONTROLS } from './controls.ts';
import { openRematch } from './opening.ts';
import { showStandings, stopRace } from './standings.ts';
import { alsoRedrawing } from './upkeep.ts';

type InRace<Pressed> = (visit: Visit, id: RaceId, control: Pressed, value: string) => Promise<Answer>;

/** For a control that may be on a race's public message, which any press brings up to date. */
function anywhere<Pressed extends { race: string }>(handler: InRace<Pressed>): Handler<Pressed> {
  return (visit, control, value) =>
    inServer(visit, async (server) => {
      const id = { server, race: control.race };
      return alsoRedrawing(visit, id, await handler(visit, id, control, value));
    });
}

/** For a control that changes the message it is on, which must not be the channel's. */
function onPanel<Pressed extends { race: string }>(handler: InRace<Pressed>): Handler<Pressed> {
  return (visit, control, value) =>
    visit.onPrivateMessage ? anywhere(handler)(visit, control, value) : notOurs(visit.words);
}

async function join({ play, player, name, words }: Visit, id: RaceId): Promise<Answer> {
  const told = words.race;
  const joined = await play.races.join(id, player, name);
  if (joined.type === 'board') return privately(boardMessage(words, joined.board));
  if (joined.type === 'waiting')
    return note(
      told.joined({ when: relativeTime(joined.startsAt) }),
      row(joinButton(told.buttons.play, id.race)),
    );
  return note(joined.type === 'cancelled' ? told.phases.cancelled : told.refusals[joined.type]);
}

/** Without a `wanted` game it is the winner's, or if nobody moved, the par line. */
async function watch(visit: Visit, id: RaceId, wanted?: string): Promise<Answer> {
  const table = await visit.play.races.table(id);
  if (!table) return note(visit.words.race.refusals.gone);
  const by = racedBy.read(wanted ?? (table.rows[0]?.standing ? '0' : 'par'));
  if (by === undefined) return notOurs(visit.words);
  return showFrame(visit, { kind: table.kind, recording: { of: 'race', ...id, by }, at: 0 }, privately);
}

export const raceHandlers: Handlers<keyof typeof RACE_CONTROLS> = {
  join: anywhere(join),
  rematch: anywhere(openRematch),
  replays: anywhere((visit, id) => watch(visit, id)),
  racers: anywhere((visit, id) => showStandings(visit, id, 0, privately)),
  'racers-page': onPanel((visit, id, { page }) => showStandings(visit, id, page, inPlace)),
  watch: onPanel((visit, id, _control, value) => watch(visit, id, value)),
  stop: onPanel(stopRace),
};
