/**
 * Runs in the page. Gives the document as it is shown: open shadow roots in place, slots filled, and no styles or
 * script text. A frame gives only its body, with absolute links, and nothing if it is too small to hold a list.
 */
export function serialise(isFrame: boolean): string {
  const root = isFrame ? document.body : document.documentElement;
  if (!root || (isFrame && (innerWidth < 120 || innerHeight < 40))) return '';
  const SKIPPED = new Set(['style', 'noscript', 'template', 'link']);
  const HOLLOW = new Set(['script', 'svg', 'iframe']);
  const VOID = new Set('area base br col embed hr img input meta source track wbr'.split(' '));
  const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
  const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign);

  function attributesOf(element: Element): string {
    let written = '';
    for (const name of element.getAttributeNames()) {
      const value = element.getAttribute(name) ?? '';
      const isLink = isFrame && name === 'href' && element instanceof HTMLAnchorElement && !/^#?$/.test(value);
      written += ` ${name}="${escaped(isLink ? element.href : value)}"`;
    }
    return written;
  }

  function childrenOf(element: Element): ArrayLike<Node> {
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    return assigned.length > 0 ? assigned : (element.shadowRoot ?? element).childNodes;
  }

  let html = '';
  const ahead: (Node | string)[] = [root];
  for (let node = ahead.pop(); node !== undefined; node = ahead.pop()) {
    if (typeof node === 'string') html += node;
    else if (node instanceof Text) html += escaped(node.data);
    else if (node instanceof Element && !SKIPPED.has(node.localName)) {
      const name = isFrame && node === root ? 'div' : node.localName;
      html += `<${name}${attributesOf(node)}>`;
      if (VOID.has(name)) continue;
      ahead.push(`</${name}>`);
      const children = HOLLOW.has(name) ? [] : childrenOf(node);
      for (let index = children.length - 1; index >= 0; index--) ahead.push(children[index] as Node);
    }
  }
  return html;
}
