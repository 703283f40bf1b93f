import { type Answer, inPlace } from '../answer.ts';
import type { Visit } from '../visit.ts';

/**
 * Where a glance cannot tell whether there is a way on, a worker searches, and that board is told if there is none.
 * Every answer passes through here, since any redraw ends the wait of the one before.
 */
export function watchingForDeadEnd({ play }: Visit, answer: Answer): Answer {
  const searchOn = (answer.update ?? answer.replies[0])?.searchOn;
  if (!searchOn || answer.later) return answer;
  return {
    ...answer,
    async later() {
      const told = await searchOn(play);
      return told && inPlace(told);
    },
  };
}
