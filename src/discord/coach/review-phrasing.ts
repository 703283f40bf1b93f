import type { Finding, Review, Summary } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { starred } from '../board/marks.ts';
import { lines, type Part, sentences } from '../markup.ts';
import type { Voice } from '../phrasing/cards.ts';
import { moveText } from '../phrasing/moves.ts';
import { reasonText } from './phrasing.ts';

const percent = (share: number): number => Math.round(share * 100);

/** How many points the player must have given away before the cards alone are not to blame. */
const NOTABLE = 15;
/** How many of the largest changes stand for the graph in words. */
const SWINGS_TOLD = 4;

export const isMistake = ({ kind }: Finding): boolean => kind === 'play-outs' || kind === 'search';

function verdictText({ coach: { review: told } }: Words, { summary, findings, wasUnwinnable }: Review): Part {
  if (!findings) return undefined;
  const count = findings.filter(isMistake).length;
  if (count > 0) return told.mistakes({ count });
  if (summary.won) return told.cleanWin;
  if (wasUnwinnable) return told.unwinnable;
  const end = summary.points.at(-1)?.chance ?? 0;
  if (percent(end) >= percent(summary.points[0]?.chance ?? 0) / 2 && percent(end) > 0)
    return told.leftEarly({ chance: percent(end) });
  return percent(summary.byPlayer) <= -NOTABLE ? told.nothingProven : told.cardsToBlame;
}

/** What the chance means, where it began, who moved it, and what that comes to. */
export function summaryText(words: Words, review: Review): string {
  const { review: told } = words.coach;
  const { points, byCards, byPlayer } = review.summary;
  const sum = (share: number): { side: string; points: number } => ({
    side: percent(share) === 0 ? 'none' : share > 0 ? 'up' : 'down',
    points: Math.abs(percent(share)),
  });
  return lines(
    verdictText(words, review),
    sentences(
      told.start({ chance: percent(points[0]?.chance ?? 0) }),
      told.byCards(sum(byCards)),
      told.byPlayer(sum(byPlayer)),
    ),
  );
}

/** The graph in words: its largest changes, in the order of the game. */
export function graphText({ coach: { review: told } }: Words, { points }: Summary): string {
  const swings = points
    .flatMap(({ at, chance, by }, index) => {
      const [from, to] = [percent(points[index - 1]?.chance ?? chance), percent(chance)];
      return from === to ? [] : { index, at, by, from, to };
    })
    .sort((a, b) => Math.abs(b.to - b.from) - Math.abs(a.to - a.from))
    .slice(0, SWINGS_TOLD)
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
      view.stockSize > 0 ? told.stillWinnableInHindsight : told.stillWinnable,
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
