import { boardsInPage } from '@jobfleet/ats';
import type { RunOptions } from '@jobfleet/core';
import type { Client } from '@jobfleet/net';
import { fetchPolitely } from '../fetch-politely.ts';
import type { Adviser } from '../learn/consult-model.ts';
import { type Preview, previewUrl } from '../preview.ts';
import { leadsOn } from './follow-leads.ts';
import { isSignposted, seekFrom } from './seek.ts';
import { soleBoard } from './sole-board.ts';

/** From a home page to its careers page, and from there to the list. */
const MAX_STEPS = 2;

async function wayOn(client: Client, url: string, options: RunOptions): Promise<string | undefined> {
  const response = await fetchPolitely(client, { url }, options);
  const sightings = boardsInPage(response);
  const board = soleBoard(sightings, 'self') ?? soleBoard(sightings, 'embed') ?? soleBoard(sightings, 'link');
  const [lead] = leadsOn(response, seekFrom(url))
    .filter(isSignposted)
    .sort((a, b) => b.weight - a.weight);
  return board?.url ?? lead?.url;
}

/**
 * Previews a page, or if it shows no list, the board or page that it points to. A run searches further than someone
 * who is waiting would like, so it may find a list where this does not.
 */
export async function previewList(
  client: Client,
  url: string,
  options: RunOptions,
  adviser?: Adviser,
): Promise<Preview & { url: string }> {
  const previewAt = async (at: string) => ({ ...(await previewUrl(client, at, options, adviser)), url: at });
  let preview = await previewAt(url);
  for (let step = 0; step < MAX_STEPS && preview.kind === 'none'; step++) {
    const next = await wayOn(client, preview.url, options);
    if (!next) break;
    preview = await previewAt(next);
  }
  return preview;
}
