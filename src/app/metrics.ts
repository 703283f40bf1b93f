import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Services } from '../discord/transport/router.ts';

export type Chore = 'posts' | 'upkeep' | 'removals' | 'deals';

export interface Metrics {
  readonly registry: Registry;
  readonly observe: Services['observe'];
  readonly countPost: (result: string) => void;
  readonly countRound: (chore: Chore) => void;
}

export function createMetrics({ servers, waiting }: Record<'servers' | 'waiting', () => number>): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const interactions = new Histogram({
    name: 'patience_interaction_seconds',
    help: 'Time from taking up an interaction to having answered it',
    labelNames: ['kind', 'result'],
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
    registers,
  });
  const posts = new Counter({
    name: 'patience_daily_posts_total',
    help: 'Tries at a daily post, by how they ended',
    labelNames: ['result'],
    registers,
  });
  const rounds = new Counter({
    name: 'patience_chore_rounds_total',
    help: 'Times that a chore has looked for work and met no error',
    labelNames: ['chore'],
    registers,
  });
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  gauge('patience_servers', 'Discord servers on the shards of this process', servers);
  gauge('patience_interactions_waiting', 'Interactions that wait for their turn', waiting);
  return {
    registry,
    observe: (kind, result, seconds) => interactions.observe({ kind, result }, seconds),
    countPost: (result) => posts.inc({ result }),
    countRound: (chore) => rounds.inc({ chore }),
  };
}

/** Apart from the rest because it samples the event loop, which is wasted if nobody scrapes. */
export const addProcessMetrics = (registry: Registry): void => collectDefaultMetrics({ register: registry });
