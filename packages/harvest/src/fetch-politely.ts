import type { PageRequest, PageResponse, RunOptions } from '@jobfleet/core';
import { type Client, fetchPage, parseRobots, robotsRequest, robotsTextOf } from '@jobfleet/net';
import { disallowed } from './page/page-error.ts';

/** One read outside any run. It keeps to the address guard, and to robots.txt unless `exempt`. */
export function fetchPolitely(
  client: Client,
  request: PageRequest,
  options: Pick<RunOptions, 'allowHosts' | 'timeoutMs'>,
  exempt = false,
): Promise<PageResponse> {
  async function beforeEach({ url }: PageRequest): Promise<void> {
    const text = robotsTextOf(await fetchPage(client, robotsRequest(url), options));
    if (!parseRobots(new URL(url).origin, text).allows(url)) throw disallowed(url);
  }
  return fetchPage(client, request, { ...options, beforeEach: exempt ? undefined : beforeEach });
}
