import type { PageResponse } from '@jobfleet/core';
import type { Visit } from '../page/visit.ts';
import { hasScripts } from './has-scripts.ts';

/** A page with scripts is shown to a model once, as a browser draws it; as it was served only if no browser could. */
export function isLeftToBrowser({ claim }: Visit, response: PageResponse): boolean {
  const { scripted, trail } = claim.context;
  if (scripted?.studied) return scripted.advised === true;
  return !scripted && !trail && hasScripts(response.text);
}
