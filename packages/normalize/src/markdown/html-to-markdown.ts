import { linkTarget } from './escape.ts';
import { type HtmlHandler, scanHtml } from './scan-html.ts';
import { Gap, MarkdownWriter } from './writer.ts';

const TAGS = {
  hidden: 'script style title template noscript svg iframe object select textarea button',
  block: 'p div section article header footer main aside blockquote table dl figure address hr form details summary',
  line: 'tr dt dd caption',
  cell: 'td th',
  heading: 'h1 h2 h3 h4 h5 h6',
  list: 'ul ol',
  item: 'li',
  bold: 'b strong',
  italic: 'i em',
  link: 'a',
  break: 'br',
  verbatim: 'pre',
};
type Role = keyof typeof TAGS;
const ROLES = new Map(
  Object.entries(TAGS).flatMap(([role, tags]) => tags.split(' ').map((tag) => [tag, role as Role])),
);
const DEEPEST_INDENT = 24;

interface List {
  /** Null in a list of bullets. */
  nextNumber: number | null;
  indent: string;
}

class Converter implements HtmlHandler {
  readonly writer = new MarkdownWriter();
  readonly #baseUrl: string | undefined;
  readonly #lists: List[] = [];
  readonly #depth = { hidden: 0, bold: 0, italic: 0, heading: 0, verbatim: 0 };
  #itemIsEmpty = false;

  constructor(baseUrl: string | undefined) {
    this.#baseUrl = baseUrl;
  }

  open(tag: string, href: string): void {
    const role = this.#cross(tag, 1);
    if (role === 'link') this.writer.link = href ? linkTarget(href, this.#baseUrl) : null;
    else if (role === 'item') this.#openItem();
    else if (role === 'list') this.#lists.push({ nextNumber: tag === 'ol' ? 1 : null, indent: this.writer.indent });
    else if (role === 'heading' && !this.#itemIsEmpty) this.writer.startLineWith(`${'#'.repeat(Number(tag[1]))} `);
  }

  close(tag: string): void {
    const role = this.#cross(tag, -1);
    if (role === 'link') this.writer.link = null;
    else if (role === 'item' || (role === 'heading' && !this.#itemIsEmpty)) this.#dropLineStart();
    else if (role === 'list') this.#closeList();
  }

  text(text: string): void {
    if (this.#depth.hidden > 0) return;
    const { bold, italic, heading, verbatim } = this.#depth;
    this.writer.emphasis = heading > 0 ? '' : (bold > 0 ? '**' : '') + (italic > 0 ? '*' : '');
    if (verbatim > 0) writeLines(this.writer, text);
    else this.writer.write(text);
    if (this.#itemIsEmpty && text.trim()) this.#itemIsEmpty = false;
  }

  /** Does what is the same at either edge of an element, and gives its role unless it is hidden. */
  #cross(tag: string, step: 1 | -1): Role | undefined {
    const role = ROLES.get(tag);
    if (!role || (this.#depth.hidden > 0 && role !== 'hidden')) return undefined;
    if (role === 'hidden' || role === 'bold' || role === 'italic' || role === 'heading' || role === 'verbatim')
      this.#depth[role] = Math.max(0, this.#depth[role] + step);
    const inList = this.#lists.length > 0;
    if (role === 'break' && !inList) this.writer.lineBreak();
    else if (role === 'line' || role === 'break') this.writer.gap(Gap.line);
    else if (role === 'cell') this.writer.gap(Gap.space);
    else if (role === 'block' || role === 'heading' || role === 'verbatim' || role === 'list')
      this.writer.gap(inList ? Gap.line : Gap.paragraph);
    return role;
  }

  #openItem(): void {
    const list = this.#lists.at(-1) ?? { nextNumber: null, indent: '' };
    const start = list.indent + (list.nextNumber === null ? '- ' : `${list.nextNumber++}. `);
    this.writer.gap(Gap.item);
    this.writer.startLineWith(start);
    if (this.#lists.length > 0) this.writer.indent = ' '.repeat(Math.min(start.length, DEEPEST_INDENT));
    this.#itemIsEmpty = true;
  }

  #dropLineStart(): void {
    this.writer.startLineWith('');
    this.writer.gap(Gap.item);
    this.#itemIsEmpty = false;
  }

  #closeList(): void {
    this.#dropLineStart();
    this.writer.indent = this.#lists.pop()?.indent ?? '';
    if (this.#lists.length === 0) this.writer.gap(Gap.paragraph);
  }
}

function writeLines(writer: MarkdownWriter, text: string): void {
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (index > 0) writer.lineBreak();
    writer.write(line);
  }
}

/** No HTML passes through, and only http, https and mailto links. Relative links need `baseUrl`. */
export function htmlToMarkdown(html: string, baseUrl?: string): string {
  const converter = new Converter(baseUrl);
  scanHtml(html, converter);
  return converter.writer.finish();
}

export function textToMarkdown(text: string): string {
  const writer = new MarkdownWriter();
  writeLines(writer, text);
  return writer.finish();
}
