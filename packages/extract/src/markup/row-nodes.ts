import type { AnyNode, Element } from 'domhandler';
import { isElement } from '../dom/tree.ts';

/** The markup of one row. */
export interface RowNodes {
  root: Element;
  /** `root`, and the siblings that belong to it. */
  nodes: AnyNode[];
}

/** Gives each root up to `siblings` following elements, with the text among them, stopping at the next root. */
export function rowNodes(roots: readonly Element[], siblings = 0): RowNodes[] {
  const starts = new Set<AnyNode>(siblings ? roots : []);
  return roots.map((root) => {
    const nodes: AnyNode[] = [root];
    for (let at = root.next, left = siblings; at && left > 0 && !starts.has(at); at = at.next) {
      nodes.push(at);
      if (isElement(at)) left--;
    }
    return { root, nodes };
  });
}
