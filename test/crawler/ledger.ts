import type { GameRef, Meaning, Peeked } from './inside.ts';

/** One line of a player's record. A retry writes on the line of the game that it retries. */
interface Line {
  readonly record: string;
  readonly deal?: number | undefined;
  won: boolean;
  unassisted: boolean;
}

interface Known {
  readonly ref: GameRef;
  /** A casual game that is no practice, of a deal not yet won. */
  readonly isNew: boolean;
  line: Line | undefined;
  last: Peeked;
}

/** Casual games in the order in which they were begun, and late wins where they came. */
type Run = { won: boolean; game: Known }[];

/** Leaves out the last game, unless it is won. */
function winsAtEnd(run: Run) {
  const decided = run.at(-1)?.won ? run : run.slice(0, -1);
  return decided.length - 1 - decided.findLastIndex(({ won }) => !won);
}

const keyOf = (ref: GameRef) => JSON.stringify(Object.entries(ref).sort());

/** A plain model of one member's `/stats`: the games that they were seen to play, in order. */
export class Ledger {
  readonly #games = new Map<string, Known>();
  #lines: Line[] = [];
  readonly #streaks: Record<string, { run: Run; best: number }> = {};

  get games() {
    return [...this.#games.values()];
  }

  /** A game as it was after the latest press that named it. */
  lastSeen(ref: GameRef) {
    return this.#games.get(keyOf(ref))?.last;
  }

  /** Takes note of a game as it is after a press. */
  see(ref: GameRef, now: Peeked, pressed: Meaning | undefined) {
    const known = this.#games.get(keyOf(ref)) ?? this.#begun(ref, now, pressed);
    this.#games.set(keyOf(ref), Object.assign(known, { last: now }));
    if (ref.mode === 'casual') this.#countCasual(known);
    if (ref.mode === 'daily' || ref.mode === 'daily-puzzle') this.#countDaily(known);
  }

  /** `record` is `casual czarina`, `daily zerline`, `daily puzzle` and so on. */
  totals(record: string) {
    const lines = this.#lines.filter((line) => line.record === record);
    const count = (field: 'won' | 'unassisted') => lines.filter((line) => line[field]).length;
    return { played: lines.length, won: count('won'), unassisted: count('unassisted') };
  }

  /** Casual wins in a row. A game that can still be won is no loss yet. */
  streaks(record: string) {
    const { run, best } = this.#streakOf(record);
    const latest = run.at(-1);
    const isLost = latest && !latest.won && (latest.game.last.board.ending ?? latest.game.last.board.closed);
    return { current: isLost ? 0 : winsAtEnd(run), best };
  }

  #streakOf(record: string) {
    return (this.#streaks[record] ??= { run: [], best: 0 });
  }

  #hasWon(record: string, deal: number | undefined) {
    return this.#lines.some((line) => line.record === record && line.deal === deal && line.won);
  }

  #begun(ref: GameRef, last: Peeked, pressed: Meaning | undefined): Known {
    const { facts, view } = last.board;
    const line = this.games.find(({ ref }) => 'id' in ref && ref.id === retriedBy(pressed))?.line;
    const isNew =
      facts.mode === 'casual' && !facts.isPractice && !this.#hasWon(`casual ${view.kind}`, facts.deal);
    return { ref, last, isNew, line };
  }

  #countCasual(game: Known) {
    const { moves, ending, assisted, facts, view } = game.last.board;
    const [record, deal] = [`casual ${view.kind}`, 'deal' in facts ? facts.deal : undefined];
    const streak = this.#streakOf(record);
    if (game.isNew && !game.line && moves > 0) {
      game.line = { record, deal, won: false, unassisted: false };
      this.#lines.push(game.line);
      streak.run.push({ won: false, game });
    }
    if (!game.line || ending !== 'won' || this.#hasWon(record, deal)) return;
    Object.assign(game.line, { won: true, unassisted: !assisted });
    // A late win mends the loss that it retries, unless another game has been played since.
    const latest = streak.run.at(-1)!;
    if (latest.game.line === game.line) latest.won = true;
    else streak.run.splice(latest.won ? streak.run.length : -1, 0, { won: true, game });
    streak.best = Math.max(streak.best, winsAtEnd(streak.run));
  }

  #countDaily(game: Known) {
    const { revision, closed, ending, canFinish, assisted, view } = game.last.board;
    this.#lines = this.#lines.filter((line) => line !== game.line);
    if (revision === 0 || closed === 'struck') return;
    const won = ending === 'won' || canFinish;
    const record = `daily ${game.ref.mode === 'daily' ? view.kind : 'puzzle'}`;
    game.line = { record, won, unassisted: won && !assisted };
    this.#lines.push(game.line);
  }
}

/** The id of the casual game that a press tries again. */
function retriedBy({ name, game, request }: Meaning = { name: '' }) {
  if (name === 'again' && game?.mode === 'casual') return game.id;
  return request?.better && request.recording?.of === 'game' ? request.recording.id : undefined;
}
