export interface Finding {
  /** Only `fail` makes the doctor exit non-zero. */
  readonly verdict: 'ok' | 'warn' | 'fail';
  readonly text: string;
  readonly fix?: string;
  /** Games could not be played or kept, so the bot does not start. */
  readonly stopsBot?: boolean;
}

export const ok = (text: string): Finding => ({ verdict: 'ok', text });
export const warn = (text: string, fix: string): Finding => ({ verdict: 'warn', text, fix });
export const fail = (text: string, fix?: string): Finding => ({ verdict: 'fail', text, fix });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
