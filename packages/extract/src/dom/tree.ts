import type { AnyNode, Element, ParentNode } from 'domhandler';

/** Elements whose content a visitor does not read as part of the page. */
const UNREAD = new Set(['script', 'style', 'svg', 'template', 'select', 'textarea', 'title', 'iframe', 'datalist']);

export const HEADING = /^h[1-6]$/;

export function isElement(node: AnyNode | null | undefined): node is Element {
  return node != null && 'attribs' in node;
}

export function isUnread(element: Element): boolean {
  return UNREAD.has(element.name);
}

export function parentOf(node: AnyNode): Element | undefined {
  return isElement(node.parent) ? node.parent : undefined;
}

export function childrenOf(node: ParentNode): Element[] {
  return node.children.filter(isElement);
}

/** The element and its ancestors, nearest first, `count` at most. */
export function lineage(element: Element, count = Number.POSITIVE_INFINITY): Element[] {
  const line: Element[] = [];
  for (let at: Element | undefined = element; at && line.length < count; at = parentOf(at)) line.push(at);
  return line;
}

export function previousElement(node: AnyNode): Element | undefined {
  let at = node.prev;
  while (at && !isElement(at)) at = at.prev;
  return at ?? undefined;
}

export function nextElement(node: AnyNode): Element | undefined {
  let at = node.next;
  while (at && !isElement(at)) at = at.next;
  return at ?? undefined;
}

/** The first of these nodes and their descendants, in page order, to pass the test. Unread elements are not entered. */
export function findFirst(nodes: readonly AnyNode[], test: (element: Element) => boolean): Element | undefined {
  for (const node of nodes) {
    if (!isElement(node)) continue;
    if (test(node)) return node;
    const found = node.children.length && !isUnread(node) ? findFirst(node.children, test) : undefined;
    if (found) return found;
  }
  return undefined;
}

export function findAll(nodes: readonly AnyNode[], test: (element: Element) => boolean): Element[] {
  const found: Element[] = [];
  findFirst(nodes, (element) => {
    if (test(element)) found.push(element);
    return false;
  });
  return found;
}
