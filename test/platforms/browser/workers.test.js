import { group } from 'fast-curves/fourq';
import { expect, test, vi } from 'vitest';
import { expectSame, noise } from '../../api/contract/support.js';

test('a job runs on web workers, which end when idle', async () => {
  const [posts, ends] = ['postMessage', 'terminate'].map((name) =>
    vi.spyOn(Worker.prototype, name),
  );
  const messages = Array(8000).fill(noise(9));
  const points = await group.hashToGroupBatchAsync(messages, noise(5), { threads: 1 });
  expectSame(points, group.hashToGroupBatch(messages, noise(5)));
  expect(posts.mock.calls.filter(([{ piece }]) => piece).length).toBeGreaterThan(4);
  await vi.waitFor(() => expect(ends).toHaveBeenCalledTimes(1), { timeout: 60_000 });
});
