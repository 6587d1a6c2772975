const SCRIPT = /<script\b([^<>]*)>(\s*<\/script)?/gi;
const DATA_TYPE = /\btype\s*=\s*["']?(?:application\/(?:ld\+)?json|text\/(?:template|html))/i;

/** Whether a browser could show more of a page than its markup does. */
export function hasScripts(html: string): boolean {
  for (const [, attributes = '', isEmpty] of html.matchAll(SCRIPT)) {
    if (!DATA_TYPE.test(attributes) && (!isEmpty || /\bsrc\s*=/i.test(attributes))) return true;
  }
  return false;
}
