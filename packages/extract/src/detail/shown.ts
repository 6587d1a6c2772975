import type { Detail } from '@jobfleet/core';
import type { Element } from 'domhandler';
import type { Head } from '../data/sources/head.ts';
import { elementsOf } from '../data/sources/index.ts';
import { linesOf, textOf } from '../dom/text.ts';
import { absoluteUrl, type Page } from '../page.ts';
import { APPLY } from '../words/topics.ts';
import { descriptionIn } from './description.ts';
import { headerFields, labelledFields } from './labelled-fields.ts';
import { likelihoodOf } from './likelihood.ts';
import { readingAreaOf } from './reading-area.ts';
import { isSameTitle, mayBeTitle, shownTitle, titleInHead } from './title.ts';

/** What a visitor sees of the job. */
export interface Shown {
  row: Detail;
  /** True when the title stands in the page itself, and not only in its window's title. */
  hasHeading: boolean;
  confidence: number;
}

const MAX_BUTTON_LENGTH = 40;
const NOT_APPLYING =
  /view|details|description|deadline|closing|filter|login|log in|privacy|datenschutz|how to|process|tipp?s|initiativ|spontan|espace/i;

function applyControls(elements: Element[]): Element[] {
  return elements.filter((element) => {
    if (!['a', 'button', 'input'].includes(element.name)) return false;
    const text =
      element.name === 'input' ? (element.attribs.type !== 'hidden' && element.attribs.value) || '' : textOf(element);
    return text.length <= MAX_BUTTON_LENGTH && APPLY.in(text) && !NOT_APPLYING.test(text);
  });
}

/** `stated` is the title in the page's data, and `hint` the one that its listing gave. */
export function shownJob(page: Page, head: Head, stated?: string, hint?: string): Shown {
  const area = readingAreaOf(page);
  const lines = linesOf(page.dom.children, (element) => !area.has(element));
  const labelled = labelledFields(lines);
  const expected = [hint, stated].filter((title) => title !== undefined);
  const heading = shownTitle(page, area, head, expected);
  const labelledTitle = labelled.title && mayBeTitle(labelled.title) ? labelled.title : undefined;
  const isWeak =
    !heading || (labelledTitle && heading.element?.name !== 'h1' && !isSameTitle(heading.text, labelledTitle));
  const title = (isWeak ? labelledTitle : heading.text) ?? titleInHead(head);
  const row: Detail = { ...(heading?.element && headerFields(area, heading.element, head)), ...labelled, title };
  const description = descriptionIn(area, heading?.element);
  if (description) row.description = description.html;
  const controls = applyControls(elementsOf(page));
  const [applyUrl] = controls.flatMap(
    ({ attribs: { href } }) => (!href?.startsWith('#') && absoluteUrl(href, page.base)) || [],
  );
  if (applyUrl) row.applyUrl = applyUrl;
  const isExpected = Boolean(title && hint && isSameTitle(title, hint));
  const confidence = title
    ? likelihoodOf({
        page,
        head,
        area,
        lines,
        heading: heading?.element,
        row: { ...row, title },
        canApply: controls.length > 0,
        isExpected,
      })
    : 0;
  return { row, hasHeading: Boolean(heading ?? labelledTitle), confidence };
}
