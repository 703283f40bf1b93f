// What one picture costs, beside the plain way of drawing it. CPU time is the whole process's, user and system.
import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import { GAME_KINDS, type GameKind } from '../src/engine/index.ts';
import { DECKS, renderTable, type Scene, warmUp } from '../src/render/index.ts';
import { english } from '../src/words/index.ts';
import { wonGame } from '../test/render/scenes.ts';
import { wins } from '../test/support/games.ts';
import { drawPlain } from './render-plain.ts';
import { cpuMilliseconds, report } from './report.ts';

const TARGET = { speedUp: 12, kilobytes: 48, megabytes: 250, growth: 10 };
const PICTURES = 20_000;
const ROUNDS = 10;
const SCENES_PER_ROUND = 30;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
const dealsOf = (kind: GameKind): number[] => Object.keys(wins[kind]).map(Number);

function* everyScene(kind: GameKind): Generator<Scene> {
  for (const deal of dealsOf(kind)) yield* wonGame(kind, deal);
}

/** Won games of each kind in turn, changing deck every time so that all the art is held at once. */
function* endlessScenes(): Generator<Scene> {
  for (let game = 0; ; game++) {
    for (const kind of GAME_KINDS) {
      const deals = dealsOf(kind);
      const deck = DECKS[game % DECKS.length];
      for (const scene of wonGame(kind, deals[game % deals.length] ?? 0)) yield { ...scene, deck };
    }
  }
}

async function measureMemory(): Promise<void> {
  const samples: number[] = [];
  for (const scene of endlessScenes()) {
    renderTable(scene, english);
    // A bot's event loop turns between presses, and native memory is only freed when it does.
    await nextTurn();
    if (samples.push(process.memoryUsage.rss() / 1e6) === PICTURES) break;
  }
  const quarter = PICTURES / 4;
  const peaks = [0, 1, 2, 3].map((at) => Math.max(...samples.slice(at * quarter, (at + 1) * quarter)));
  const [, second = NaN, , last = NaN] = peaks;
  report(
    `Peak RSS in each ${quarter} pictures`,
    `${peaks.map(Math.round).join(', ')} MB`,
    `levels off under ${TARGET.megabytes} MB`,
    Math.max(...peaks) < TARGET.megabytes && last - second < TARGET.growth,
  );
}

function measureSize(kind: GameKind): void {
  const sizes: number[] = [];
  for (const scene of everyScene(kind)) sizes.push(renderTable(scene, english).length / 1000);
  report(
    `${kind}: median PNG of ${sizes.length}`,
    `${median(sizes).toFixed(1)} KB (largest ${Math.max(...sizes).toFixed(1)})`,
    `at most ${TARGET.kilobytes} KB`,
    median(sizes) <= TARGET.kilobytes,
  );
}

/** The two ways take turns on the same scenes, so a busy machine slows both alike. */
async function measureCpu(kind: GameKind): Promise<void> {
  const all = [...everyScene(kind)];
  const spacing = Math.floor(all.length / (ROUNDS * SCENES_PER_ROUND));
  const sample = all.filter((_, at) => at % spacing === 0).slice(0, ROUNDS * SCENES_PER_ROUND);
  let [ours, plain] = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    const scenes = sample.filter((_, at) => at % ROUNDS === round);
    ours += cpuMilliseconds(() => scenes.forEach((scene) => renderTable(scene, english))) / sample.length;
    plain += cpuMilliseconds(() => scenes.forEach(drawPlain)) / sample.length;
    // Lets the plain way's canvases be freed, at nobody's cost.
    await pause(200);
  }
  report(
    `${kind}: CPU for one picture`,
    `${ours.toFixed(2)} ms, 1/${(plain / ours).toFixed(1)} of the plain ${plain.toFixed(1)} ms`,
    `at most 1/${TARGET.speedUp}`,
    plain / ours >= TARGET.speedUp,
  );
}

report('Warm-up', `${Math.round(cpuMilliseconds(() => warmUp(english)))} ms`);
for (const kind of GAME_KINDS) {
  const scenes = wonGame(kind, dealsOf(kind)[0] ?? 0).slice(50, 51);
  const first = cpuMilliseconds(() =>
    scenes.forEach((scene) => renderTable({ ...scene, deck: 'four-colour' }, english)),
  );
  report(`${kind}: first picture in another deck`, `${Math.round(first)} ms`);
}
// Memory goes first, before the plain way's canvases can swell it.
await measureMemory();
for (const kind of GAME_KINDS) measureSize(kind);
for (const kind of GAME_KINDS) await measureCpu(kind);
