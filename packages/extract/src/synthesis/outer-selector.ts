import type { Element } from 'domhandler';
import { compileSelector } from '../dom/selector.ts';
import { lineage } from '../dom/tree.ts';
import { spread } from '../statistics.ts';
import { COST, cheapestFirst, type Hook, isTag, sharedHooks, tagHook } from './hooks.ts';
import type { Outline } from './outline.ts';

const MOST_LEVELS = 12;
const MOST_TRIES = 30;
/** For also matching elements that give no row. */
const OVERREACH = 2.5;
/** A hook that does not speak of jobs may match something else on another page, unless its place is given too. */
const UNPLACED = 3.5;

function ownHooks(targets: readonly Element[], refinements: string[]): Hook[] {
  const shared = sharedHooks(targets).filter(({ css }) => !css.startsWith('#') || targets.length > 1);
  const tag = shared.find(isTag);
  const named = shared
    .filter((hook) => !isTag(hook))
    .slice(0, 3)
    .map(({ css, cost }) => ({ css: tag && tag.css !== '*' ? tag.css + css : css, cost }));
  const plain = [...named, tag ?? { css: '*', cost: COST.generated }];
  return [
    ...plain,
    ...refinements.flatMap((refinement) =>
      plain.slice(-2).map(({ css, cost }) => ({ css: css + refinement, cost: cost + 2.5 })),
    ),
  ];
}

/** What can stand before the targets' own hook: an ancestor's hook, with or without the tags between. */
function contexts(targets: readonly Element[], outline: Outline): Hook[] {
  const lines = spread(targets, 200).map((target) => lineage(target, MOST_LEVELS + 1));
  const found: Hook[] = [];
  let [tags, places] = ['', ''];
  for (let level = 1; level <= MOST_LEVELS; level++) {
    const ancestors = [...new Set(lines.map((line) => line[level]))];
    if (!ancestors.every((ancestor) => ancestor !== undefined)) break;
    const hooks = sharedHooks(ancestors).filter(
      (hook) => !isTag(hook) || /^(?:main|body|table|ul|ol|dl|section)$|-/.test(hook.css),
    );
    for (const { css, cost } of hooks.slice(0, 3)) {
      found.push({ css: `${css} > ${tags}`, cost: cost / 2 + level * 0.3 });
      if (level > 1 && cost < COST.tag) found.push({ css: `${css} `, cost: cost / 2 + level * 0.2 + 0.3 });
      if (places !== tags) found.push({ css: `${css} > ${places}`, cost: cost / 2 + COST.position + level * 0.3 });
    }
    const [first] = ancestors as [Element];
    const tag = ancestors.every(({ name }) => name === first.name) ? tagHook(first).css : '*';
    const { nth } = outline.spot(first);
    const isFixed =
      level > 1 && ancestors.every((ancestor) => outline.spot(ancestor).nth === nth) && (first.prev || first.next);
    tags = `${tag} > ${tags}`;
    places = `${tag}${isFixed || (level === 1 && ancestors.length === 1) ? `:nth-child(${nth})` : ''} > ${places}`;
  }
  return found;
}

interface Options {
  /** Whether it does harm that the selector matches this other element. */
  harms?: (element: Element) => boolean;
  /** Pseudo-classes that may narrow the targets' own hook. */
  refinements?: string[];
}

/** The sturdiest selector that finds these elements in the page, and as few others as can be. */
export function outerSelector(
  targets: readonly Element[],
  outline: Outline,
  options: Options = {},
): string | undefined {
  const { harms = () => true, refinements = [] } = options;
  const own = ownHooks(targets, refinements);
  const around = contexts(targets, outline);
  const candidates = cheapestFirst(
    own.flatMap(({ css, cost }) => [
      { css, cost: cost + (cost < COST.named ? 0 : UNPLACED) + (cost >= COST.tag ? UNPLACED : 0) },
      ...around.map((context) => ({ css: context.css + css, cost: cost + context.cost })),
    ]),
  );
  const wanted = new Set(targets);
  const tags = new Set(targets.map(({ name }) => name));
  const pool = own.some(({ css }) => css.startsWith('*'))
    ? outline.elements
    : outline.elements.filter(({ name }) => tags.has(name));
  let chosen: { css: string; price: number } | undefined;
  for (const { css, cost } of [
    ...candidates.slice(0, MOST_TRIES),
    ...spread(candidates.slice(MOST_TRIES), MOST_TRIES),
  ]) {
    if (chosen && cost >= chosen.price) break;
    const matches = compileSelector(css);
    if (css.length > 500 || !targets.every((target) => matches(target))) continue;
    const others = pool.filter((element) => !wanted.has(element) && matches(element));
    const faults = others.length > 3 * targets.length + 10 ? others.length : others.filter(harms).length;
    const price = cost + (others.length ? OVERREACH : 0) + faults * 100;
    if (faults <= targets.length / 10 && price < (chosen?.price ?? Number.POSITIVE_INFINITY)) chosen = { css, price };
  }
  return chosen?.css;
}
