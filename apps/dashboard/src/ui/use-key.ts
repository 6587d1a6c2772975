import { useEffect, useEffectEvent } from 'react';

/** A shortcut for the whole page. It stays out of the way of typing, dialogs and the browser's own shortcuts. */
export function useKey(keys: string[], act: (key: string) => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const busy = (event.target as Element).closest('input:not([type=checkbox]), textarea, select, dialog');
    if (!keys.includes(event.key) || busy || event.metaKey || event.ctrlKey || event.altKey) return;
    event.preventDefault();
    act(event.key);
  });
  useEffect(() => {
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);
}
