import type { Row } from '@jobfleet/core';
import { decodeHTML } from 'entities';
import { stripInvisible } from '../text/clean-text.ts';
import { disarmMarkdown } from './escape.ts';
import { htmlToMarkdown, textToMarkdown } from './html-to-markdown.ts';

const TAG = /<(?:[a-z][a-z\d:]{0,20}[\s/>]|\/[a-z]|!)/i;
const ESCAPED_HTML = /&lt;(?:\/(?:p|div|li|h\d|strong|span)|br ?\/?)&gt;/i;

function fromHtml(html: string, baseUrl: string | undefined): string {
  if (TAG.test(html)) return htmlToMarkdown(html, baseUrl);
  // Feeds put escaped HTML, or plain text whose line breaks matter, where HTML is expected.
  return ESCAPED_HTML.test(html) ? htmlToMarkdown(decodeHTML(html), baseUrl) : textToMarkdown(decodeHTML(html));
}

/** A row's description as Markdown that is safe to render. */
export function descriptionOf({ description, descriptionFormat }: Row, baseUrl: string | undefined): string | null {
  if (!description) return null;
  if (descriptionFormat === 'markdown')
    return disarmMarkdown(stripInvisible(description).replace(/\r\n?|[\v\f]/g, '\n')).trim() || null;
  return (descriptionFormat === 'text' ? textToMarkdown(description) : fromHtml(description, baseUrl)) || null;
}
