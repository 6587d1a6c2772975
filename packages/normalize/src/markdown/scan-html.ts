import { decodeHTML, decodeHTMLAttribute } from 'entities';
import { Tokenizer } from 'htmlparser2';

export interface HtmlHandler {
  open(tag: string, href: string): void;
  close(tag: string): void;
  text(text: string): void;
}

const ignore = () => {};

/**
 * Reports tags and decoded text in order. The tokenizer is used bare because the parser above it keeps a stack of
 * open elements that costs quadratic time on deep nesting.
 */
export function scanHtml(html: string, handler: HtmlHandler): void {
  let [text, tag, href] = ['', '', ''];
  let inHref = false;
  const nameAt = (start: number, end: number) => html.slice(start, end).toLowerCase();
  const flush = () => {
    if (text) handler.text(text.includes('&') ? decodeHTML(text) : text);
    text = '';
  };
  const open = () => handler.open(tag, href && decodeHTMLAttribute(href));
  const tokenizer = new Tokenizer(
    // With entities left to us it skips from tag to tag, which is twice as fast.
    { decodeEntities: false },
    {
      ontext: (start, end) => {
        text += html.slice(start, end);
      },

      onopentagname: (start, end) => {
        flush();
        tag = nameAt(start, end);
        href = '';
      },
      onattribname: (start, end) => {
        inHref = tag === 'a' && nameAt(start, end) === 'href';
      },
      onattribdata: (start, end) => {
        if (inHref) href += html.slice(start, end);
      },

      onopentagend: open,
      onselfclosingtag: () => {
        open();
        if (tag !== 'br') handler.close(tag);
      },
      onclosetag: (start, end) => {
        flush();
        handler.close(nameAt(start, end));
      },
      onend: flush,
      onattribend: ignore,
      onattribentity: ignore,
      ontextentity: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
}
