import { type Env, messageOf } from '@jobfleet/core';
import type { Browser, LaunchOptions } from 'playwright';
import { BrowserError } from '../browser-error.ts';
import { findChromium, INSTALL_ADVICE } from './find-chromium.ts';

export interface ChromiumOptions {
  env?: Env;
  headed?: boolean;
  /** Hears that Chromium is being installed, which takes a while. */
  onInstall?(): void;
}

/** Pages reach the network through the guard's proxy, which resolves names itself. These shut every other way out. */
const NO_OTHER_TRAFFIC = [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--disable-quic',
  '--disable-domain-reliability',
  '--no-pings',
];
const NO_NEEDLESS_WORK = ['--disable-gpu', '--blink-settings=imagesEnabled=false', '--disable-remote-fonts'];
const OUR_SETTING = /^(JOBFLEET|OPENAI)_/;

/** Returns a function that starts a Chromium. Playwright is loaded, and Chromium looked for, on the first call. */
export function launcher({ env = process.env, headed = false, onInstall }: ChromiumOptions): () => Promise<Browser> {
  let finding: Promise<string> | undefined;
  let chromiumSandbox = process.getuid?.() !== 0;

  return async () => {
    const { chromium } = await import('playwright');
    finding ??= findChromium(env, chromium.executablePath(), onInstall);
    const options: LaunchOptions = {
      executablePath: await finding,
      headless: !headed,
      args: [...NO_OTHER_TRAFFIC, ...(headed ? [] : NO_NEEDLESS_WORK)],
      env: Object.fromEntries(Object.entries(env).filter(([name]) => !OUR_SETTING.test(name))),
      // The command has its own orderly stop. If it is killed, Chromium ends with the pipe that drives it.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    };

    async function launch(): Promise<Browser> {
      try {
        return await chromium.launch({ ...options, chromiumSandbox });
      } catch (error) {
        // Containers and some distributions forbid the namespaces that the sandbox is made of.
        if (chromiumSandbox && /sandbox|namespace/i.test(messageOf(error))) {
          chromiumSandbox = false;
          return launch();
        }
        const message = `${options.executablePath} did not start (${messageOf(error).split('\n')[0]}).`;
        if ((error as Error).name === 'TimeoutError') throw new BrowserError('lost', message);
        throw new BrowserError('unavailable', `${message} ${INSTALL_ADVICE}`);
      }
    }
    return launch();
  };
}
