import type { Element } from 'domhandler';
import { compileSelector } from '../dom/selector.ts';
import { lineage, nextElement, previousElement } from '../dom/tree.ts';
import { spread } from '../statistics.ts';
import { COST, cheapestFirst, type Hook, isTag, sharedHooks, tagHook } from './hooks.ts';
import type { Outline } from './outline.ts';

const LANDMARK = /^(?:main|body|table|ul|ol|dl|section)$|-/;
const MOST_LEVELS = 12;
const MOST_TRIES = 40;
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

/** One level between an ancestor and the targets: its tag, and its position where all targets share that. */
interface Step {
  tag: string;
  position: string;
}

function stepOf(elements: Element[], outline: Outline): Step {
  const [first] = elements as [Element];
  const { nth } = outline.spot(first);
  const hasSiblings = previousElement(first) ?? nextElement(first);
  const isFixed = hasSiblings && elements.every((element) => outline.spot(element).nth === nth);
  return {
    tag: elements.every(({ name }) => name === first.name) ? tagHook(first).css : '*',
    position: isFixed ? `:nth-child(${nth})` : '',
  };
}

/** Chains of steps, outermost first: by tags alone, with one position (the further out the safer), and with all. */
function chainsOf(steps: Step[]): Hook[] {
  const chain = (isPlaced: (index: number) => boolean): string =>
    steps.map(({ tag, position }, index) => `${tag}${isPlaced(index) ? position : ''} > `).join('');
  return cheapestFirst([
    { css: chain(() => false), cost: 0 },
    ...steps.map((_, placed) => ({ css: chain((index) => index === placed), cost: COST.position + placed / 10 })),
    { css: chain(() => true), cost: COST.generated + 2 },
  ]);
}

/** What can stand before the targets' own hook: an ancestor's hook, with or without the tags between. */
function contexts(targets: readonly Element[], outline: Outline): Hook[] {
  const lines = spread(targets, 200).map((target) => lineage(target, MOST_LEVELS + 1));
  const found: Hook[] = [];
  const steps: Step[] = [];
  for (let level = 1; level <= MOST_LEVELS; level++) {
    const ancestors = [...new Set(lines.map((line) => line[level]))];
    if (!ancestors.every((ancestor) => ancestor !== undefined)) break;
    const hooks = sharedHooks(ancestors).filter((hook) => !isTag(hook) || LANDMARK.test(hook.css));
    for (const { css, cost } of hooks.slice(0, 2)) {
      const price = cost / 2 + level * 0.3;
      found.push(...chainsOf(steps).map((chain) => ({ css: `${css} > ${chain.css}`, cost: price + chain.cost })));
      if (level > 1 && cost < COST.tag) found.push({ css: `${css} `, cost: price + 0.3 - level / 10 });
    }
    steps.unshift(stepOf(ancestors, outline));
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
