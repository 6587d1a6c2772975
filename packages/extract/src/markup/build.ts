import type { Element } from 'domhandler';
import { isFormatting, piecesOf } from '../dom/text.ts';
import { findAll, lineage } from '../dom/tree.ts';
import { isHighlight } from './read-field.ts';

/**
 * The tags from a row down to its title, and those inside the title that give it text ("li h3 (a)"). Loose selectors
 * may go on matching after a redesign, and catch other things; this shows it.
 */
export function buildOf(root: Element, holder: Element, title: string): string {
  const line = lineage(holder, 12);
  const way = line.slice(0, line.indexOf(root) + 1).reverse();
  const givesText = (part: Element): boolean =>
    part.name === 'br' ||
    (!isFormatting(part) && !isHighlight(part) && piecesOf([part]).some((piece) => title.includes(piece)));
  const tags = (elements: Element[]): string => elements.map(({ name }) => name).join(' ');
  return `${tags(way)} (${tags(findAll(holder.children, givesText).slice(0, 4))})`;
}
