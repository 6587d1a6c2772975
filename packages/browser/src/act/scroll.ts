import type { Tab } from '../tab/tab.ts';

/** Runs in the page. */
async function scrollFrame(text: string | undefined): Promise<void> {
  const elements = [...document.querySelectorAll('*')];
  for (const element of elements) elements.push(...(element.shadowRoot?.querySelectorAll('*') ?? []));
  if (text) {
    const shows = ({ childElementCount, textContent }: Element) =>
      childElementCount === 0 && textContent?.includes(text);
    elements
      .findLast((element) => shows(element) && element.checkVisibility())
      ?.scrollIntoView({ behavior: 'instant' });
    return;
  }
  const panes = elements.filter((element) => element.scrollHeight > element.clientHeight + 20);
  const scrollBy = (back: number) => {
    for (const pane of panes) pane.scrollTo({ top: pane.scrollHeight - pane.clientHeight - back, behavior: 'instant' });
  };
  // A list that is at its bottom already notices nothing unless it leaves and comes back.
  scrollBy(800);
  await new Promise((resolve) => setTimeout(resolve, 50));
  scrollBy(0);
}

/**
 * Scrolls the last element that shows `text` to the top, which passes over no row of a list that draws only what is
 * in view. Without a text, scrolls every pane to its bottom.
 */
export async function scroll(tab: Tab, text?: string): Promise<void> {
  await tab.inFrames((frame) => frame.evaluate(scrollFrame, text));
}
