import type {
  ActionOptions,
  Answer,
  Channel,
  Message,
  OptionValues,
  Role,
  User,
} from '../../src/playground/index.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import { startWorld, type World } from '../support/world.ts';
import { castOf, type Member } from './cast.ts';
import { AFTER_EACH_ACT, AFTER_EACH_STEP } from './checks.ts';
import { type Dice, diceFor, seedShuffles } from './dice.ts';
import * as inside from './inside.ts';
import { Ledger } from './ledger.ts';
import { OPENING, STEPS } from './steps.ts';

/** Longer than any second tap. */
const BETWEEN_ACTS_MS = 4000;
const STEPS_TOLD = 15;

/** One command or press, and what came of it. */
export interface Act {
  readonly member: Member;
  readonly answer: Answer;
  readonly typed?: { command: string; options: OptionValues };
  readonly pressed?: inside.Meaning;
}

/** A control's id without its numbers and ids, such as `act casual undo`. */
export const sortOf = (id: string) =>
  id
    .split(/[:._]/)
    .filter((word) => /^[a-z][a-z-]{2,}$/i.test(word) && !/^[a-f]{10}$/.test(word))
    .join(' ');

const told = (options: OptionValues) =>
  Object.entries(options)
    .map(([name, value]) => ` ${name}:${typeof value === 'object' ? value.name : value}`)
    .join('');

/** A server full of members, and what they have done so far. */
export class Crawl {
  readonly world: World;
  readonly dice: Dice;
  readonly cast: ReturnType<typeof castOf>;
  /** Every answer as it was when it came, so that a button can be pressed after its message has moved on. */
  readonly history: Message[] = [];
  /** How often each sort of control was pressed. */
  readonly presses = new Map<string, number>();
  /** The declared controls that have yet to be pressed. */
  readonly unpressed = new Set(inside.DECLARED);
  /** The ends that games came to, such as `daily won`. */
  readonly reached = new Set<string>();
  /** A list of acts for each step. */
  readonly trail: string[][] = [];
  /** What the store had for each posted message at the last look, by its id. */
  readonly drawn = new Map<string, { text: string; backdrop: string }>();
  /** The members whose record may have changed in this step. */
  readonly touched = new Set<Member>();

  constructor(world: World, dice: Dice) {
    this.world = world;
    this.dice = dice;
    this.cast = castOf(world);
  }

  tell(what: string) {
    this.trail.at(-1)?.push(what);
  }

  type(member: Member, command: string, options: OptionValues = {}, channel = member.channels[0]!) {
    this.tell(`${member.user.name}: /${command}${told(options)} in #${channel.name}`);
    const send = () => this.world.discord.command(member.user, channel, command, options);
    return this.#act(send, { member, typed: { command, options } });
  }

  /** Presses a button, or picks from a menu. */
  press(
    member: Member,
    message: Message,
    id: string,
    picked?: string | User | Role | Channel,
    how?: ActionOptions,
  ) {
    const { discord } = this.world;
    const age = discord.latest(message) === message ? '' : ' (out of date)';
    this.tell(`${member.user.name}: ${id}${age}${picked ? told({ picked }) : ''}`);
    this.presses.set(sortOf(id), (this.presses.get(sortOf(id)) ?? 0) + 1);
    this.unpressed.delete(inside.meaningOf(id).name);
    const send = () =>
      picked
        ? discord.choose(member.user, message, id, picked)
        : discord.press(member.user, message, id, how);
    return this.#act(send, { member, pressed: inside.meaningOf(id) });
  }

  async #act(send: () => Promise<Answer>, what: Omit<Act, 'answer'>) {
    const { discord, clock, bot } = this.world;
    clock.now += BETWEEN_ACTS_MS;
    const act = { ...what, answer: await send() };
    await bot.idle();
    // Only the last form of each: which came before depends on how busy the machine is.
    const messages = new Set(act.answer.messages.flatMap((message) => discord.latest(message) ?? []));
    act.member.answered = [...messages];
    await this.#keepLedgers(act);
    for (const check of AFTER_EACH_ACT) await check(this, act);
    return act.member.answered;
  }

  async #keepLedgers({ member, pressed }: Act) {
    if (pressed?.name === 'privacy' && pressed.step === 'erase') member.ledger = new Ledger();
    const struck = this.cast.members.find(
      ({ user }) => pressed?.name === 'strike' && user.id === pressed.player,
    );
    const refs = [
      // A new deal can end a game that it does not show.
      ...member.ledger.games.filter(
        ({ ref, last }) =>
          pressed?.name !== 'menu' &&
          ref.mode === 'casual' &&
          !last.board.closed &&
          last.board.ending !== 'won',
      ),
      ...(struck?.ledger.games ?? []),
    ].map(({ ref }) => ref);
    refs.push(
      ...[pressed, ...member.answered.flatMap(inside.meaningsOn)].flatMap((each) => each?.game ?? []),
    );
    for (const ref of new Map(refs.map((each) => [JSON.stringify(each), each])).values()) {
      const now = await inside.peek(this.world, ref);
      const owner = this.cast.members.find(({ user }) => user.id === ref.player);
      if (!now || !owner) continue;
      owner.ledger.see(ref, now, pressed);
      this.touched.add(owner);
      const end = now.board.ending ?? now.board.closed;
      if (end) this.reached.add(`${ref.mode} ${end}`);
    }
    this.touched.add(member);
  }
}

/** Takes some steps, with every check after each. The same seed takes the same steps. */
export async function crawl(seed: number, steps: number) {
  seedShuffles(seed);
  inside.findEasyPuzzles();
  const world = await startWorld({
    bot: { rhythm: { posts: 20, removals: 60_000, deals: undefined } },
    // Discord's rate limits pass in real time, which the crawl has no use for.
    discord: { oldEditWindowMs: 0, requestsPerSecond: Infinity },
  });
  await inside.stockDailies(world);
  const run = new Crawl(world, diceFor(seed));
  const { members } = run.cast;
  for (const member of members) await run.type(member, 'settings', member.settings);
  await run.type(members[0], 'daily-setup', { channel: world.channel });

  for (let step = 1; step <= steps; step++) {
    run.trail.push([]);
    run.touched.clear();
    try {
      const member = run.dice.pick(members);
      const take = OPENING[step - 1] ?? run.dice.weighted(STEPS, ({ weight }) => weight)!.take;
      await take(run, member);
      run.history.push(...member.answered.filter((message) => message !== run.history.at(-1)));
      await outboxIsIdle(world);
      for (const check of AFTER_EACH_STEP) await check(run);
    } catch (error) {
      if (error instanceof Error)
        error.message += `\n\n${lastSteps(run)}\nReplay with CRAWL_SEED=${seed} CRAWL_STEPS=${step}`;
      throw error;
    }
  }
  return run;
}

function lastSteps({ trail }: Crawl) {
  const lines = trail.map((acts, at) => {
    const shown =
      acts.length > 5 ? [...acts.slice(0, 2), `${acts.length - 4} more`, ...acts.slice(-2)] : acts;
    return `${at + 1}. ${shown.join(' → ')}`;
  });
  return lines.slice(-STEPS_TOLD).join('\n');
}
