import { Search } from 'lucide-react';
import type { ReactNode } from 'react';

/** A box that narrows a list as one types. */
export function Narrow({
  name,
  words,
  onChange,
}: {
  name: string;
  words: string;
  onChange(words: string): void;
}): ReactNode {
  return (
    <search className="search">
      <Search />
      <input
        type="search"
        aria-label={name}
        placeholder={name}
        value={words}
        onChange={({ target }) => onChange(target.value)}
      />
    </search>
  );
}
