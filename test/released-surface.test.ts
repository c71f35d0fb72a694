import { readFileSync } from 'node:fs';
import { surface } from '../scripts/api/surface';

test('every released command, flag, JSON key, config key, annotation and check id is still there', () => {
  const released = readFileSync('api/surface.txt', 'utf8').trimEnd().split('\n');
  const current = new Set(surface());
  expect(released.length).toBeGreaterThan(400);
  expect(released.filter((line) => !current.has(line))).toEqual([]);
});
