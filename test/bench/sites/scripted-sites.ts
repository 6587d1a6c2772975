import type { Bench } from '../workload.ts';
import { type Sites, startSites } from './start-sites.ts';

export interface ScriptedPlan {
  /** `offset` draws its rows from a JSON API; `linked` decodes them in each page, so only a browser can read it. */
  kind: 'offset' | 'linked';
  pagesEach: number;
}

/** Four hosts whose lists are drawn by scripts, with 25 rows a page. */
export function startScriptedSites(bench: Bench, plan: ScriptedPlan): Promise<Sites> {
  return startSites(bench, new URL('scripted-server.ts', import.meta.url), plan);
}
