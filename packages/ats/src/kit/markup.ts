import { decodeHTML } from 'entities';

export function titleOf(html: string): string | undefined {
  const title = /<title[^<>]{0,200}>([^<]{1,300})</i.exec(html)?.[1];
  return title && decodeHTML(title).trim();
}
