/** Sends at once when idle. Items that arrive while a call is under way go together in the next one. */
export function gathering<T>(send: (items: T[]) => Promise<unknown>): (items: T[]) => Promise<unknown> {
  let gathered: T[][] = [];
  let latest: Promise<unknown> = Promise.resolve();
  const sendGathered = (): Promise<unknown> => {
    const items = gathered.flat();
    gathered = [];
    return send(items);
  };
  return (items) => {
    if (gathered.push(items) === 1) latest = latest.then(sendGathered, sendGathered);
    return latest;
  };
}
