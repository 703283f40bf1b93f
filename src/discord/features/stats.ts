import { RULES } from '../../engine/index.ts';
import { addDays, type Figures, type Statistics } from '../../play/index.ts';
import { type CalendarDay, renderCalendar } from '../../render/index.ts';
import { type Answer, replyWith } from '../answer.ts';
import { lines, picture, text } from '../components.ts';
import type { Visit } from '../visit.ts';
import { counted, dateName, mention } from '../wording/phrases.ts';
import { resultText } from '../wording/results.ts';

const FILE = 'dailies.png';
const DAYS_DRAWN = 35;
/** As many as fit in a picture's description. */
const RESULTS_DESCRIBED = 20;

function figuresText(
  title: string,
  { played, won, unassisted, fewestMoves, streaks }: Figures,
  unit: string,
): string {
  if (played === 0) return `**${title}:** none yet`;
  const fewest = fewestMoves === undefined ? '' : ` · fewest moves ${fewestMoves}`;
  return lines(
    `**${title}:** ${played} played · ${won} won · ${unassisted} unassisted`,
    `-# Streak ${counted(streaks.current, unit)} · best ${streaks.best}${fewest}`,
  );
}

/** A player in several servers is shown their best result of each day. */
function calendarDays(results: Statistics['dailies']): CalendarDay[] {
  const days = new Map<string, CalendarDay['results']>();
  for (const { date, kind, home, moves } of results.toSorted((a, b) => a.home - b.home)) {
    days.set(date, { ...days.get(date), [kind]: { home, won: moves !== undefined } });
  }
  return [...days].map(([date, best]) => ({ date, results: best }));
}

export async function showStats({ play, player: caller }: Visit, player = caller): Promise<Answer> {
  const [{ games, today, dailies }, settings] = await Promise.all([
    play.players.statistics(player),
    play.players.settings(caller),
  ]);
  const figures = games.map(({ kind, casual, daily }) =>
    lines(
      `### ${RULES[kind].name}`,
      figuresText('Games', casual, 'win'),
      figuresText('Dailies', daily, 'day'),
    ),
  );
  const recent = dailies.filter(({ date }) => date > addDays(today, -DAYS_DRAWN));
  const described = recent
    .toSorted((a, b) => b.date.localeCompare(a.date))
    .slice(0, RESULTS_DESCRIBED)
    .map(
      (result) => `${dateName(result.date)} ${RULES[result.kind].name} ${resultText(result.kind, result)}`,
    );
  const description = `Recent dailies: ${described.join('; ') || 'none'}.`;
  const heading = text(lines(`**Record of** ${mention(player)}`, ...figures));
  if (settings.board === 'text')
    return replyWith({ components: [heading, text(description)] }, settings.private);
  const files = [{ name: FILE, attachment: renderCalendar({ today, days: calendarDays(recent) }) }];
  return replyWith({ components: [heading, picture(FILE, description)], files }, settings.private);
}
