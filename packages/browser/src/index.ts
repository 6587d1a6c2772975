export { type LiveControl, listControls, press } from './act/controls.ts';
export { dismissBanner, play } from './act/play.ts';
export { scroll } from './act/scroll.ts';
export { BrowserError } from './browser-error.ts';
export { type BrowserPool, createBrowserPool, type Loan } from './pool/pool.ts';
export { type Glance, settle } from './tab/settle.ts';
export type { Tab } from './tab/tab.ts';
export type { Call, Courtesy, LogEntry } from './tab/traffic.ts';
