import type { GameKind } from '../../../engine/index.ts';
import { RACE_MINUTES } from '../../../play/index.ts';
import { type Answer, note } from '../../kit/answer.ts';
import type { ServerVisit } from '../../kit/visit.ts';
import { answerOpened } from './message.ts';
import { startOf } from './starts.ts';

export interface RaceOptions {
  readonly kind: GameKind | undefined;
  readonly minutes: number | undefined;
  readonly starts: string | undefined;
}

export async function openRace(visit: ServerVisit, options: RaceOptions): Promise<Answer> {
  const { play, server, player: host, channel, serverLocale: locale, words } = visit;
  const { kind = 'czarina', minutes = RACE_MINUTES.usual, starts } = options;

  if (channel === undefined) return note(words.race.refusals.notNow);
  const start = starts === undefined ? { at: undefined } : await startOf(visit, server, starts);
  if ('refusal' in start) return note(start.refusal);
  const opening = { server, channel, locale, host, kind, minutes, startsAt: start.at };
  return answerOpened(visit, await play.races.open(opening));
}
