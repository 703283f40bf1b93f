import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('compose.yaml fixes only the address inside the container, so that .env decides the rest', () => {
  const compose = readFileSync('compose.yaml', 'utf8');
  const fixed = [...compose.matchAll(/^ +([A-Z_]+): (?!\$\{\1:-)/gm)].map(([, name]) => name);
  expect(fixed).toEqual(['HOST', 'PORT']);
  expect(compose).toContain('REDIS_URL: ${REDIS_URL:-redis://redis:6379}');
  expect(compose).toContain('127.0.0.1:${PORT:-8080}:8080');
});
