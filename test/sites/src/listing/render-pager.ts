import { CHROME_WORDS } from './chrome-words.ts';
import type { Design } from './design.ts';

/** Whatever its style, the link to the following page has the design's `next` class. */
export function renderPager(page: number, last: number, pathOf: (page: number) => string, design: Design): string {
  if (last === 1) return '';
  const words = CHROME_WORDS[design.language];
  const link = (to: number, label: string | number, attributes = '') =>
    `<a href="${pathOf(to)}"${attributes}>${label}</a>`;
  const nextClass = ` class="${design.classes.next}"`;
  const numbered = (to: number) =>
    to === page
      ? `<span aria-current="page">${to}</span>`
      : link(to, to, design.pager === 'numbered' && to === page + 1 ? nextClass : '');

  const near = [...new Set([1, page - 2, page - 1, page, page + 1, page + 2, last])].filter(
    (to) => to >= 1 && to <= last,
  );
  const links = design.pager === 'next' ? [] : near.map(numbered);
  if (design.pager !== 'numbered') {
    if (page > 1) links.unshift(link(page - 1, `‹ ${words.previous}`));
    if (page < last)
      links.push(link(page + 1, `${words.next} ›`, `${nextClass}${design.pager === 'both' ? ' rel="next"' : ''}`));
  }
  return `<nav class="${design.classes.pager}">${links.join(' ')}</nav>`;
}
