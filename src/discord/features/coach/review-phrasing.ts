import type { Finding, Review, Summary } from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { starred } from '../../board/display.ts';
import { moveText } from '../../board/phrasing/moves.ts';
import { lines, type Part } from '../../kit/markup.ts';
import type { Voice } from '../../kit/voice.ts';
import { reasonText } from './phrasing.ts';

/** Only a certainty reads as 0 or 100. */
const percent = (share: number): number =>
  share > 0 && share < 1 ? Math.min(Math.max(Math.round(share * 100), 1), 99) : share * 100;

/** How many of the cards' largest changes, and of the player's, stand for the graph in words. */
const SWINGS_TOLD = 2;

export const isMistake = ({ kind }: Finding): boolean => kind === 'play-outs' || kind === 'search';

/** With the stock gone, a win that is still there takes no hindsight to see. */
export const isHindsight = (finding: Finding): boolean => !isMistake(finding) && finding.view.stockSize > 0;

function verdictText({ coach: { review: told } }: Words, { summary, findings, wasUnwinnable }: Review): Part {
  if (!findings) return undefined;
  const count = findings.filter(isMistake).length;
  if (count > 0) return told.mistakes({ count });
  if (summary.won) return told.cleanWin;
  if (wasUnwinnable) return told.unwinnable;
  const end = summary.points.at(-1)?.chance ?? 0;
  // Only a win that a search has found counts as 1, so the cards cannot be blamed for a fall from there.
  if (summary.steepestDip?.from === 1 && !findings.some(({ kind }) => kind === 'still-winnable'))
    return told.winSlipped;
  if (percent(end) >= percent(summary.points[0]?.chance ?? 0) / 2 && percent(end) > 0)
    return told.leftEarly({ chance: percent(end) });
  return summary.steepestDip ? told.nothingProven : told.cardsToBlame;
}

const inPercent = ({ from, to }: { from: number; to: number }): { from: number; to: number } => ({
  from: percent(from),
  to: percent(to),
});

/** The verdict, where the chance began, and what moved it most. Once choices have been judged, the verdict alone speaks of them. */
export function summaryText(words: Words, review: Review): string {
  const { review: told } = words.coach;
  const { points, luckiest, unluckiest, steepestDip } = review.summary;
  return lines(
    verdictText(words, review),
    told.start({ chance: percent(points[0]?.chance ?? 0) }),
    luckiest !== null && told.luckiest(inPercent(luckiest)),
    unluckiest !== null && told.unluckiest(inPercent(unluckiest)),
    !review.findings && (steepestDip ? told.dip(inPercent(steepestDip)) : told.steady),
  );
}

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
  const swings = (['cards', 'player'] as const)
    .flatMap((cause) => largestFirst.filter(({ by }) => by === cause).slice(0, SWINGS_TOLD))
    .sort((a, b) => a.index - b.index);
  const last = points.at(-1);
  return lines(
    ...swings.map(told.swing),
    told.end({ chance: percent(last?.chance ?? 0), moves: last?.at ?? 0 }),
  );
}

/** `number` counts the mistakes from 1. */
export function findingText(voice: Voice, finding: Finding, number: number): string {
  const { review: told } = voice.words.coach;
  const { view, at } = finding;
  const better = moveText(voice, view, finding.better);
  if (finding.kind === 'still-winnable')
    return lines(
      isHindsight(finding) ? told.stillWinnableInHindsight : told.stillWinnable,
      starred(voice, better),
    );
  const move = at + 1;
  const heading =
    finding.kind === 'lost-here'
      ? told.lostHere({ move })
      : finding.kind === 'search'
        ? told.provenMistake({ number, move })
        : told.mistake({ number, move, points: percent(finding.cost) });
  const reason = reasonText(voice, view, { move: finding.better, reason: finding.reason });
  return lines(
    heading,
    told.played({ move: moveText(voice, view, finding.played) }),
    told.better({ move: better, reason }),
  );
}
