import { Moon, Sun } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useState } from 'react';

const KEY = 'jobfleet.theme';

/** Follows the system until it is pressed. */
export function ThemeSwitch(): ReactNode {
  const [chosen, setChosen] = useState(() => localStorage.getItem(KEY));
  useLayoutEffect(() => {
    if (chosen) document.documentElement.dataset.theme = chosen;
  }, [chosen]);
  const dark = chosen ? chosen === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  const other = dark ? 'light' : 'dark';
  function choose(): void {
    localStorage.setItem(KEY, other);
    setChosen(other);
  }
  return (
    <button
      type="button"
      className="icon"
      aria-label={`Use the ${other} theme`}
      title={`Use the ${other} theme`}
      onClick={choose}
    >
      {dark ? <Sun /> : <Moon />}
    </button>
  );
}
