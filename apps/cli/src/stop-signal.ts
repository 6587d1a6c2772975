/** Fires on the first Ctrl-C or SIGTERM, so that work can be put down in good order. A second one ends the process. */
export function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  let firstAt = 0;
  function stop(): void {
    // npm passes on the Ctrl-C that the terminal has sent already, so two at once are one.
    if (firstAt && Date.now() - firstAt > 500) process.exit(1);
    firstAt ||= Date.now();
    stopping.abort();
  }
  process.on('SIGINT', stop).on('SIGTERM', stop);
  return stopping.signal;
}
