import type { Element } from 'domhandler';
import { childrenOf, lineage } from '../dom/tree.ts';
import type { RowNodes } from '../markup/row-nodes.ts';
import { fieldNamed } from './field-hints.ts';
import { COST, cheapestFirst, type Hook, hooksOf, isTag, tagHook } from './hooks.ts';

/** The elements from the row's own node down to `element`. */
export function wayDown(element: Element, row: RowNodes): Element[] {
  const line = lineage(element);
  return line.slice(0, line.findIndex((at) => row.nodes.includes(at)) + 1).reverse();
}

function step(element: Element): string {
  const alike = element.parent ? childrenOf(element.parent).filter(({ name }) => name === element.name) : [];
  const { css } = tagHook(element);
  return alike.length > 1 ? `${css}:nth-of-type(${alike.indexOf(element) + 1})` : css;
}

function startOf(top: Element, row: RowNodes): string {
  const distance = row.nodes.filter((node): node is Element => 'attribs' in node).indexOf(top);
  return distance ? `:scope${' + *'.repeat(distance - 1)} + ${tagHook(top).css}` : ':scope';
}

/** Selectors that lead from a row to one of its elements, cheapest first. */
export function innerSelectors(element: Element, row: RowNodes): Hook[] {
  const way = wayDown(element, row);
  const tag = tagHook(element);
  const own = hooksOf(element)
    .filter(({ css }) => !css.startsWith('#'))
    .slice(0, 3);
  const nested = way
    .slice(0, -1)
    .slice(-3)
    .flatMap((above): Hook[] => {
      const hook =
        hooksOf(above)
          .slice(0, 4)
          .find((one) => !isTag(one) && fieldNamed(one.css)) ?? hooksOf(above)[0];
      if (!hook || above === row.root || hook.css.startsWith('#') || (isTag(hook) && hook.cost > COST.meaningfulTag))
        return [];
      const steps = way
        .slice(way.indexOf(above) + 1)
        .map(step)
        .join(' > ');
      return [
        { css: `${hook.css} ${tag.css}`, cost: hook.cost + 0.6 },
        { css: `${hook.css} > ${steps}`, cost: hook.cost + (steps.includes(':') ? 3 : 1) },
      ];
    });
  const path = [startOf(way[0] ?? element, row), ...way.slice(1).map(step)].join(' > ');
  const tagged = own
    .filter((hook) => !isTag(hook) && tag.css !== '*')
    .map(({ css, cost }) => ({ css: tag.css + css, cost: cost + 0.5 }));
  const all = [
    ...own,
    ...tagged.slice(0, 1),
    tag,
    ...nested,
    { css: path, cost: element === row.root ? COST.named : COST.position },
  ];
  return cheapestFirst(all).filter(({ css }) => css.length <= 400);
}
