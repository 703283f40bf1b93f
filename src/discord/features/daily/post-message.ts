import { GAME_KINDS, type GameKind, RULES, type View } from '../../../engine/index.ts';
import { type DailyPost, type DayTable, type Named, offeredRole, type Remark } from '../../../play/index.ts';
import { renderTable, type Scene } from '../../../render/index.ts';
import type { Words } from '../../../words/index.ts';
import { untilOpen } from '../../board/buttons.ts';
import { cutTo, heightOf } from '../../board/fit.ts';
import { moveText } from '../../board/phrasing/moves.ts';
import { dailyName, goalText, named } from '../../board/phrasing/results.ts';
import { altText, shortTable } from '../../board/phrasing/table.ts';
import type { Message } from '../../kit/answer.ts';
import { picture, row, text } from '../../kit/components.ts';
import {
  dotted,
  lines,
  nameText,
  relativeTime,
  roleMention,
  sentences,
  smallPrint,
} from '../../kit/markup.ts';
import { serverWords } from '../../kit/visit.ts';
import { voiceOf } from '../../kit/voice.ts';
import { notify } from '../roles/index.ts';
import { standingsButton } from '../standings/leaderboard.ts';
import { medalOf, sharedResult } from '../standings/rows.ts';
import { dailyButton, playToday, solutionButton } from './entries.ts';

const FILE = 'puzzle.png';

/** As each game's command says. */
const USUAL_MINUTES: Record<GameKind, number> = { czarina: 5, zerline: 15 };

/** The pixels that the heading, the picture and three rows leave for other words on a screen of 390 × 720. */
const ROOM = 195;
/** Of the names in a line of results: all together, and in pixels each. */
const [LETTERS, NAME_WIDTH] = [16, 130];

const shortened = ({ player, name }: Named): Named => ({ player, name: name && cutTo(NAME_WIDTH, name) });

/** The first of `size` people, and as many more as are short, with a count of the others. */
export function namesText(words: Words, players: readonly Named[], size: number, letters: number): string {
  const lengthOf = (some: readonly Named[]): number =>
    some.map(({ name }) => name ?? ' '.repeat(LETTERS / 2)).join(', ').length;
  const names = players
    .filter((_, at) => at === 0 || lengthOf(players.slice(0, at + 1)) <= letters)
    .map(nameText);
  const count = size - names.length;
  return words.and(count > 0 ? [...names, words.daily.post.others({ count })] : names);
}

function remarkText(words: Words, remark: Remark): string {
  const told = words.daily.post.remarks;
  if (remark.type === 'won')
    return told.won({ ...named(remark.kind), count: remark.count, entrants: remark.entrants });
  return told.tempted({ move: moveText(voiceOf(words), remark.view, remark.move), count: remark.count });
}

/** Each daily's best result, and with any lines left, the next best. */
function resultLines(words: Words, tables: readonly DayTable[], most: number): string[] {
  const ranked = tables.flatMap(({ kind, groups }) => groups.map((group, rank) => ({ kind, group, rank })));
  const chosen = ranked.toSorted((a, b) => a.rank - b.rank).slice(0, most);
  const rest =
    tables.reduce((sum, { rows }) => sum + rows.length, 0) -
    chosen.reduce((sum, { group }) => sum + group.size, 0);
  const shown = ranked
    .filter((each) => chosen.includes(each))
    .map(({ kind, group }) =>
      dotted(
        sentences(
          `**${dailyName(words, kind)}**`,
          medalOf(kind, group) ?? '·',
          namesText(words, group.named.map(shortened), group.size, LETTERS),
        ),
        sharedResult(words, { kind, isOneDay: true }, group.named[0]),
      ),
    );
  return [...shown, rest > 0 ? words.daily.post.rest({ count: rest }) : ''];
}

/** Three lines of results, or as many as there is `room` for. */
function yesterdayText(words: Words, post: DailyPost, room: number): string {
  const { yesterday, provisionalUntil, streak, remark } = post;
  const told = words.daily.post;
  const run = streak > 0 ? told.streak({ days: streak }) : told.noStreak;
  if (!remark) return smallPrint(run);
  const withResults = (most: number): string => {
    const results = resultLines(words, yesterday, most);
    return smallPrint(
      dotted(provisionalUntil ? told.yesterdaySoFar : told.yesterday, run),
      ...results.slice(0, -1),
      sentences(results.at(-1), remarkText(words, remark)),
    );
  };
  return [3, 2].map(withResults).find((each) => heightOf(each) <= room) ?? withResults(1);
}

function puzzlePicture(words: Words, view: View, goal: Scene['goal']): Message {
  const attachment = renderTable({ view, steps: [], goal }, words);
  const inWords = smallPrint(dotted(`**${RULES[view.kind].name}**`, shortTable(words, view)));
  return {
    components: [picture(FILE, altText(words, view, goal))],
    files: [{ name: FILE, attachment, inWords }],
  };
}

/** One phone screen: today's puzzle over Play, then the long deals, then yesterday. */
export function postMessage(post: DailyPost): Message {
  const { server, date, closesAt, setup, puzzle, yesterday, yesterdaysDate } = post;
  const words = serverWords(setup);
  const told = words.daily.post;
  const hasPuzzle = setup.dailies.includes('puzzle');
  const deals = GAME_KINDS.filter((kind) => setup.dailies.includes(kind));
  const about = lines(
    smallPrint(
      sentences(
        setup.role && roleMention(server, setup.role),
        told[hasPuzzle ? 'puzzle' : 'deals']({ when: relativeTime(closesAt) }),
      ),
    ),
    puzzle && goalText(voiceOf(words), puzzle),
  );
  const shown = puzzle && puzzlePicture(words, puzzle.view, puzzle.marked);
  const lengthOf = (kind: GameKind): string =>
    told.length({ game: RULES[kind].name, minutes: USUAL_MINUTES[kind] });
  return {
    ...shown,
    components: [
      text(lines(words.daily.heading({ date: words.date(date) }), about)),
      ...(shown?.components ?? []),
      row(
        ...(hasPuzzle ? [dailyButton(words, 'puzzle')] : []),
        ...(offeredRole(setup) ? [notify.button(words.daily.buttons.notify, {})] : []),
      ),
      row(...deals.map((kind) => playToday.button(lengthOf(kind), { kind }, hasPuzzle ? 'grey' : 'green'))),
      text(yesterdayText(words, post, shown ? ROOM - heightOf(about) : Infinity)),
      row(
        ...(yesterday.some(({ kind }) => kind === 'puzzle')
          ? [untilOpen({ secretUntil: post.provisionalUntil }, solutionButton(words, server, yesterdaysDate))]
          : []),
        standingsButton(words, null, yesterday.length > 0 ? yesterdaysDate : date),
      ),
    ],
  };
}
