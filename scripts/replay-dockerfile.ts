// Follows the Dockerfile's own steps in clean folders, one for each stage, and tries the result.
// It needs no Docker engine, and so says nothing about the base image: the Node is this machine's.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { startRedis } from '../test/support/redis.ts';
import { ROOT } from './checkout.js';
import {
  type Argv,
  cleanEnvironment,
  type Installed,
  drawsAPicture,
  output,
  runsTheBot,
  solvesADeal,
  temporaryFolder,
} from './installed-checks.ts';

interface Stage {
  /** The folder that stands for the stage's file system. */
  readonly root: string;
  readonly env: NodeJS.ProcessEnv;
  workdir: string;
  user?: string;
  ENTRYPOINT?: Argv;
  HEALTHCHECK?: Argv;
}

function linesOf(file: string): string[] {
  const lines = readFileSync(join(ROOT, file), 'utf8').replaceAll('\\\n', ' ').split('\n');
  return lines.filter((line) => line.trim() && !line.startsWith('#'));
}

function buildContext(): string {
  const [first, ...exceptions] = linesOf('.dockerignore');
  assert.ok(first === '*' && exceptions.every((line) => line.startsWith('!')), 'Expected * and then !paths.');
  const context = temporaryFolder();
  for (const path of exceptions.map((line) => line.slice(1))) {
    cpSync(join(ROOT, path), join(context, path), { recursive: true });
  }
  return context;
}

/** `paths` are the sources, then the destination. */
function copy(from: string, paths: string[], stage: Stage): void {
  const destination = paths.at(-1) ?? '';
  const target = join(stage.root, posix.resolve(stage.workdir, destination));
  for (const source of paths.slice(0, -1).map((path) => join(from, path))) {
    const intoFolder = statSync(source).isFile() && destination.endsWith('/');
    cpSync(source, intoFolder ? join(target, basename(source)) : target, {
      recursive: true,
      verbatimSymlinks: true,
    });
  }
}

/** Returns the last stage, which is the image. */
function replay(): Stage {
  const context = buildContext();
  const stages = new Map<string, Stage>();
  let stage: Stage | undefined;
  for (const line of linesOf('Dockerfile')) {
    console.log(line);
    const [instruction = '', ...words] = line.trim().split(/\s+/);
    const [first = '', ...rest] = words;
    if (instruction === 'FROM') {
      stage = { root: temporaryFolder(), workdir: '/', env: cleanEnvironment() };
      stages.set(rest[1] ?? '', stage);
      continue;
    }
    assert.ok(stage, 'Expected FROM first.');
    switch (instruction) {
      case 'WORKDIR':
        stage.workdir = posix.resolve(stage.workdir, first);
        mkdirSync(join(stage.root, stage.workdir), { recursive: true });
        break;
      case 'COPY': {
        const earlier = stages.get(first.replace('--from=', ''));
        copy(earlier?.root ?? context, earlier ? rest : words, stage);
        break;
      }
      case 'RUN':
        execSync(words.join(' '), { cwd: join(stage.root, stage.workdir), env: stage.env, stdio: 'inherit' });
        break;
      case 'ENV':
        Object.assign(stage.env, Object.fromEntries(words.map((pair) => pair.split('='))));
        break;
      case 'USER':
        stage.user = first;
        break;
      case 'ENTRYPOINT':
      case 'HEALTHCHECK':
        stage[instruction] = JSON.parse(line.slice(line.indexOf('['))) as Argv;
        break;
      case 'EXPOSE':
        break;
      default:
        assert.fail(`The replay does not know ${instruction}.`);
    }
  }
  assert.ok(stage);
  return stage;
}

const { root, workdir, env, user, ENTRYPOINT, HEALTHCHECK } = replay();
assert.ok(ENTRYPOINT && HEALTHCHECK, 'The image has an entry point and a health check.');
assert.ok(user && !['root', '0'].includes(user), 'The image does not run as root.');
const image: Installed = {
  command: ENTRYPOINT,
  cwd: join(root, workdir),
  env: { ...env, HOST: '127.0.0.1' },
};

solvesADeal(image);
drawsAPicture(image);
assert.throws(() => output(image), /DISCORD_TOKEN is not set[^]*REDIS_URL is not set/);

const redis = await startRedis();
try {
  let probe = image;
  await runsTheBot({ ...image, env: { ...image.env, REDIS_URL: redis.url } }, (port) => {
    probe = { ...image, command: HEALTHCHECK, env: { ...image.env, PORT: String(port) } };
    output(probe);
  });
  assert.throws(() => output(probe), { status: 1 }, 'The health check fails once the bot has stopped.');
} finally {
  await redis.stop();
}
console.log('ok  the Dockerfile’s steps give a working bot');
