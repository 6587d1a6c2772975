import render from 'dom-serializer';
import { type ChildNode, Element, Text } from 'domhandler';
import { namesOf } from '../dom/names.ts';
import { childrenOf, isElement } from '../dom/tree.ts';
import { best } from '../statistics.ts';
import type { ReadingArea } from './reading-area.ts';
import { DESCRIPTION_NAMES } from './words.ts';

const CONTROLS = new Set(['button', 'input', 'img', 'picture', 'video', 'aside', 'link', 'meta']);
const TEXT_BLOCKS = new Set(['p', 'ul', 'ol', 'li', 'tr', 'tbody', 'dl', 'b', 'strong']);
/** Text shorter than this is a label or a value, unless it is an item of a list. */
const MIN_SENTENCE = 40;
const MIN_DESCRIPTION = 80;
/** The container is the deepest element with this share of the page's running text. */
const KEPT_SHARE = 0.85;
/** An element that is called a description needs only this share. */
const NAMED_SHARE = 0.45;

/** How much running text each element holds. */
function runningText(area: ReadingArea): Map<Element, number> {
  const amounts = new Map<Element, number>();
  for (const element of area.elements.toReversed()) {
    if (element.name === 'a' || element.name === 'aside') continue;
    const inner = childrenOf(element).reduce((sum, child) => sum + (amounts.get(child) ?? 0), 0);
    const own = element.children.reduce(
      (sum, child) => sum + (child.type === 'text' ? child.data.trim().length : 0),
      0,
    );
    const isSentence = own >= MIN_SENTENCE || (element.name === 'li' && own > MIN_SENTENCE / 4);
    amounts.set(element, inner + (isSentence ? own : 0));
  }
  return amounts;
}

function copyOf(nodes: ChildNode[], keeps: (element: Element) => boolean): ChildNode[] {
  return nodes.flatMap((node): ChildNode | ChildNode[] => {
    if (node.type === 'text') return new Text(node.data);
    if (!isElement(node) || !keeps(node)) return [];
    const { href } = node.attribs;
    return new Element(node.name, href ? { href } : {}, copyOf(node.children, keeps));
  });
}

/** The element that holds the posting's text, and that text as bare HTML. */
export function descriptionIn(
  area: ReadingArea,
  title: Element | undefined,
): { element: Element; html: string } | undefined {
  const amounts = runningText(area);
  const amountOf = (element: Element): number => amounts.get(element) ?? 0;
  const most = area.elements.reduce((top, element) => Math.max(top, amountOf(element)), 0);
  if (most < MIN_DESCRIPTION) return undefined;
  const holders = area.elements.filter(
    (element) => amountOf(element) >= most * NAMED_SHARE && !TEXT_BLOCKS.has(element.name),
  );
  const named = best(
    holders.filter((element) => element.name !== 'body' && DESCRIPTION_NAMES.in(namesOf(element))),
    amountOf,
  );
  const floor = (named ? amountOf(named) : most) * (named ? 1 : KEPT_SHARE);
  const element = holders.findLast((holder) => amountOf(holder) >= floor && (!named || amountOf(holder) === floor));
  if (!element) return undefined;
  const keeps = (child: Element): boolean => area.has(child) && child !== title && !CONTROLS.has(child.name);
  return { element, html: render(copyOf(element.children, keeps), { encodeEntities: 'utf8' }).trim() };
}
