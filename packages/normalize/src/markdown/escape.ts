/** Signs that would start emphasis, code, a link, HTML or an entity. An underscore inside a word starts nothing. */
const INLINE_SIGNS = /[\\*`[\]<]|(?<![a-z\d])_|_(?![a-z\d])|~(?=~)|&(?=#?\w{1,32};)/gi;
const BLOCK_SIGN = /^(?:[#>]|[=-](?=[=-]|$))/;
const BULLET = /^[•·●▪◦‣] ?/;
/** An escape comes first, so that what it covers is passed over. */
const UNSAFE_IN_MARKDOWN =
  /\\.|<(?!https?:\/\/)(?=[a-z/!?])|(?<=\])\((?!https?:\/\/|mailto:)|(?<=\]):(?! ?https?:\/\/)|!(?=\[)/gis;

export function escapeInline(text: string): string {
  return text.replace(INLINE_SIGNS, '\\$&');
}

/** Typed bullets become list items; signs that would make a heading, a quotation or a rule stay text. */
export function escapeLineStart(text: string): string {
  if (/^\w/.test(text)) return text;
  return text.replace(BLOCK_SIGN, '\\$&').replace(BULLET, '- ');
}

/** Markdown from elsewhere keeps its form, but its HTML, images and links of other schemes become text. */
export function disarmMarkdown(markdown: string): string {
  return markdown.replace(UNSAFE_IN_MARKDOWN, (found) => (found.length > 1 ? found : `\\${found}`));
}

/** The address as the target of a link; null unless it is http, https or mailto. */
export function linkTarget(href: string, baseUrl: string | undefined): string | null {
  const url = href.startsWith('#') ? null : URL.parse(href, baseUrl);
  if (!url || !/^(?:https?|mailto):$/.test(url.protocol)) return null;
  return url.href.replace(/[()<>\\` ]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}
