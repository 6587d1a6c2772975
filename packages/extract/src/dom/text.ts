import type { AnyNode, Element } from 'domhandler';
import { isElement, isUnread } from './tree.ts';

const FORMATTING = new Set(['b', 'strong', 'em', 'i', 'u', 'mark', 'sup', 'sub', 'abbr', 'wbr', 'font', 'bdi', 'nobr']);
const INLINE = new Set([...FORMATTING, 'a', 'span', 'small', 'time', 'label', 'code', 'img', 'ins', 'cite', 'big']);
/** Text for screen readers, the names that icon fonts draw as pictures, and Webflow's unmet conditions. */
const UNSEEN =
  /sr-only|visually-?hidden|screen-?reader|show-for-sr|assistive-text|material-(?:icons|symbols)|w-condition-invisible/i;
const UNTIDY = /[^\S ]| {2}|[\u200b\u00ad]/;

export type ElementTest = (element: Element) => boolean;

export function isInline(element: Element): boolean {
  return INLINE.has(element.name);
}

export function isFormatting(element: Element): boolean {
  return FORMATTING.has(element.name);
}

export function isUnseen({ attribs }: Element): boolean {
  return attribs.class !== undefined && UNSEEN.test(attribs.class);
}

export function tidy(text: string): string {
  const trimmed = text.trim();
  return UNTIDY.test(trimmed)
    ? trimmed
        .replace(/[\u200b\u00ad]/g, '')
        .replace(/\s+/g, ' ')
        .trim()
    : trimmed;
}

function split(nodes: readonly AnyNode[], joins: ElementTest, omit?: ElementTest): string[] {
  const parts: string[] = [];
  let open = '';
  const close = (): void => {
    const part = open && tidy(open);
    if (part) parts.push(part);
    open = '';
  };
  const visit = (node: AnyNode): void => {
    if (node.type === 'text') open += node.data;
    if (!isElement(node) || isUnread(node)) return;
    const joined = joins(node);
    if (!joined) close();
    if (!omit?.(node)) for (const child of node.children) visit(child);
    if (!joined) close();
  };
  for (const node of nodes) visit(node);
  close();
  return parts;
}

/** The text that a visitor sees in these nodes, broken where a browser would start a new line. */
export function linesOf(nodes: readonly AnyNode[], omit?: ElementTest): string[] {
  return split(nodes, isInline, omit ? (element) => isUnseen(element) || omit(element) : isUnseen);
}

/** All text in these nodes, seen or not, broken at every element. */
export function piecesOf(nodes: readonly AnyNode[]): string[] {
  return split(nodes, (element) => element.name === 'mark' || element.name === 'wbr');
}

/** An element's text on one line. Where all of it is meant for screen readers, that is its text. */
export function textOf(element: Element): string {
  return linesOf(element.children).join(' ') || piecesOf(element.children).join(' ');
}

export function hasOwnText(element: Element): boolean {
  return element.children.some((child) => child.type === 'text' && /[\p{L}\p{N}]/u.test(child.data));
}
