// The bot under load. `--posts` and `--sizing` measure other things instead, and take some minutes each.
import { parseArgs } from 'node:util';
import { measurePlay } from './load-play.ts';
import { measurePosts } from './load-posts.ts';
import { measureSizing } from './load-sizing.ts';

// Not strict: `npm run bench` gives every benchmark the same options.
const { values } = parseArgs({ strict: false });

if (values.posts) await measurePosts();
if (values.sizing) await measureSizing();
if (!values.posts && !values.sizing) await measurePlay();
