import { cardsHome, RULES } from '../../engine/index.ts';
import { isShareable, PUZZLE_LEVELS, PUZZLE_TRIES, type Sharing, type Shown } from '../../play/index.ts';
import { type Figure, type Keepsake, renderKeepsake } from '../../render/index.ts';
import { capitalised, type Words } from '../../words/index.ts';
import { shown } from '../board/controls.ts';
import { displayOf, shownOf } from '../board/display.ts';
import { boardMessage } from '../board/message.ts';
import { answerOutcome } from '../board/outcomes.ts';
import { named, resultText } from '../board/phrasing/results.ts';
import { type Answer, inPlace, type Message, note, privately, type Reply } from '../kit/answer.ts';
import { type Button, picture, row, text } from '../kit/components.ts';
import { control } from '../kit/control.ts';
import type { Feature } from '../kit/feature.ts';
import { dotted, lines, nameText, sentences, smallPrint } from '../kit/markup.ts';
import type { Display } from '../kit/presentation.ts';
import { publicWords, type Visit } from '../kit/visit.ts';
import { digestOf } from '../outbox/channel.ts';
import { mayHaveArrived } from '../outbox/refusals.ts';

const FILE = 'result.png';
const SHARES_REMEMBERED = 50;

function resultOf({ words, board: { view, moves } }: Display, { facts }: Sharing): string {
  if ('number' in facts)
    return facts.run
      ? words.puzzle.run.shared({ count: facts.run.solved })
      : words.daily.share.solved({ moves });
  return facts.mode === 'casual'
    ? resultText(words, view.kind, { home: cardsHome(view), moves })
    : resultText(words, facts.kind, facts.result);
}

/** How hard a player's puzzle was. For a run, that is the one which ended it. */
const gradeOf = (facts: Sharing['facts']): { level: number; rating: number } | undefined =>
  'about' in facts && 'rating' in facts.about ? facts.about : undefined;

function shapeOf({ facts, summary }: Sharing): Keepsake['shape'] {
  const grade = gradeOf(facts);
  if (grade) return { tokens: PUZZLE_LEVELS.map((level) => (level <= grade.level ? 'star' : 'empty')) };
  if (facts.mode !== 'daily-puzzle') return { points: summary?.points ?? [] };
  const { tries = 1, solved } = facts.result;
  const tokens = Array.from({ length: PUZZLE_TRIES }, (_, before) =>
    before >= tries ? 'empty' : solved && before === tries - 1 ? 'crown' : 'cross',
  );
  return { tokens };
}

function figuresOf({ picture: { posters } }: Words, { facts, par, streak, summary }: Sharing): Figure[] {
  const told = posters.figures;
  const figure = (label: string, count: number | null | undefined): Figure[] =>
    typeof count === 'number' ? [{ label, value: posters.count({ count }) }] : [];
  const grade = gradeOf(facts);
  return [
    ...figure(told.par, par),
    ...figure(facts.mode === 'casual' ? told.wins : told.days, streak),
    ...figure(told.accuracy, summary?.decisions ? summary.accuracy : undefined),
    ...figure(posters.level, facts.mode === 'daily-puzzle' ? facts.level : undefined),
    // A rating is written like a year, with its digits together.
    ...(grade ? [{ label: told.difficulty, value: `${grade.rating}` }] : []),
    ...('own' in facts
      ? facts.run
        ? figure(told.bestRun, facts.own.bestRun)
        : figure(told.unaided, facts.own.unaided)
      : []),
  ];
}

/** The picture names nobody. Its description says all that it shows but the line of the graph. */
function sharedMessage(display: Display, sharing: Sharing): Message {
  const { words, board, viewer, presentation } = display;
  const { facts } = sharing;
  const { kind } = board.view;
  const result = capitalised(resultOf(display, sharing), words.language);
  const figures = figuresOf(words, sharing);
  const title =
    'kind' in facts
      ? words.picture.posters.daily(named(facts.kind))
      : board.pursuit
        ? words.dailyPuzzle.name
        : RULES[kind].name;
  const victory = board.pursuit ? words.picture.table.solved : words.games[kind].victory;
  const cheer = board.ending === 'won' || ('run' in facts && facts.run?.isBest) ? victory : undefined;
  const isHelped = 'number' in facts ? facts.aid !== undefined : board.assisted;
  const said = [result, ...figures.map(({ label, value }) => words.daily.share.figure({ label, value }))];
  const same = presentation.sameButton?.(display, sharing);
  return {
    components: [
      text(
        lines(
          dotted(nameText(viewer), presentation.title(display)),
          smallPrint(isHelped && words.daily.share.helped),
        ),
      ),
      picture(FILE, sentences(...said.map((each) => `${capitalised(each, words.language)}.`))),
      row(...(same ? [same] : [])),
    ],
    files: [
      {
        name: FILE,
        attachment: renderKeepsake({ kind, title, result, cheer, shape: shapeOf(sharing), figures }, words),
      },
    ],
  };
}

/** Posts it once, however often and wherever Share is pressed. */
async function once(visit: Visit, { identity }: Sharing, message: Message): Promise<Reply | undefined> {
  const {
    outbox: { posted, now },
    player,
    channel = '0',
  } = visit;
  const [address, shows] = [{ player, name: 'shared' }, digestOf(identity)];
  const has = (copies: readonly { shows?: string | undefined }[] = []): boolean =>
    copies.some((copy) => copy.shows === shows);
  if (has((await posted.read(address))?.value.copies)) return undefined;
  return {
    ...message,
    isPrivate: false,
    async once(send) {
      await posted.owe(address, now());
      const before = await posted.update(address, now(), (copies = []) =>
        has(copies) ? undefined : [...copies, { channel, shows }].slice(-SHARES_REMEMBERED),
      );
      if (has(before)) return;
      try {
        await send();
      } catch (error) {
        if (!mayHaveArrived(error))
          await posted.update(address, now(), (copies) => copies?.filter((copy) => copy.shows !== shows));
        throw error;
      }
    },
  };
}

async function shareGame(visit: Visit, pressed: Shown): Promise<Answer> {
  const told = visit.words.daily.share;
  return answerOutcome(visit, await visit.play.sharing(visit, pressed), async ({ board, sharing }) => {
    if (!board.pursuit && !sharing.summary) return note(visit.words.coach.troubles.crowded);
    if (!sharing.isPublic) {
      const own = sharedMessage(displayOf(visit, board), sharing);
      return privately({ ...own, components: [...own.components, text(smallPrint(told.keptPrivate))] });
    }
    const display = displayOf({ ...visit, words: await publicWords(visit) }, board);
    const reply = await once(visit, sharing, sharedMessage(display, sharing));
    // As a follow-up it needs no permission, and is sent only by the press that has noted it.
    return reply ? inPlace(boardMessage(visit, board), reply) : note(told.already);
  });
}

const share = control('share', shown, { run: shareGame });

/** One button, or none for a game with nothing to show. */
export const shareButtons = ({ words, board }: Display): Button[] =>
  isShareable(board) ? [share.button(words.daily.share.button, shownOf(board), 'blue')] : [];

export const shareFeature: Feature = { controls: [share] };
