import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

const SMALL_HEAP = new URL('../../dist/src/app/small-heap.js', import.meta.url).href;

// Objects that outlive a sweep are what makes V8 grow its young space.
const SCRIPT = `
  import { once } from 'node:events';
  import { getHeapSpaceStatistics } from 'node:v8';
  import { Worker } from 'node:worker_threads';
  import { keepHeapSmall } from '${SMALL_HEAP}';

  const work = () => Array.from({ length: 1_000_000 }, (_, at) => ({ at }));
  const youngSpace = () => getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space').space_size;
  keepHeapSmall();
  work();
  await once(new Worker('', { eval: true }), 'exit');
  const before = youngSpace();
  work();
  console.log(youngSpace() / before);
`;

test('once a worker has started, the young space is held still again', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', SCRIPT]);
  expect(Number.parseFloat(stdout)).toBe(1);
});
