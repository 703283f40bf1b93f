import { RULES } from '../../../engine/index.ts';
import { MOST_MISSED, type Racer, type RaceSummary, type RaceTable } from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { resultText } from '../../board/phrasing/results.ts';
import { dotted, lines, nameText, relativeTime, sentences } from '../../kit/markup.ts';
import { standingText } from '../standings/rows.ts';

const BAR_LENGTH = 5;

/** The date and time, in each reader's own zone. */
const fullTime = (ms: number): string => `<t:${Math.ceil(ms / 1000)}:F>`;

function timeText({ race: { phases } }: Words, race: RaceSummary): string {
  const { phase, startsAt, endsAt, minutes } = race;
  switch (phase) {
    case 'waiting':
      return phases.waiting({ when: relativeTime(startsAt), time: fullTime(startsAt), minutes });
    case 'running':
      return phases.running({ when: relativeTime(endsAt) });
    case 'over':
      return phases.over;
    case 'cancelled':
      return phases.cancelled;
  }
}

export const phaseText = (words: Words, race: RaceSummary): string =>
  lines(
    timeText(words, race),
    race.isWeekly && words.race.weekly.repeats,
    race.isLapsed && words.race.weekly.lapsed({ times: MOST_MISSED }),
  );

function racerText(words: Words, { kind, phase }: RaceTable, racer: Racer): string {
  const { standing, hasFinished } = racer;
  if (!standing) return `- ${dotted(nameText(racer), phase !== 'waiting' && words.race.noMove)}`;
  if (phase === 'over') return standingText(words, kind, { ...racer, ...standing }, true);
  const filled = Math.floor((standing.home / RULES[kind].cards.length) * BAR_LENGTH);
  const bar = '▰'.repeat(filled) + '▱'.repeat(BAR_LENGTH - filled);
  return dotted(
    `${bar} ${nameText(racer)}`,
    resultText(words, kind, standing),
    hasFinished && standing.wins === 0 && words.race.finished,
  );
}

/** A race's heading, its time and one page of its racers. */
export function tableText(words: Words, table: RaceTable): string {
  const { kind, phase, racers, finishers, rows } = table;
  const told = words.race;
  const isWon = table.phase === 'over' && table.rows.some(({ standing }) => standing?.wins);
  const state = sentences(phaseText(words, table), isWon && told.phases.par({ par: table.par }));
  const top = lines(told.heading({ game: RULES[kind].name }), state);
  if (phase === 'cancelled') return top;
  if (racers === 0) return lines(top, phase === 'over' ? words.standings.nobodyPlayed : told.nobodyYet);
  return lines(
    top,
    dotted(
      told.racers({ count: racers }),
      phase === 'running' && finishers > 0 && told.finishers({ count: finishers }),
    ),
    ...rows.map((racer) => racerText(words, table, racer)),
  );
}
