import type { Engine } from '../engine.ts';
import { sharedLook } from './shared-look.ts';

const ANSWER_LIMIT_MS = 3000;

export type Readiness = () => Promise<{ store: boolean; queue: boolean }>;

/** Asks the store and the queue for an answer. Why one gave none is reported as trouble. */
export function createReadiness({ store, queue, events }: Engine): Readiness {
  function check(name: string, ask: () => Promise<unknown>): () => Promise<boolean> {
    const look = sharedLook(ANSWER_LIMIT_MS, ask);
    return async () => {
      try {
        await look();
        return true;
      } catch (error) {
        events.emit('trouble', { doing: `reaching the ${name}`, error });
        return false;
      }
    };
  }
  const storeAnswers = check('store', () => store.pool.query('select from jobfleet.migrations limit 1'));
  const queueAnswers = check('queue', () => queue.ping());
  return async () => {
    const answers = await Promise.all([storeAnswers(), queueAnswers()]);
    return { store: answers[0], queue: answers[1] };
  };
}
