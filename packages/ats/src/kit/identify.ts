import type { PageRequest, PageResponse } from '@jobfleet/core';
import type { Board, Identity, Provider } from '../provider.ts';
import { compact } from './fields.ts';
import { isGone } from './reply.ts';

/** A provider's `identify`. A board that is not there, or that gives neither name nor site, is nobody's. */
export function identifyBy<Params extends Record<string, string>>(
  request: (board: Board<Params>) => PageRequest,
  read: (response: PageResponse, board: Board<Params>) => Identity | null,
): Provider<Params>['identify'] {
  return {
    request,
    read(response, board) {
      const identity = isGone(response) ? null : read(response, board);
      return identity?.company || identity?.site ? compact(identity) : null;
    },
  };
}
