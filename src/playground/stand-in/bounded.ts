// Both drop their oldest entries in batches, which keeps the cost of an addition constant.

function batchSize(limit: number): number {
  return Math.max(1, Math.floor(limit / 10));
}

export function appendBounded<T>(list: T[], item: T, limit: number): void {
  if (list.push(item) > limit) list.splice(0, batchSize(limit));
}

/** Stores `value` as the newest entry, and returns the values dropped to stay within `limit`. */
export function setBounded<K, V>(map: Map<K, V>, key: K, value: V, limit: number): V[] {
  map.delete(key);
  map.set(key, value);
  const dropped: V[] = [];
  if (map.size <= limit) return dropped;
  for (const [oldKey, oldValue] of map) {
    map.delete(oldKey);
    if (dropped.push(oldValue) >= batchSize(limit)) break;
  }
  return dropped;
}
