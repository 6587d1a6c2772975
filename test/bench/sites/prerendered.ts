import { gzipSync } from 'node:zlib';
import type { Handler, Reply } from '@jobfleet/practice';

/**
 * Serves the paths that were added from memory, already compressed, so that serving takes little from the cores that
 * the contenders share. They are sent as gzip whatever the client asks for: everyone pays for decompression.
 */
export function prerendered(render: Handler): { add(path: string): Promise<void>; handler: Handler } {
  const replies = new Map<string, Reply>();
  return {
    async add(path) {
      const url = new URL(path, 'http://site');
      const { headers, body } = (await render({ method: 'GET', url, headers: {}, body: '' })) as Reply;
      replies.set(path, { headers: { ...headers, 'content-encoding': 'gzip' }, body: gzipSync(body) });
    },
    handler: (request) => replies.get(request.url.pathname + request.url.search) ?? render(request),
  };
}
