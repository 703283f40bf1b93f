// Started by solver.ts in a process of its own: how far one worker raises the peak resident memory, in MB.
import { DRAW, type GameKind, numberedDeal, numberedOrder } from '../src/engine/index.ts';
import { SolverPool } from '../src/solver/index.ts';

const kind = process.argv[2] as GameKind;
const before = process.memoryUsage.rss();
const pool = new SolverPool({ threads: 1, timeoutMs: 600_000 });
for (let deal = 1; deal <= 4; deal++) {
  // Half the stock drawn and nothing played is hard to win and hard to prove lost, so budgets are spent in full.
  const start = numberedDeal(kind, deal);
  const draws = start.stock.slice(start.stock.length / 2).map(() => DRAW);
  const jobs = [
    await pool.coach('player', start, draws),
    await pool.hintedWin(kind, numberedOrder(kind, deal), 'hard', { urgent: true }),
  ];
  for (const job of jobs) if (!job.ok) throw new Error(`A job failed: ${job.why}.`);
}
await pool.close();
process.send?.((process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20, () => process.disconnect());
