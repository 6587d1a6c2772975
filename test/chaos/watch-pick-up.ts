import type { Store } from '@jobfleet/store';

const SAMPLE_MS = 250;

/**
 * Times how long each page stays with the queue, or with one worker, until the returned function is called. That gives
 * the longest stay. No request of the suite takes long, so a long stay is lost work that has not been picked up.
 */
export function watchPickUp({ pool }: Store): () => number {
  let since = new Map<string, number>();
  let longest = 0;
  async function sample(): Promise<void> {
    const { rows } = await pool.query<{ stay: string; now: Date }>(`
      select concat_ws(' ', id, epoch, state) as stay, now() from jobfleet.pages where state in ('queued', 'leased')`);
    since = new Map(rows.map(({ stay, now }) => [stay, since.get(stay) ?? Number(now)]));
    for (const { stay, now } of rows) longest = Math.max(longest, Number(now) - (since.get(stay) as number));
  }
  // The store is down now and then, which is the point.
  const timer = setInterval(() => sample().catch(() => {}), SAMPLE_MS).unref();
  return () => {
    clearInterval(timer);
    return longest;
  };
}
