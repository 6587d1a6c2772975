import type { Job } from '@jobfleet/core';
import { XML_HEAD, xmlText } from './xml.ts';

export interface Feed {
  /** A URN that never changes. */
  id: string;
  title: string;
  /** Stands for the time of the last entry while there is none. */
  createdAt: string;
  /** Newest first. */
  entries: { job: Job; foundAt: string }[];
}

const SUMMARY_LENGTH = 600;

const element = (name: string, text: string): string => `<${name}>${xmlText(text)}</${name}>`;

/** Atom takes text as plain unless told otherwise, so a reader shows scraped markup and never runs it. */
function entryXml(feedId: string, { job, foundAt }: Feed['entries'][number]): string {
  const facts = [job.location, job.workplace, job.salary?.text].filter(Boolean).join(' · ');
  return [
    '<entry>',
    element('id', `${feedId}:${job.id}`),
    element('title', job.company ? `${job.title} at ${job.company}` : job.title),
    element('updated', foundAt),
    job.url && /^https?:/i.test(job.url) ? `<link href="${xmlText(job.url)}"/>` : '',
    element('content', `${facts}\n\n${job.description?.slice(0, SUMMARY_LENGTH) ?? ''}`.trim()),
    '</entry>\n',
  ].join('');
}

export function atomFeed({ id, title, createdAt, entries }: Feed): string {
  return [
    `${XML_HEAD}<feed xmlns="http://www.w3.org/2005/Atom">`,
    element('id', id),
    element('title', title),
    element('updated', entries[0]?.foundAt ?? createdAt),
    '<author><name>jobfleet</name></author>\n',
    ...entries.map((entry) => entryXml(id, entry)),
    '</feed>\n',
  ].join('');
}
