/** A URL that cannot be used or a Redis that cannot be reached. The message never holds a password. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';
}

/** Redis did not answer, or refused. A write that failed this way may still have been applied. */
export class StoreUnavailable extends Error {
  override readonly name = 'StoreUnavailable';
}

/** A stored record is damaged, or was written by a later release. It is never overwritten. */
export class UnreadableRecord extends Error {
  override readonly name = 'UnreadableRecord';
  /** The damaged key, if it is known, without the prefix: as `Database` takes it. */
  readonly key: string | undefined;

  constructor(message: string, key?: string) {
    super(message);
    this.key = key;
  }
}

/** For work that can go on without the record. Any other failure still throws. */
export async function unlessUnreadable<Value>(
  reading: Promise<Value> | (() => Value),
): Promise<Value | undefined> {
  try {
    return await (typeof reading === 'function' ? reading() : reading);
  } catch (error) {
    if (error instanceof UnreadableRecord) return undefined;
    throw error;
  }
}
