import { INSTALL_ADVICE } from '@jobfleet/browser/pool/find-chromium';
import { launcher } from '@jobfleet/browser/pool/launch';
import { type Finding, ok, warning } from './finding.ts';

class NotInstalled extends Error {}

/** Starts Chromium as a worker would, but installs none. */
export async function checkBrowser(): Promise<Finding[]> {
  const launch = launcher({
    onInstall() {
      throw new NotInstalled();
    },
  });
  try {
    const browser = await launch();
    await browser.newPage().finally(() => browser.close());
    return [ok(`Chromium ${browser.version()} starts.`)];
  } catch (error) {
    if (!(error instanceof NotInstalled)) throw error;
    return [warning('No Chromium was found. The first site that needs one will try to install it.', INSTALL_ADVICE)];
  }
}
