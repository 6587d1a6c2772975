import { elementsOf } from '../data/sources/index.ts';
import { isHidden } from '../dom/names.ts';
import { linesOf } from '../dom/text.ts';
import type { Page } from '../page.ts';
import { CONDITIONS, ENDED, FILLED, POSTING } from './filled-words.ts';

/** A notice is one short sentence; the same words inside a long one belong to the posting's own prose. */
const MAX_NOTICE_LENGTH = 160;
const SENTENCE_END = /(?<=[.!。！])\s*/;
const NOT_SHOWN = /modal|dialog|popup|collapse|similar|related|recommend|faq/i;

function isNotice(sentence: string): boolean {
  if (sentence.length > MAX_NOTICE_LENGTH || /[?？]|\{\{/.test(sentence)) return false;
  return (FILLED.in(sentence) || (ENDED.in(sentence) && POSTING.in(sentence))) && !CONDITIONS.in(sentence);
}

/** True when the page tells its visitor that the job is filled, expired or gone. Text that is not shown does not count. */
export function saysFilled(page: Page): boolean {
  if (elementsOf(page).length === 0) return false;
  const lines = linesOf(page.dom.children, (element) => {
    const { attribs, name } = element;
    if (
      isHidden(element) ||
      attribs['aria-hidden'] === 'true' ||
      ['a', 'button', 'dialog', 'label', 'footer'].includes(name)
    )
      return true;
    const isConditional = Object.keys(attribs).some((key) =>
      /^(?:v-(?:if|else|show|cloak)|x-(?:show|cloak)|ng-(?:show|cloak))/.test(key),
    );
    return isConditional || (name !== 'body' && name !== 'html' && NOT_SHOWN.test(`${attribs.class} ${attribs.id}`));
  });
  return lines.some((line) => line.length < 3 * MAX_NOTICE_LENGTH && line.split(SENTENCE_END).some(isNotice));
}
