/** Redis did not answer, or refused. A write that failed this way may still have been applied. */
export class StoreUnavailable extends Error {
  override readonly name = 'StoreUnavailable';
}

/** A stored record is damaged, or was written by a later release. It is never overwritten. */
export class UnreadableRecord extends Error {
  override readonly name = 'UnreadableRecord';
}

/** For work that can go on without the record. Any other failure still throws. */
export async function unlessUnreadable<Value>(reading: Promise<Value>): Promise<Value | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof UnreadableRecord) return undefined;
    throw error;
  }
}
