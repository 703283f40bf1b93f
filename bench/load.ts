// The bot under load. `--posts[=SERVERS]`, `--podium[=SERVERS]` and `--sizing` measure other things instead, and take some minutes each.
import { parseArgs } from 'node:util';
import { measurePlay } from './load-play.ts';
import { measurePodium } from './load-podium.ts';
import { measurePosts } from './load-posts.ts';
import { measureSizing } from './load-sizing.ts';

// Not strict: `npm run bench` gives every benchmark the same options.
const { values } = parseArgs({ strict: false });
const serversIn = (option: string | true): number => (option === true ? 10_000 : Number(option));

if (values.posts) await measurePosts(serversIn(values.posts));
if (values.podium) await measurePodium(serversIn(values.podium));
if (values.sizing) await measureSizing();
if (!values.posts && !values.podium && !values.sizing) await measurePlay();
