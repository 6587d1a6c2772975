import { type Access, accessOf, sign, type Tokens } from './tokens.ts';

const NAME = 'jobfleet_session';
const SESSION = new RegExp(`(?:^|; )${NAME}=(\\d{1,15})\\.([\\w-]+)`);
const LIFE_SECONDS = 30 * 24 * 3600;

const purposeOf = (expiry: string | number) => `session until ${expiry}`;

function cookie(value: string, seconds: number, secure = false): string {
  return `${NAME}=${value}; Path=/api; Max-Age=${seconds}; HttpOnly; SameSite=Strict${secure ? '; Secure' : ''}`;
}

/** A cookie is the one credential that EventSource and download links send. It is signed, so any server can check it. */
export function sessionCookie(token: string, secure: boolean, now = Date.now()): string {
  const expiry = now + LIFE_SECONDS * 1000;
  return cookie(`${expiry}.${sign(token, purposeOf(expiry))}`, LIFE_SECONDS, secure);
}

export const ENDED_SESSION = cookie('', 0);

export function accessOfSession(tokens: Tokens, cookies = '', now = Date.now()): Access {
  const [, expiry = '0', signature = ''] = SESSION.exec(cookies) ?? [];
  return Number(expiry) > now ? accessOf(tokens, signature, purposeOf(expiry)) : 'none';
}
