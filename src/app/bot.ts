import { setTimeout as sleep } from 'node:timers/promises';
import { Events } from 'discord.js';
import type { Logger } from 'pino';
import type { Registry } from 'prom-client';
import { commands } from '../../commands/index.ts';
import { CONTROLS, FEATURES, JOBS, PRESENTATIONS } from '../discord/features/index.ts';
import { ChosenLanguages } from '../discord/kit/chosen-languages.ts';
import type { Command } from '../discord/kit/command.ts';
import type { Outbox } from '../discord/kit/job.ts';
import { OutboxQueue } from '../discord/outbox/queue.ts';
import {
  type ClientSettings,
  createClient,
  createFollowUpSender,
  createOutboxSender,
  fatalClose,
  isConnected,
} from '../discord/transport/client.ts';
import { Membership } from '../discord/transport/membership.ts';
import { MessageOrder } from '../discord/transport/message-order.ts';
import { route, type Services } from '../discord/transport/router.ts';
import { SecondTaps } from '../discord/transport/second-taps.ts';
import { WaitingRoom } from '../discord/transport/waiting-room.ts';
import type { Context } from '../play/context.ts';
import { createPlay, type Play, PressLimit } from '../play/index.ts';
import type { PoolOptions } from '../solver/index.ts';
import { createStore, type Database } from '../store/index.ts';
import { Background } from './background.ts';
import { type Rhythm, startChores, startStocking, USUAL_RHYTHM } from './chores.ts';
import { Clock, discordTime } from './clock.ts';
import { logIn } from './login.ts';
import { createMetrics } from './metrics.ts';
import { watchedSolver } from './watched-solver.ts';

/** How long stopping waits for work in flight. */
const GRACE_MS = 5000;
/** And then for the slow part of an answer to say that it was cut short. */
const LAST_WORD_MS = 1000;

export interface BotOptions extends ClientSettings {
  readonly db: Database;
  readonly log: Logger;
  readonly guildId?: string | undefined;
  readonly pressesPerMinute: number;
  readonly mostWaiting?: number;
  /** What is run, if not the commands that are registered. */
  readonly commands?: readonly Command[];
  readonly solver?: PoolOptions;
  /** The machine's clock. */
  readonly now?: () => number;
  readonly rhythm?: Rhythm;
}

export interface Bot {
  readonly play: Play;
  readonly context: Context;
  readonly outbox: Outbox;
  readonly registry: Registry;
  readonly isConnected: () => boolean;
  /** Resolves, with the cause, if Discord closes the gateway for good. */
  readonly fatal: Promise<string>;
  /** Logs in and starts the chores. Gives the invite link. */
  start(): Promise<string>;
  /** Resolves once every interaction so far has been answered, and what follows its answer is done. */
  idle(): Promise<void>;
  /** Finishes the posts and presses in flight, then lets go of everything but the database. */
  stop(): Promise<void>;
}

/** Wires the layers together. Discord, the playground and the tests all run this same bot. */
export function createBot(options: BotOptions): Bot {
  const { db, log, now: machineTime = Date.now, rhythm = USUAL_RHYTHM } = options;
  const clock = new Clock(machineTime, () => discordTime(client.rest), db, log);
  const { now } = clock;
  const metrics = createMetrics({ servers: () => client.guilds.cache.size, waiting: () => room.size });
  const solver = watchedSolver(options.solver, metrics.registry, log);
  const context = { store: createStore(db), solver, now, isClockWrong: clock.isWrong };
  const play = createPlay(context);
  const client = createClient(options);
  const fatal = fatalClose(client);
  const room = new WaitingRoom(options.mostWaiting);
  const [events, chores, stocking] = [new Background(log), new Background(log), new Background(log)];
  const limit = new PressLimit(options.pressesPerMinute, machineTime);
  const afterwards = new Background(log);
  const queue = new OutboxQueue({
    db,
    store: context.store,
    log,
    play,
    client,
    now,
    jobs: JOBS,
    beforeJob: () => clock.act(),
    rest: createOutboxSender(options),
    roundMs: rhythm.posts,
    countPost: metrics.countPost,
    runLater: (work) => events.run('try refused edits again', work),
  });
  const services: Services = {
    commands: options.commands ?? commands,
    features: FEATURES,
    controls: CONTROLS,
    presentations: PRESENTATIONS,
    play,
    outbox: queue.outbox,
    languages: new ChosenLanguages(play, machineTime),
    secondTaps: new SecondTaps(context.store.taps),
    limit,
    room,
    log,
    order: new MessageOrder(),
    followUps: createFollowUpSender(client, options),
    observe: metrics.observe,
    runLater: (work) => afterwards.run('finish an answer', work),
  };
  const membership = new Membership(client, play, (work) => events.run('note a change of servers', work));

  client.on(Events.InteractionCreate, (interaction) => {
    clock.hear(interaction.createdTimestamp);
    events.run('answer', route(interaction, services));
  });
  client.on(Events.GuildCreate, (guild) => {
    for (const { joined } of FEATURES) if (joined) events.run('greet a server', joined(queue.outbox, guild));
  });
  client.on(Events.Error, (error) => log.error({ err: error }, 'discord.js reported an error'));
  client.on(Events.ShardError, (error, shard) => log.warn({ shard, err: error }, 'A shard had an error'));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, 'A shard resumed'));

  return {
    play,
    context,
    outbox: queue.outbox,
    registry: metrics.registry,
    isConnected: () => isConnected(client),
    fatal,
    idle: () => events.idle().then(() => afterwards.idle()),
    async start() {
      await queue.start();
      const invite = await logIn(client, { ...options, background: events, fatal, clock });
      const parts = { play, clock, queue, membership, metrics, log };
      startChores(chores, parts, rhythm);
      startStocking(stocking, parts, rhythm);
      return invite;
    },
    async stop() {
      const stocked = stocking.stop();
      const answered = client
        .destroy()
        .then(() => events.stop())
        .then(() => afterwards.stop());
      const inFlight = Promise.all([chores.stop(), answered]);
      await Promise.all([
        queue.stop(GRACE_MS),
        Promise.race([inFlight, sleep(GRACE_MS, undefined, { ref: false })]),
      ]);
      // Whoever waits for the solver is told to ask again.
      await solver.close();
      await Promise.all([events.stop(), stocked]);
      await Promise.race([answered, sleep(LAST_WORD_MS, undefined, { ref: false })]);
    },
  };
}
