import { type PageResponse, ReadError } from '@jobfleet/core';
import { compile, selectAll, selectOne } from 'css-select';
import { type AnyNode, type Element, isTag } from 'domhandler';
import { textContent } from 'domutils';
import { decodeHTML } from 'entities';
import { bodyOf } from './reply.ts';

/** For a list that gives no total, where a page that was cut off would pass for a shorter list. */
export function wholePageOf(response: PageResponse): string {
  const html = bodyOf(response);
  if (/<body\b/i.test(html) && !/<\/(?:body|html)>/i.test(html))
    throw new ReadError('passing', `${response.url} answered with a page that is cut off.`);
  return html;
}

export function titleOf(html: string): string | undefined {
  const title = /<title[^<>]{0,200}>([^<]{1,300})</i.exec(html)?.[1];
  return title && decodeHTML(title).trim();
}

/** The text of a node, with its white space collapsed. */
export function textOf(node: AnyNode | null | undefined): string | undefined {
  return (node && textContent(node).replace(/\s+/g, ' ').trim()) || undefined;
}

export function textAt(root: AnyNode, selector: string): string | undefined {
  return textOf(selectOne(selector, root));
}

/** The last number in a label such as "Results 1 – 25 of 1,204", whatever its language. */
export function totalIn(label: string | undefined): number | undefined {
  const digits = label?.match(/\d{1,3}(?:[.,]\d{3})+|\d+/g)?.at(-1);
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ''));
}

export interface JobLink {
  id: string;
  href: string;
  link: Element;
  /** The row or card that holds this job alone, else the link itself. */
  card: Element;
}

function cardOf(link: Element, isCard: (element: Element) => boolean): Element {
  for (let node = link.parent; node && isTag(node); node = node.parent) if (isCard(node)) return node;
  return link;
}

/** The first link with text to each job. Group 1 of `jobPath` is the id; tenants restyle all else. */
export function jobLinks(root: AnyNode, jobPath: RegExp, cardSelector: string): JobLink[] {
  const isCard = compile<AnyNode, Element>(cardSelector);
  const byId = new Map<string, JobLink>();
  for (const link of selectAll<AnyNode, Element>('a[href]', root)) {
    const href = link.attribs.href ?? '';
    const id = jobPath.exec(href)?.[1];
    if (id && !byId.has(id) && textOf(link)) byId.set(id, { id, href, link, card: cardOf(link, isCard) });
  }
  const links = [...byId.values()];
  const jobsIn = new Map<Element, number>();
  for (const { card } of links) jobsIn.set(card, (jobsIn.get(card) ?? 0) + 1);
  return links.map((job) => (jobsIn.get(job.card) === 1 ? job : { ...job, card: job.link }));
}
