import type { Call, Tab } from '@jobfleet/browser';
import type { PageRequest, PageResponse } from '@jobfleet/core';
import type { Extractor } from '@jobfleet/extract';
import type { Sighted, Watched } from '@jobfleet/extract/api/discover-api';
import type { MoreStep } from '@jobfleet/extract/playbook/playbook';
import { PageError } from '../page/page-error.ts';
import { advance } from './advance.ts';
import { TabList } from './tab-list.ts';

const MAX_REPLIES = 60;

/** The page's own document is left out: plain HTTP has had that, and found it wanting. */
async function sighted({ tab, fresh, snapshot }: TabList, read: Set<Call>): Promise<Sighted> {
  const isOwn = ({ kind, request }: Call) => kind === 'document' && request.url === snapshot.url.split('#')[0];
  const calls = tab.traffic.calls.filter((call) => call.status === 200 && !read.has(call) && !isOwn(call));
  for (const call of calls) read.add(call);
  const replies = await Promise.all(calls.slice(-MAX_REPLIES).map((call) => call.read()));
  return { rows: fresh, replies: replies.filter((reply) => reply !== undefined) };
}

/**
 * Takes one step down a list that a tab shows, and gathers the replies behind the rows. `watched` is absent if the list
 * goes on but the step failed, since half a look cannot tell how an API is paged.
 */
export async function watchList(
  tab: Tab,
  extractor: Extractor,
  page: PageRequest,
  snapshot: PageResponse,
): Promise<{ watched?: Watched; more?: MoreStep }> {
  const list = new TabList(tab, extractor, page);
  list.start(snapshot);
  const read = new Set<Call>();
  const opening = { page: page.url, first: await sighted(list, read), claimedTotal: list.claimedTotal };
  const [link] = list.next;
  try {
    if (link) await tab.open(link.url);
    const more = link ? undefined : await advance(list);
    if (link && !(await list.awaitRows())) return {};
    return { more, watched: link || more ? { ...opening, second: await sighted(list, read) } : opening };
  } catch (error) {
    if (error instanceof PageError && !error.passing) return {};
    throw error;
  }
}
