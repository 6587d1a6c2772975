import type { Session } from '@jobfleet/server/api-types';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { send } from './client.ts';

export function useSession(): UseQueryResult<Session> {
  return useQuery({ queryKey: ['session'], queryFn: () => send<Session>('GET /session'), staleTime: 60_000 });
}

export function useCanWrite(): boolean {
  return useSession().data?.access === 'write';
}
