import { type PageResponse, ReadError } from '@jobfleet/core';
import type * as z from 'zod';

const GONE_STATUSES = [404, 410];
const REFUSED_STATUSES = [401, 403];

export function isOk({ status }: PageResponse): boolean {
  return status >= 200 && status < 300;
}

function isRedirect({ status }: PageResponse): boolean {
  return status >= 300 && status < 400;
}

/** Whether there is nothing at this address. Only a request that asked to see redirects gets one. */
export function isGone(response: PageResponse): boolean {
  return GONE_STATUSES.includes(response.status) || isRedirect(response);
}

/** The address without its query, which can hold a token. */
function endpointOf({ url }: PageResponse): string {
  return url.replace(/\?.*/, '');
}

export function wrongShape(response: PageResponse, cause: string): ReadError {
  return new ReadError('wrong_shape', `${endpointOf(response)} did not answer as expected: ${cause}.`);
}

/** Asks for another try on the statuses that a service is known to give now and then. */
export function retryOn(response: PageResponse, statuses: number[]): void {
  if (statuses.includes(response.status))
    throw new ReadError('passing', `${endpointOf(response)} answered ${response.status}, which often passes.`);
}

/** The body of a successful reply. Any other status becomes the fault that it stands for. */
export function bodyOf(response: PageResponse): string {
  const answered = `${endpointOf(response)} answered ${response.status}`;
  if (isGone(response)) throw new ReadError('gone', `${answered}: there is no such board or job.`);
  if (REFUSED_STATUSES.includes(response.status))
    throw new ReadError('refused', `${answered}: it wants a key, or turns this client away.`);
  if (!isOk(response)) throw wrongShape(response, `its status is ${response.status}`);
  if (!/\S/.test(response.text)) throw new ReadError('passing', `${answered} with an empty body.`);
  return response.text;
}

export function describeIssue({ issues: [issue] }: z.ZodError): string {
  return `${issue?.message}${issue?.path.length ? ` at ${issue.path.join('.')}` : ''}`;
}

export function checkShape<T>(response: PageResponse, schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  if (!result.success) throw wrongShape(response, describeIssue(result.error));
  return result.data;
}

/** Parses `json`, which is the whole body unless a part of it is given. */
export function readJson<T>(response: PageResponse, schema: z.ZodType<T>, json = bodyOf(response)): T {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw wrongShape(response, 'it is not JSON');
  }
  return checkShape(response, schema, data);
}
