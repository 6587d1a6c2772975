// Runs in the browser: "load more" over a cursor in the body of a POST.
import { createElement as h, useCallback, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { ApiJob } from './api.ts';

const QUERY = 'query Openings($after: String) { openings(after: $after) { nodes { ref slug name office team } } }';

function Card({ job }: { job: ApiJob }) {
  return h(
    'li',
    { className: 'sc-a1b2c3' },
    h('h3', null, h('a', { href: `/jobs/${job.ref}/${job.slug}` }, job.name)),
    h('span', { className: 'sc-d4e5f6' }, job.office),
    h('span', { className: 'sc-g7h8i9' }, job.team),
  );
}

function Openings() {
  const [jobs, setJobs] = useState<ApiJob[]>([]);
  const [cursor, setCursor] = useState<string | null>(null);
  const load = useCallback(async (after: string | null) => {
    const body = JSON.stringify({ query: QUERY, variables: { after } });
    const reply = await fetch('/api/graphql', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    const { nodes, pageInfo } = (await reply.json()).data.openings;
    setJobs((shown) => [...shown, ...nodes]);
    setCursor(pageInfo.hasNextPage ? pageInfo.endCursor : null);
  }, []);
  useEffect(() => void load(null), [load]);
  const cards = jobs.map((job) => h(Card, { key: job.ref, job }));
  return h(
    'div',
    null,
    h('ul', null, cards),
    cursor && h('button', { type: 'button', onClick: () => load(cursor) }, 'Load more'),
  );
}

createRoot(document.querySelector('#app') as Element).render(h(Openings));
