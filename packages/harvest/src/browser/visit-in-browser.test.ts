import { BrowserError } from '@jobfleet/browser';
import { expect, test, vi } from 'vitest';
import { useServer } from '../../../../test/e2e/kit/index.ts';
import { useEngine } from '../../../../test/use-engine.ts';

test("tabs that keep being lost open the browser's breaker, whose pause spends no attempt", async () => {
  const { engine, collect } = await useEngine({ JOBFLEET_BREAKER_FAILURES: '1', JOBFLEET_BREAKER_PAUSE: '1s' });
  const site = await useServer(() => ({ body: '<div id="app"></div><script src="/app.js"></script>' }));
  const withTab = vi.spyOn(engine.browser, 'withTab').mockRejectedValue(new BrowserError('lost', 'The tab crashed.'));
  const opened = new Set();
  engine.events.on('breaker', ({ name, to }) => to === 'open' && opened.add(name));

  expect(await collect(`${site.url}/jobs`)).toMatchObject([{ status: 'failed', stopReason: 'fetch_failed' }]);
  expect([...opened]).toEqual(['browser']);
  expect(withTab).toHaveBeenCalledTimes(4);
}, 90_000);
