/** Adds to a log. The oldest entries go in batches, which keeps the cost of an addition constant. */
export function appendBounded<T>(list: T[], item: T, limit: number): void {
  if (list.push(item) > limit) list.splice(0, Math.max(1, Math.floor(limit / 10)));
}
