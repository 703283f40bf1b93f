// Plays the bot for tests that must kill it: prints its private Redis's URL, then stays alive.
import { startPrivateRedis } from '../../src/app/private-redis.ts';

process.on('SIGINT', () => console.log('finishing presses'));
console.log((await startPrivateRedis(process.argv[2]!)).url);
