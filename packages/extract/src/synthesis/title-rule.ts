import type { Element } from 'domhandler';
import { namesOf } from '../dom/names.ts';
import { hasOwnText, isFormatting, isInline, isUnseen, linesOf, textOf } from '../dom/text.ts';
import { childrenOf, lineage } from '../dom/tree.ts';
import { compileField, isBadge, isHighlight } from '../markup/read-field.ts';
import type { FieldRule } from '../markup/rule.ts';
import { trimSeparators } from '../markup/transforms.ts';
import { best, share, spread } from '../statistics.ts';
import { FIELD_NAMES, OTHER_NAMES } from '../words/fields.ts';
import { LOOKS_LIKE } from '../words/likeness.ts';
import { ROLES } from '../words/roles.ts';
import { ACTIONS } from '../words/topics.ts';
import { COST, cheapestFirst, hooksOf } from './hooks.ts';
import { innerSelectors, wayDown } from './inner-selectors.ts';
import type { TitledRow } from './row-roots.ts';
import { titleLabelIn } from './title-evidence.ts';

const BADGE_NAME = /badge|pill|chip|\btag|label|flag|count|meta|\bnew\b/i;

/** Something other than the title, set inside the title's element. */
function isForeign(child: Element): boolean {
  const text = trimSeparators(textOf(child));
  if (!text || isUnseen(child) || isBadge(child) || !isInline(child) || ROLES.in(text)) return false;
  if (isFormatting(child) && !child.attribs.class) return false;
  const names = namesOf(child);
  if (isHighlight(child)) return false;
  const isNamed =
    BADGE_NAME.test(names) || OTHER_NAMES.in(names) || Object.values(FIELD_NAMES).some((words) => words.in(names));
  return (
    isNamed ||
    child.name === 'small' ||
    ACTIONS.is(text) ||
    Object.values(LOOKS_LIKE).some((looksLike) => looksLike(text))
  );
}

/** What to leave out of the title's element. */
function trimming(titles: Element[]): FieldRule {
  const foreign = titles.flatMap((title) => {
    const children = childrenOf(title);
    return (hasOwnText(title) ? children : children.slice(1)).filter(isForeign);
  });
  const omit = [...new Set(foreign.map((child) => hooksOf(child)[0]?.css))].slice(0, 4).join(', ');
  const broken = titles.map((title) => linesOf(title.children, isBadge)).filter((lines) => lines.length > 1);
  // A heading broken for looks is still one title.
  const isWrapped =
    titles.every((title) => /^h\d/.test(title.name) && childrenOf(title).every(({ name }) => name === 'br')) &&
    broken.length < titles.length / 2;
  return { ...(omit && { omit }), ...(broken.length > 0 && !isWrapped && { line: 1 }) };
}

export function learnTitle(rows: readonly TitledRow[]): FieldRule | undefined {
  const sample = spread(rows, 60);
  const trim = trimming(sample.map(({ title }) => title.element));
  const whole = compileField(trim, 'title');
  const wanted = sample.map(({ title: { element } }) => whole.read({ root: element, nodes: [element] }));
  const selectors = spread(rows, 8).flatMap((row) => {
    const wrappers = lineage(row.title.element, 3).filter((at) => wayDown(row.title.element, row).includes(at));
    return wrappers.flatMap((at, level) =>
      innerSelectors(at, row).map(({ css, cost }) => ({ css, cost: cost + level / 2 })),
    );
  });
  const tried = cheapestFirst(selectors)
    .slice(0, 40)
    .map(({ css, cost }) => {
      const rule = { selector: css, ...trim };
      const { read } = compileField(rule, 'title');
      const { find } = compileField({ selector: css, all: true });
      // A selector that also matches other texts is right only while the title comes first.
      const alone = share(sample.slice(0, 5), (row) => new Set(find(row).map(textOf)).size === 1);
      return {
        rule,
        right: share(sample, (row, index) => read(row) === wanted[index]),
        cost: cost + (1 - alone) * COST.named,
      };
    });
  const chosen = best(tried, ({ right, cost }) => right * 1000 - cost);
  if (!chosen || chosen.right < 0.8) return undefined;
  const after = titleLabelIn(wanted[0] ?? '');
  return after && wanted.every((title) => title.startsWith(after))
    ? { ...chosen.rule, transforms: [{ after }] }
    : chosen.rule;
}
