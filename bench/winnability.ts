// npx tsx bench/winnability.ts <game> [deals] [positions]
// Bounds on the share of deals that can be won by someone who sees the stock.
import { GAME_KINDS, isDealNumber, isGameKind, numberedDeal, RULES } from '../src/engine/index.ts';
import { solve } from '../src/solver/index.ts';

const Z_95 = 1.96;

/** Wilson's score interval, which holds up near 0% and 100%. */
function interval(count: number, total: number): [low: number, high: number] {
  const centre = count + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((count * (total - count)) / total + Z_95 ** 2 / 4);
  return [(centre - spread) / (total + Z_95 ** 2), (centre + spread) / (total + Z_95 ** 2)];
}

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

const [kind = '', ...numbers] = process.argv.slice(2);
const [deals = 10_000, positions = 500_000] = numbers.map(Number);
if (!isGameKind(kind) || !isDealNumber(deals) || !(positions > 0)) {
  console.error(
    `Give a game (${GAME_KINDS.join(' or ')}), then any number of deals and of positions for each.`,
  );
  process.exit(1);
}

const totals = { win: 0, loss: 0, unknown: 0 };
for (let deal = 1; deal <= deals; deal++) {
  totals[solve(numberedDeal(kind, deal), { positions }, { hurry: true }).verdict]++;
  if (deal % 500 === 0) console.error(`${deal} of ${deals}: ${totals.unknown} undecided`);
}

const { win, loss, unknown } = totals;
console.log(`${RULES[kind].name}, deals 1-${deals}, ${positions} positions each
  won ${win}, proven lost ${loss}, undecided ${unknown}
  winnable among these: ${percent(win / deals)} to ${percent((win + unknown) / deals)}
  with a 95% interval:  ${percent(interval(win, deals)[0])} to ${percent(interval(win + unknown, deals)[1])}`);
