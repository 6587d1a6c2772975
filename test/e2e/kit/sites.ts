import { faults, type Handler, type ListingOptions, listingSite, type ServeOptions, serve } from '@jobfleet/practice';
import { onTestFinished } from 'vitest';

/** A server for one test. */
export async function useServer(handler: Handler, options?: ServeOptions) {
  const server = await serve(handler, options);
  onTestFinished(server.close);
  return server;
}

/** A practice careers site for one test; `url` is its list. */
export async function useSite(options: ListingOptions, serving?: ServeOptions) {
  const site = listingSite(options);
  const { url: origin, requests } = await useServer(site.handler, serving);
  return {
    origin,
    url: `${origin}/jobs`,
    requests,
    change: site.change,
    /** The numbers of the listing pages that were asked for, in order. */
    pagesAsked: () => requests.flatMap(({ path }) => site.pageOf(path) ?? []),
  };
}

/** A fault that holds a page's reply, so that a test can act at that exact point of a run. */
export function checkpoint() {
  let arrive = () => {};
  let release = () => {};
  const reached = new Promise<void>((resolve) => (arrive = resolve));
  const released = new Promise<void>((resolve) => (release = resolve));
  const fault = faults.holdUntil(() => {
    arrive();
    return released;
  });
  return { fault, reached, release };
}

/** What identifies jobs in a comparison, whether they are a site's or ours. */
export function titlesAndPlaces(jobs: { title: string; location: string | null }[]) {
  return jobs.map(({ title, location }) => `${title} @ ${location}`).sort();
}
