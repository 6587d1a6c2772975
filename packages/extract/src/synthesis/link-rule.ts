import type { Element } from 'domhandler';
import { textOf } from '../dom/text.ts';
import { findAll } from '../dom/tree.ts';
import { linkShape } from '../identity/url-parts.ts';
import { compileField } from '../markup/read-field.ts';
import { linkTarget } from '../markup/replay-markup.ts';
import type { FieldRule } from '../markup/rule.ts';
import { best, commonest, share, spread, variety } from '../statistics.ts';
import { FIELD_NAMES } from '../words/fields.ts';
import { ACTIONS, APPLY, JOBS } from '../words/topics.ts';
import { cheapestFirst } from './hooks.ts';
import { innerSelectors } from './inner-selectors.ts';
import type { Outline } from './outline.ts';
import { linkOf } from './phrases.ts';
import type { TitledRow } from './row-roots.ts';

const LINK_ATTRIBUTE = /^(?:href|onclick|data-(?:[a-z]+-)?(?:href|url|link|permalink))$/;
const SHARING = /share|intent\/|[?&](?:u|url|text|body|ref|redirect\w*|return\w*)=(?:http|%2F|\/)/i;

function waysToLink(element: Element): FieldRule[] {
  return Object.entries(element.attribs).flatMap(([attribute, value]): FieldRule[] => {
    if (!LINK_ATTRIBUTE.test(attribute) || element.name === 'img' || SHARING.test(value)) return [];
    if (attribute === 'onclick') return /location|open\(/.test(value) ? [{ attribute, transforms: ['quoted'] }] : [];
    return attribute === 'href' ? [{}] : /[/?]/.test(value) ? [{ attribute }] : [];
  });
}

function candidatesIn(rows: readonly TitledRow[]): { rule: FieldRule; cost: number }[] {
  const found = new Map<string, { rule: FieldRule; cost: number }>();
  for (const row of spread(rows, 5))
    for (const element of findAll(row.nodes, (at) => waysToLink(at).length > 0).slice(0, 10))
      for (const { css, cost } of cheapestFirst(innerSelectors(element, row)))
        for (const way of waysToLink(element)) {
          const rule = { selector: css, ...way };
          found.set(JSON.stringify(rule), { rule, cost: cost + (way.attribute ? 3 : 0) });
        }
  return [...found.values()];
}

/** The link round the title; else the row's link that differs from row to row and reads most like a job's. */
export function learnLink(rows: readonly TitledRow[], outline: Outline): FieldRule | undefined {
  const { page } = outline;
  const sample = spread(rows, 24);
  const titlesLink = share(sample, ({ title }) => title.url) >= 0.5;
  const tried = candidatesIn(rows).map(({ rule, cost }) => {
    const { find, read } = compileField({ attribute: 'href', ...rule });
    const urls = sample.map((row) => linkTarget(read(row), page.base));
    const filled = urls.filter((url) => url !== undefined);
    if (titlesLink)
      return {
        rule,
        score:
          share(sample, ({ title }, index) => (title.url ? urls[index] === title.url.href : urls[index])) * 100 +
          3 * share(sample, (row) => find(row)[0] === linkOf(row.title.element, outline)) -
          cost,
      };
    if (filled.length < sample.length / 2 || variety(filled) < 0.6) return { rule, score: 0 };
    const shapes = filled.map((url) => linkShape(new URL(url)));
    const usual = commonest(shapes) ?? '';
    const captions = sample.flatMap((row) => find(row).map(textOf));
    const invites = share(captions, (text) => !text || ACTIONS.is(text) || APPLY.in(text) || text.length > 40);
    const elsewhere = FIELD_NAMES.company.in(usual) || FIELD_NAMES.location.in(usual);
    const fit =
      variety(filled) * 3 +
      filled.length / sample.length +
      invites +
      Number(JOBS.in(usual)) -
      3 * Number(elsewhere) -
      share(captions, APPLY.in) / 2;
    return { rule, score: fit >= 4 ? fit * 10 - cost : 0 };
  });
  const chosen = best(tried, ({ score }) => score);
  return chosen && chosen.score > 0 ? chosen.rule : undefined;
}
