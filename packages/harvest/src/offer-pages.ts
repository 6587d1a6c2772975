import type { Offer } from '@jobfleet/store/pages/dispatch-pages';
import type { Engine } from './engine.ts';

/** Puts committed offers on the queue. If that fails, the scheduler offers them again. */
export async function offerPages({ queue, events }: Engine, offers: Offer[]): Promise<void> {
  if (offers.length === 0) return;
  await queue.add(offers).catch((error) => events.emit('trouble', { doing: 'queueing pages', error }));
}
