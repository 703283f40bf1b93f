import { type Change, changeFormat, type RaceId, unlessUnreadable } from '../store/index.ts';
import type { Context } from './context.ts';

/** Makes a change that something outside the store may show. No kill can save it without its being reported. */
export const changing = <Result>(
  { store, now }: Context,
  change: Change,
  save: () => Promise<Result>,
): Promise<Result> => store.changes.after(changeFormat.write(change), now(), save);

export const raceChange = ({ server, race }: RaceId): Change => ({ type: 'race', server, race });

/** Reports each change that has been made, at least once, to one of the processes that ask. */
export async function reportChanges(
  { store, now }: Context,
  hear: (change: Change) => Promise<void>,
): Promise<void> {
  await store.changes.drain(now(), (due) =>
    Promise.all(
      due.map(async ({ text }) => {
        const change = await unlessUnreadable(() => changeFormat.read(text));
        if (change) await hear(change);
      }),
    ),
  );
}
