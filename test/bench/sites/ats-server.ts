import { type Handler, makeJobs } from '@jobfleet/practice';
import { ats, makeBoard } from '@jobfleet/practice/ats/index';
import { serveProxy } from '@jobfleet/practice/serve-proxy';
import { prerendered } from './prerendered.ts';
import { offerSites } from './start-sites.ts';

const FEED_HOST = 'boards-api.greenhouse.io';
const DESCRIPTION_BYTES = 4000;

export interface AtsPlan {
  boards: number;
  jobsEach: number;
}

await offerSites<AtsPlan>(async (plan, record) => {
  const { boardUrl, hosts } = ats.greenhouse;
  const boards = Array.from({ length: plan.boards }, (_, seed) => makeBoard(0, { seed }));
  const handlers = hosts(boards);
  const feeds = prerendered(handlers[FEED_HOST] as Handler);
  for (const [seed, board] of boards.entries()) {
    // A board holds its jobs only while its feed is rendered: all of them at once would take a gigabyte.
    board.jobs = makeJobs(plan.jobsEach, { seed, descriptionBytes: DESCRIPTION_BYTES });
    await feeds.add(`/v1/boards/${board.slug}/jobs?content=true&pay_transparency=true`);
    record(
      board.jobs.map(({ id, title, location }) => ({ title, location, url: `${boardUrl(board.slug)}/jobs/${id}` })),
    );
    board.jobs = [];
  }
  const { env, close } = await serveProxy({ ...handlers, [FEED_HOST]: feeds.handler });
  return { targets: boards.map(({ slug }) => ({ url: boardUrl(slug) })), pages: boards.length, env, close };
});
