import { compile } from 'css-select';
import { type AnyNode, Element } from 'domhandler';
import { z } from 'zod';

/** Tests an element against a selector, in which `:scope` stands for `scope`. */
export type Matcher = (element: Element, scope?: Element) => boolean;

const NO_SCOPE = new Element('none', {});

/** Throws on anything but valid CSS. */
export function compileSelector(selector: string): Matcher {
  // css-select reads the context at each test, so one compiled selector serves every row.
  const context: AnyNode[] = [NO_SCOPE];
  const scoped = selector.includes(':scope');
  const test = compile<AnyNode, Element>(selector, { cacheResults: !scoped }, context);
  if (!scoped) return (element) => test(element);
  return (element, scope = NO_SCOPE) => {
    context[0] = scope;
    const matches = test(element);
    context[0] = NO_SCOPE;
    return matches;
  };
}

function faultIn(selector: string): string | undefined {
  if (/^\(?\.?\/|\[@|\/text\(\)/.test(selector)) return 'it is XPath';
  if (/^[>+~]/.test(selector)) return 'start it with ":scope"';
  if (/[>+~]$/.test(selector)) return 'it ends in a combinator';
  try {
    compileSelector(selector);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

export const selectorSchema = z
  .string()
  .trim()
  .min(1)
  .max(500)
  .superRefine((selector, context) => {
    const fault = faultIn(selector);
    if (fault) context.addIssue({ code: 'custom', message: `"${selector}" is not a CSS selector: ${fault}` });
  });
