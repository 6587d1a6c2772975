import type { Element } from 'domhandler';
import { lineText } from '../scalar.ts';
import { contentOf } from './embedded.ts';

/** What a page says of itself to browsers and link previews. */
export interface Head {
  titles: string[];
  siteName?: string;
  type?: string;
}

const MAX_LENGTH = 400;

export function headOf(elements: Element[]): Head {
  const meta = (key: string): string | undefined =>
    elements.find(({ name, attribs }) => name === 'meta' && (attribs.property ?? attribs.name) === key)?.attribs
      .content;
  const window = elements.find(({ name }) => name === 'title');
  const titles = [meta('og:title'), window && contentOf(window)].map((title) => lineText(title).slice(0, MAX_LENGTH));
  return { titles: titles.filter(Boolean), siteName: meta('og:site_name'), type: meta('og:type') };
}
