import { RULES } from '../../engine/index.ts';
import {
  type Figures,
  firstDateOf,
  type Person,
  PUZZLE_LEVELS,
  type PuzzleFigures,
  type Statistics,
  toldApart,
  type Trend,
} from '../../play/index.ts';
import { type CalendarDay, renderCalendar, renderCourse } from '../../render/index.ts';
import type { Words } from '../../words/index.ts';
import { dailyName, resultText } from '../board/phrasing/results.ts';
import { type Answer, type Message, note, replyWith } from '../kit/answer.ts';
import { picture, text } from '../kit/components.ts';
import { dotted, lines, nameText, sentences, smallPrint } from '../kit/markup.ts';
import type { Visit } from '../kit/visit.ts';

/** Days in a row. */
export const MILESTONES = [7, 14, 30, 50, 100, 200, 365, 500, 1000];

/** A player's streak, the milestones that it has ever reached, and their titles. */
export function honoursText(words: Words, { streaks, titles }: Statistics): string {
  const told = words.stats;
  const reached = MILESTONES.filter((days) => days <= streaks.best);
  const next = MILESTONES[reached.length];
  const titleLines = (['month', 'week'] as const).flatMap((length) => {
    const own = titles.filter((title) => title.length === length);
    const [latest] = own;
    if (!latest) return [];
    const [first, last] = [words.date(firstDateOf(latest)), words.date(latest.last)];
    return lines(
      told.titles[length]({ count: own.length }),
      smallPrint(told.titles.latest({ game: dailyName(words, latest.kind), first, last })),
    );
  });
  return lines(
    ...titleLines,
    streaks.best > 0 && told.streak(streaks),
    reached.length > 0 && told.milestones({ days: words.and(reached.map(String)) }),
    streaks.best > 0 && next !== undefined && smallPrint(told.nextMilestone({ days: next })),
  );
}

const FILE = 'dailies.png';
/** As many as fit in a picture's description. */
const RESULTS_DESCRIBED = 20;

function figuresText(
  { stats }: Words,
  mode: 'casual' | 'daily',
  figures: Figures,
  trend: Trend | undefined,
): string {
  const { played, won, unassisted, fewestMoves: moves, streaks } = figures;
  const { none, totals, streak } = stats[mode];
  if (played === 0) return none;
  return lines(
    totals({ played, won, unassisted }),
    smallPrint(
      dotted(streak(streaks), moves !== undefined && stats.fewestMoves({ moves })),
      trend && dotted(stats.accuracy(trend), trend.games.length > 1 && trend.games.join(' › ')),
    ),
  );
}

type Result = Statistics['dailies'][number];
const worstFirst = (a: Result, b: Result): number => a.home - b.home || Number(!b.solved) - Number(!a.solved);

/** A player in several servers is shown their best result of each day. */
function calendarDays(results: Statistics['dailies']): CalendarDay[] {
  const days = new Map<string, CalendarDay['results']>();
  for (const { date, kind, home, moves, solved } of results.toSorted(worstFirst)) {
    days.set(date, { ...days.get(date), [kind]: { home, won: solved ?? moves !== undefined } });
  }
  return [...days].map(([date, best]) => ({ date, results: best }));
}

function puzzlesText({ puzzle }: Words, figures: PuzzleFigures): string {
  const { bestRun: best } = figures;
  return lines(
    puzzle.stats({ ...figures, levels: PUZZLE_LEVELS.length }),
    dotted(puzzle.rating.stats(figures), best > 0 && puzzle.run.stats({ best })),
  );
}

const COURSE_FILE = 'rating.png';
const RATINGS_DESCRIBED = 8;

/** The rating's course, once it has one. In words it is some evenly spaced ratings, from the first to the last. */
function courseOf(words: Words, { course }: PuzzleFigures, isText: boolean): Message | undefined {
  const [count = 0] = course.at(-1) ?? [];
  if (count === 0) return undefined;
  const step = Math.ceil(course.length / RATINGS_DESCRIBED);
  const told = course.filter((_, at) => at === 0 || (course.length - 1 - at) % step === 0);
  const ratings = words.series(told.map(([, rating]) => `${rating}`));
  const description = words.puzzle.rating.course({ count, ratings });
  if (isText) return { components: [text(description)] };
  return {
    components: [picture(COURSE_FILE, description)],
    files: [{ name: COURSE_FILE, attachment: renderCourse(course, words) }],
  };
}

/** Whose record it is. Where the standings tell them apart from a namesake, so does this. */
async function nameOf({ play, server }: Visit, whose: Person): Promise<string> {
  const listed = server === undefined ? undefined : await play.leaderboards.named(server, whose.player);
  return nameText(listed?.name === toldApart(whose, [whose.name]) ? listed : whose);
}

export async function showStats(visit: Visit, whose: Person = visit, asksPrivate?: boolean): Promise<Answer> {
  const { player } = whose;
  const { play, player: caller, words } = visit;
  const [statistics, settings, puzzles] = await Promise.all([
    play.players.statistics(player, caller),
    play.players.settings(caller),
    play.puzzles.figures(player),
  ]);
  if (!statistics) return note(words.stats.keptPrivate({ player: nameText(whose) }));
  const { games, dailyPuzzles, today, since, dailies: recent } = statistics;
  const isPrivate = asksPrivate ?? settings.private;
  const figures = (trends: readonly Trend[]): string[] =>
    games.flatMap(({ kind, ...modes }) => [
      `### ${RULES[kind].name}`,
      ...(['casual', 'daily'] as const).map((mode) =>
        figuresText(
          words,
          mode,
          modes[mode],
          trends.find((each) => each.kind === kind && each.mode === mode),
        ),
      ),
    ]);
  const described = recent
    .toSorted((a, b) => b.date.localeCompare(a.date))
    .slice(0, RESULTS_DESCRIBED)
    .map((result) =>
      sentences(
        words.date(result.date),
        dailyName(words, result.kind),
        resultText(words, result.kind, result),
      ),
    );
  const description =
    described.length > 0 ? words.stats.recent({ results: described.join('; ') }) : words.stats.noneRecent;
  const title = words.stats.heading({ player: await nameOf(visit, whose) });
  const heading = (trends: readonly Trend[]) =>
    text(
      lines(
        title,
        honoursText(words, statistics),
        ...figures(trends),
        (puzzles !== undefined || dailyPuzzles.played > 0) && words.puzzle.statsHeading,
        puzzles && puzzlesText(words, puzzles),
        dailyPuzzles.played > 0 && words.dailyPuzzle.stats(dailyPuzzles),
      ),
    );
  const isText = settings.board === 'text';
  const files = isText
    ? []
    : [{ name: FILE, attachment: renderCalendar({ today, since, days: calendarDays(recent) }, words) }];
  const course = puzzles && courseOf(words, puzzles, isText);
  const messageWith = (trends: readonly Trend[]): Message => ({
    components: [
      heading(trends),
      ...(course?.components ?? []),
      isText ? text(description) : picture(FILE, description),
    ],
    files: [...(course?.files ?? []), ...files],
  });
  const { trends, complete } = await play.accuracies.of(player, recent);
  const later = complete && { revise: async () => messageWith(await complete()) };
  return replyWith({ ...messageWith(trends), ...later }, isPrivate);
}
