import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { send } from '../api/client.ts';
import { Failure } from '../ui/states.tsx';

export function SignIn(): ReactNode {
  const queries = useQueryClient();
  const signIn = useMutation({
    mutationFn: (form: FormData) => send('POST /session', { token: form.get('token') }),
    onSuccess: (session) => queries.setQueryData(['session'], session),
  });
  return (
    <main className="sign-in">
      <form className="card stack" action={(form) => signIn.mutate(form)}>
        <img src="/icon.svg" alt="" width={36} height={36} />
        <h1>Sign in to jobfleet</h1>
        <label className="field">
          Token
          <input name="token" type="password" autoComplete="current-password" required />
        </label>
        <p className="quiet">It is the server's JOBFLEET_TOKEN, or its read-only token.</p>
        <Failure of={[signIn]} />
        <button type="submit" className="primary">
          Sign in
        </button>
      </form>
    </main>
  );
}
