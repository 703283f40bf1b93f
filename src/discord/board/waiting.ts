import { setTimeout as sleep } from 'node:timers/promises';
import type { Advised, Shown } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { type Answer, inPlace, type Message, note } from '../kit/answer.ts';
import type { Display, Overlay } from '../kit/presentation.ts';
import type { Visit } from '../kit/visit.ts';
import { displayOf } from './display.ts';
import { boardMessage } from './message.ts';
import { answerOutcome, withBoard } from './outcomes.ts';

/** An answer that comes sooner is not worth a second edit. */
const PATIENCE_MS = 700;

/** A question for the workers. `meanwhile` is what the board says while they think. */
export interface Query<Advice> {
  readonly work: Promise<Advised<{ advice: Advice }>>;
  readonly meanwhile: Overlay;
  readonly show: (display: Display, advice: Advice) => Message;
}

async function answerTo<Advice>(visit: Visit, { work, show }: Query<Advice>): Promise<Answer> {
  const advised = await work;
  if (advised.type !== 'trouble')
    return answerOutcome(visit, advised, ({ board, advice }) =>
      inPlace(show(displayOf(visit, board), advice)),
    );
  return troubleNote(visit.words, advised.why);
}

export function troubleNote(words: Words, why: Extract<Advised<object>, { type: 'trouble' }>['why']): Answer {
  const { busy, crowded, failed } = words.coach.troubles;
  return note(why === 'player-busy' ? busy : why === 'queue-full' ? crowded : failed);
}

/** Answers at once if the workers are quick, and otherwise shows that they have begun. */
export async function answerInTime<Advice>(
  visit: Visit,
  shown: Shown,
  question: Query<Advice>,
): Promise<Answer> {
  const answering = answerTo(visit, question);
  const quick = await Promise.race([answering, sleep(PATIENCE_MS, undefined, { ref: false })]);
  if (quick) return quick;
  return withBoard(visit, shown, (board) => ({
    ...inPlace(boardMessage(visit, board, question.meanwhile)),
    async later() {
      // The player has moved on, and that press has its own answer.
      if ((await question.work).type === 'stale') return undefined;
      const answer = await answering;
      return { update: boardMessage(visit, board, { panel: question.meanwhile.panel }), ...answer };
    },
  }));
}
