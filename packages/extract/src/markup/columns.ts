import type { Element } from 'domhandler';
import { textOf } from '../dom/text.ts';
import { childrenOf, findFirst, lineage } from '../dom/tree.ts';
import { fold } from '../words/vocabulary.ts';

const headsOfTables = new WeakMap<Element, Map<string, number>>();

function cellsOf(row: Element): Element[] {
  return childrenOf(row).flatMap((cell) => Array(Math.min(Number(cell.attribs.colspan) >>> 0 || 1, 20)).fill(cell));
}

/** The heads over a table row, in column order: the text of its table's first row of two cells or more. */
export function headsOver(row: Element): string[] {
  const table = lineage(row, 4).find((element) => element.name === 'table');
  const first =
    table && findFirst(table.children, (element) => element.name === 'tr' && childrenOf(element).length > 1);
  return first && first !== row ? cellsOf(first).map(textOf) : [];
}

export function cellUnder(head: string, row: Element): Element | undefined {
  const section = row.parent as Element;
  let heads = headsOfTables.get(section);
  if (!heads?.size) {
    heads = new Map(
      headsOver(row)
        .map((text, index) => [fold(text), index] as const)
        .reverse(),
    );
    headsOfTables.set(section, heads);
  }
  const index = heads.get(fold(head));
  return index === undefined ? undefined : cellsOf(row)[index];
}
