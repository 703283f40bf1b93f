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

  function youngSpaceAfterWork() {
    Array.from({ length: 1_000_000 }, (_, at) => ({ at }));
    return getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space').space_size;
  }
  keepHeapSmall();
  const before = youngSpaceAfterWork();
  await once(new Worker('', { eval: true }), 'exit');
  console.log(youngSpaceAfterWork() / before);
`;

test('a worker’s start does not let the young space grow', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', SCRIPT]);
  expect(Number.parseFloat(stdout)).toBeLessThanOrEqual(1);
});
