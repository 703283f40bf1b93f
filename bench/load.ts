// The bot under load. `--posts`, `--podium[=SERVERS]` and `--sizing` measure other things instead, and take some minutes each.
import { parseArgs } from 'node:util';
import { measurePlay } from './load-play.ts';
import { measurePodium } from './load-podium.ts';
import { measurePosts } from './load-posts.ts';
import { measureSizing } from './load-sizing.ts';

// Not strict: `npm run bench` gives every benchmark the same options.
const { values } = parseArgs({ strict: false });

if (values.posts) await measurePosts();
if (values.podium) await measurePodium(values.podium === true ? 10_000 : Number(values.podium));
if (values.sizing) await measureSizing();
if (!values.posts && !values.podium && !values.sizing) await measurePlay();
