import type { ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import { Outside } from '../ui/bits.tsx';

const HEADINGS = Object.fromEntries(['h1', 'h2', 'h3', 'h5', 'h6'].map((level) => [level, 'h4']));

/** A picture would be a request to another host, so its words stand in for it. */
const COMPONENTS: Components = {
  ...HEADINGS,
  a: ({ href, children }) => <Outside href={href}>{children}</Outside>,
  img: ({ alt }) => alt,
};

/** Scraped Markdown. HTML in it is shown as text. */
export default function Description({ text }: { text: string }): ReactNode {
  return (
    <div className="prose" dir="auto">
      <Markdown components={COMPONENTS}>{text}</Markdown>
    </div>
  );
}
