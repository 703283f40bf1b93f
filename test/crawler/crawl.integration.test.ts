import { test } from 'vitest';
import { crawl } from './crawl.ts';

const { CRAWL_SEED = 1, CRAWL_STEPS = 100 } = process.env;

test(
  'every check holds through a short crawl',
  () => crawl(Number(CRAWL_SEED), Number(CRAWL_STEPS)),
  Number(CRAWL_STEPS) * 1000,
);
