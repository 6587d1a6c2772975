import { toSearchParams } from '@jobfleet/core/job-query';
import type { Input, Output, Problem, RouteName } from '@jobfleet/server/api-types';

export type { Input, Output, RouteName };

function locate(route: string, input: object): { method: string; url: string; body?: string } {
  const [method = '', template = ''] = route.split(' ');
  const rest: Record<string, unknown> = { ...input };
  const path = template.replace(/:(\w+)/g, (_, name) => {
    const value = encodeURIComponent(String(rest[name]));
    delete rest[name];
    return value;
  });
  if (method !== 'GET' && method !== 'DELETE') return { method, url: `/api${path}`, body: JSON.stringify(rest) };
  return { method, url: `/api${path}?${toSearchParams(rest)}` };
}

/** The address of a GET route, for a download. */
export function urlOf<Name extends RouteName>(route: Name, input: Input<Name>): string {
  return locate(route, input as object).url;
}

/** Rejects with the server's own words for what went wrong. */
export async function send<Answer>(route: string, input: object = {}, signal?: AbortSignal): Promise<Answer> {
  const { method, url, body } = locate(route, input);
  const headers = body ? { 'content-type': 'application/json' } : undefined;
  const response = await fetch(url, { method, body, headers, signal }).catch(() => {
    throw new Error('The server does not answer. Check that "jobfleet serve" is still running.');
  });
  const answer = await response.json().catch(() => undefined);
  if (!response.ok)
    throw new Error((answer as Problem | undefined)?.detail ?? `The server answered ${response.status}.`);
  return answer;
}

export function call<Name extends RouteName>(
  route: Name,
  input: Input<Name>,
  signal?: AbortSignal,
): Promise<Output<Name>> {
  return send(route, input as object, signal);
}
