import type { DailyKind, Honours, Setup, Standing } from '../../../play/index.ts';
import { renderPodium, SITTERS } from '../../../render/index.ts';
import type { Words } from '../../../words/index.ts';
import { dailyName } from '../../board/phrasing/results.ts';
import { type Message, textMessage } from '../../kit/answer.ts';
import { picture, row, text } from '../../kit/components.ts';
import { dotted, lines, relativeTime, sentences, smallPrint } from '../../kit/markup.ts';
import { serverWords } from '../../kit/visit.ts';
import { standingsButton } from '../standings/leaderboard.ts';
import { dailyButton } from './entries.ts';
import { namesText } from './post-message.ts';

/** Of the names of those who share a title. */
const LETTERS = 100;
const MOST_NAMED = 3;

const scoreText = ({ picture: { posters } }: Words, kind: DailyKind, row: Standing | undefined): string =>
  kind === 'puzzle' ? posters.solved({ count: row?.wins ?? 0 }) : posters.home({ count: row?.home ?? 0 });

function honoursMessage(
  words: Words,
  { length, champions, provisionalUntil }: Honours,
): Required<Pick<Message, 'components' | 'files'>> {
  const told = words.daily.post;
  const name = `${length}.png`;
  const steps = champions.map(({ kind, players }) => ({
    place: 1 as const,
    sitter: SITTERS[kind],
    heading: dailyName(words, kind),
    detail: scoreText(words, kind, players[0]),
  }));
  const scores = steps.map(({ heading, detail }) => `${dotted(heading, detail)}.`);
  const names = champions.map(({ kind, players }) =>
    dotted(
      `**${dailyName(words, kind)}**`,
      namesText(words, players.slice(0, MOST_NAMED), players.length, LETTERS),
    ),
  );
  const attachment = renderPodium({ title: words.picture.posters.champions, steps }, words);
  return {
    components: [
      text(
        lines(
          told.champions[length],
          ...names,
          provisionalUntil !== undefined &&
            smallPrint(told.provisionalChampions({ when: relativeTime(provisionalUntil) })),
        ),
      ),
      picture(name, sentences(told.podium, ...scores)),
    ],
    files: [{ name, attachment, inWords: smallPrint(sentences(...scores)) }],
  };
}

/** The champions of a week, a month or both. It comes under the day's post, so it repeats the way in. */
export function championsMessage(setup: Setup, honours: readonly Honours[]): Message {
  const words = serverWords(setup);
  const crowned = honours.filter(({ champions }) => champions.length > 0);
  const [first] = crowned;
  if (!first) return textMessage(words.daily.gathered.none);
  const parts = crowned.map((each) => honoursMessage(words, each));
  return {
    components: [
      ...parts.flatMap(({ components }) => components),
      row(
        ...setup.dailies.slice(0, 1).map((kind) => dailyButton(words, kind)),
        standingsButton(words, null, `last-${first.length}`),
      ),
    ],
    files: parts.flatMap(({ files }) => files),
  };
}
