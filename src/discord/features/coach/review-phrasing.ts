import type { Fault, Finding, Particulars, Review, Summary } from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { starred } from '../../board/display.ts';
import { moveText } from '../../board/phrasing/moves.ts';
import { lines } from '../../kit/markup.ts';
import type { Voice } from '../../kit/voice.ts';
import { reasonText } from './phrasing.ts';

/** Only a certainty reads as 0 or 100. */
const percent = (share: number): number =>
  share > 0 && share < 1 ? Math.min(Math.max(Math.round(share * 100), 1), 99) : share * 100;

/** How many of the cards' largest changes, and of the player's, stand for the graph in words. */
const SWINGS_TOLD = 2;

export const isMistake = ({ kind }: Finding): boolean => kind === 'play-outs' || kind === 'search';

/** With the stock gone, a win that is still there takes no hindsight to see. */
export const isHindsight = ({ kind, view }: Finding): boolean =>
  kind === 'still-winnable' ? view.stockSize > 0 : kind === 'lost-here' || kind === 'lost-by-autoplay';

function verdictText({ coach: { review: told } }: Words, { summary, particulars }: Review): string {
  const { points, steepestDip } = summary;
  const verdict = summary.leaning ?? summary.verdict;
  const end = points.at(-1)?.chance ?? 0;
  if (particulars?.wasUnwinnable) return told.unwinnable;
  if (verdict === 'unfinished') return told.verdicts.unfinished({ chance: percent(end) });
  // Only a win that a search has found counts as 1.
  if (verdict === 'play' && end === 1) return told.verdicts.winLeft;
  return verdict === 'play' && steepestDip?.from === 1 ? told.verdicts.winLost : told.verdicts[verdict];
}

type Habit = NonNullable<Particulars['habit']>;

const habitText = ({ coach: { review: told } }: Words, { kind, count }: Habit): string =>
  told.habit({ habit: told.habits[kind], count });

const inPercent = ({ from, to }: { from: number; to: number }): { from: number; to: number } => ({
  from: percent(from),
  to: percent(to),
});

/** The verdict first, then what the player did, then what the cards did. */
export function summaryText({ words, nameOf }: Voice, review: Review): string {
  const { review: told } = words.coach;
  const { accuracy, decisions } = review.summary;
  const habit = review.particulars?.habit;
  return lines(
    verdictText(words, review),
    decisions > 0 && told.accuracy({ accuracy }),
    habit ? habitText(words, habit) : undefined,
    ...(['luckiest', 'unluckiest'] as const).map((which) => {
      const swing = review.particulars?.[which];
      return swing ? told[which]({ card: nameOf(swing.card), ...inPercent(swing) }) : undefined;
    }),
  );
}

export const startText = (words: Words, { points }: Summary): string =>
  words.coach.review.start({ chance: percent(points[0]?.chance ?? 0) });

/** The graph in words: its largest changes, in the order of the game. */
export function graphText({ coach: { review: told } }: Words, { points }: Summary): string {
  const largestFirst = points
    .map(({ at, chance, by }, index) => ({
      index,
      at,
      by,
      ...inPercent({ from: points[index - 1]?.chance ?? chance, to: chance }),
    }))
    .filter(({ from, to }) => from !== to)
    .sort((a, b) => Math.abs(b.to - b.from) - Math.abs(a.to - a.from));
  const swings = (['cards', 'player', 'autoplay'] as const)
    .flatMap((cause) => largestFirst.filter(({ by }) => by === cause).slice(0, SWINGS_TOLD))
    .sort((a, b) => a.index - b.index);
  const last = points.at(-1);
  return lines(
    ...swings.map((swing) => (swing.by === 'autoplay' ? told.byAutoplay(swing) : told.swing(swing))),
    told.end({ chance: percent(last?.chance ?? 0), moves: last?.at ?? 0 }),
  );
}

function faultText({ words, nameOf }: Voice, fault: Fault): string {
  const { faults } = words.coach.review;
  const card = nameOf(fault.card);
  switch (fault.kind) {
    case 'drew-past':
      return fault.covered ? faults.drewOver({ card }) : faults.drewPast({ card });
    case 'buried':
      return faults.buried({ card, under: nameOf(fault.under), wait: fault.wait });
    case 'too-soon':
      return fault.needed ? faults.needed({ card, needed: nameOf(fault.needed) }) : faults.tooSoon({ card });
    case 'clogged':
      return fault.under ? faults.shutIn({ card, under: nameOf(fault.under) }) : faults.clogged({ card });
    case 'blocked':
      return faults.blocked({ card, under: nameOf(fault.under) });
    case 'filled-space':
      return faults.filledSpace({ card });
    case 'took-back':
      return faults.tookBack({ card });
  }
}

/** What was played, what went wrong with it, and what was better. */
function correctionText(voice: Voice, finding: Finding): string {
  const { review: told } = voice.words.coach;
  const { view, better: move } = finding;
  const better = moveText(voice, view, move);
  if (finding.kind === 'still-winnable') return starred(voice, better);
  // A draw is better only for what it avoids, which the fault has said.
  const reason = move.type === 'draw' ? '' : reasonText(voice, view, { move, reason: finding.reason });
  return lines(
    finding.kind !== 'lost-by-autoplay' && told.played({ move: moveText(voice, view, finding.played) }),
    faultText(voice, finding.fault),
    told.better({ move: better, reason }).trimEnd(),
  );
}

function headingOf({ coach: { review: told } }: Words, finding: Finding, number: number): string {
  const move = finding.at + 1;
  switch (finding.kind) {
    case 'still-winnable':
      return isHindsight(finding) ? told.stillWinnableInHindsight : told.stillWinnable;
    case 'lost-here':
      return told.lostHere({ move });
    case 'lost-by-autoplay':
      return told.lostByAutoplay({ move });
    case 'search':
      return told.provenMistake({ number, move });
    case 'play-outs':
    case 'estimate':
      return told.mistake({ number, move, points: percent(finding.cost) });
  }
}

/** `number` counts the mistakes from 1. */
export const findingText = (voice: Voice, finding: Finding, number: number): string =>
  lines(headingOf(voice.words, finding, number), correctionText(voice, finding));

export const exampleText = (voice: Voice, habit: Habit): string =>
  lines(
    habitText(voice.words, habit),
    voice.words.coach.review.example({ move: habit.example.at + 1 }),
    correctionText(voice, habit.example),
  );
