import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { counted, messageOf, type PageResponse, ReadError, readSettings, UsageError } from '@jobfleet/core';
import { type Preview, previewPage, previewUrl } from '@jobfleet/harvest/preview';
import { addressOf } from '@jobfleet/harvest/targets/read-target';
import { createClient, decodeBytes } from '@jobfleet/net';
import { MAX_BODY_BYTES } from '@jobfleet/net/exchange';
import type { FetchFlags } from '../options.ts';
import { type Format, jobView, terminalJson, writeChunks, writeListing } from '../output/index.ts';
import { runOptionsOf } from '../run-options.ts';
import { say } from '../say.ts';

type ExtractFlags = FetchFlags & { baseUrl?: string; format: Format };

/** Relative links need some address; this one is reserved never to exist. */
const NO_ADDRESS = 'https://unknown.invalid/';

async function readSaved(path: string, baseUrl = NO_ADDRESS): Promise<PageResponse> {
  const url = addressOf(baseUrl);
  if (!url) throw new UsageError(`--base-url must be an http or https URL; got "${baseUrl}".`);
  try {
    if ((await stat(path)).size > MAX_BODY_BYTES) throw new Error(`it is over ${MAX_BODY_BYTES / 2 ** 20} MB`);
    return { request: { url }, url, status: 200, headers: {}, text: decodeBytes(await readFile(path)) };
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${messageOf(error)}.`);
  }
}

async function preview(page: string, flags: ExtractFlags): Promise<Preview> {
  const options = runOptionsOf(flags, readSettings());
  const url = existsSync(page) || /^[^:/]*\.(?:x?html?|json|xml)$/i.test(page) ? null : addressOf(page);
  if (url) {
    const client = createClient();
    return previewUrl(client, url, options).finally(() => client.close());
  }
  return previewPage(await readSaved(page, flags.baseUrl), options).catch((error) => {
    throw error instanceof ReadError ? new UsageError(`Cannot read ${page}: ${error.message}`) : error;
  });
}

export async function runExtract(page: string, flags: ExtractFlags): Promise<void> {
  const result = await preview(page, flags);
  const { kind, rows, next, reason } = result;
  if (rows.some(({ url }) => url?.startsWith(NO_ADDRESS)))
    say("The page's links are relative. Give its address with --base-url.");
  if (flags.format === 'json') return writeChunks([`${terminalJson(result, 2)}\n`], process.stdout);
  const view = { table: jobView.table.filter(({ name }) => name !== 'id'), flat: jobView.flat };
  await writeListing(rows, view, flags.format);
  say(`${kind}: ${reason ?? `${counted(rows.length, 'job')}.`}${next ? ` The next page is ${next}` : ''}`);
}
