import { vi } from 'vitest';

/** A client of the API at `url`. Each call gives the status, the headers and the parsed body. */
export function apiClient(url: string, headers = {}) {
  async function call(method: string, path: string, body?: unknown) {
    const response = await fetch(`${url}/api${path}`, {
      method,
      headers: { ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = /json\b(?!l)/.test(response.headers.get('content-type') ?? '');
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  /** The body of a call that must succeed. */
  async function ok(method: string, path: string, body?: unknown) {
    const answer = await call(method, path, body);
    if (answer.status >= 300) throw new Error(`${method} ${path}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  function ended({ id }) {
    const look = () => ok('GET', `/runs/${id}`).then((run) => run.status !== 'running' && run);
    return vi.waitUntil(look, { timeout: 120_000, interval: 100 });
  }

  return { call, ended, get: (path) => ok('GET', path), post: (path, body?) => ok('POST', path, body) };
}

/** Gathers the server's events from now on. `seen` waits for one that passes a test. */
export async function listenToEvents(url: string, headers = {}) {
  const { body } = await fetch(`${url}/api/events`, { headers });
  const events = [];
  const read = async () => {
    let rest = '';
    for await (const text of body.pipeThrough(new TextDecoderStream())) {
      const blocks = (rest + text).split('\n\n');
      rest = blocks.pop();
      for (const [, event, data] of blocks.map((block) => /event: (.*)\ndata: (.*)/.exec(block) ?? []))
        if (event) events.push({ event, data: JSON.parse(data) });
    }
  };
  const seen = (name, test = (_data) => true) =>
    vi.waitUntil(() => events.find(({ event, data }) => event === name && test(data))?.data, 60_000);
  // A test ends by killing the server, which breaks the stream.
  read().catch(() => {});
  await seen('ready');
  return { events, seen };
}

/** The address that a starting `jobfleet serve` says it has. */
export function addressSaid(said: { stderr: string }): Promise<string> {
  return vi.waitFor(() => {
    const [, url] = /dashboard is at (\S+)/.exec(said.stderr) ?? [];
    if (!url) throw new Error(`serve has not started: ${said.stderr}`);
    return url;
  }, 120_000);
}

/** `jobfleet serve` on a free port, until the test ends. */
export async function useServe(jobfleet, ...args) {
  const started = jobfleet.start('serve', '--port', 0, ...args);
  const url = await addressSaid(started.said);
  return { ...started, url, api: apiClient(url) };
}
