import type { PageRequest } from '@jobfleet/core';
import { containerOf, isForm, type Parameter, parametersOf, withParameter } from './parameters.ts';

const SECRET_NAME =
  /token|secret|passw|pwd|auth(?!or(?!i))|session|csrf|xsrf|nonce|signature|credential|cookie|bearer|jwt|(?:api|access|subscription|client|private)[-_]?key|^(?:key|sig|sid|pass|otp)$/i;
/** These are called tokens, but only say where a list goes on. */
const PAGING_NAME = /page|next|continu|cursor|skip|scroll/i;
const SECRET_VALUE = /^(?:bearer|basic) |^eyJ[\w-]+\.[\w-]+\./i;
/** Any other header may be a credential under a name of the site's own, if its value is long enough to be one. */
const PLAIN_HEADER = /^(?:accept|accept-language|content-type|origin|x-requested-with)$/;
const BROWSER_HEADER = /^(?:sec-|user-agent$|referer$|upgrade-|cache-control$|pragma$|priority$|content-length$)/;
const TOKEN_LIKE = /^(?=.*\d)\S{12,}$|^\S{24,}$/;

function isSecret({ place, value }: Parameter): boolean {
  const isNamed = place.slice(1).some((name) => SECRET_NAME.test(name) && !PAGING_NAME.test(name));
  return isNamed || SECRET_VALUE.test(String(value));
}

function isPlainHeader([name, value]: [string, string]): boolean {
  if (PLAIN_HEADER.test(name)) return true;
  return !(BROWSER_HEADER.test(name) || SECRET_NAME.test(name) || SECRET_VALUE.test(value) || TOKEN_LIKE.test(value));
}

/** A recorded request with nothing left that could sign anybody in. A body that cannot be looked into is dropped. */
export function withoutCredentials({ url, method, headers = {}, body }: PageRequest): PageRequest {
  const address = Object.assign(new URL(url), { username: '', password: '' });
  const plain = Object.entries(headers).filter(isPlainHeader);
  const request: PageRequest = {
    url: address.href.replace(/;jsessionid=[^?#/]*/i, ''),
    ...(method && method !== 'GET' && { method }),
    ...(plain.length > 0 && { headers: Object.fromEntries(plain) }),
    ...(body && (isForm(body) || containerOf(body)) && { body }),
  };
  return parametersOf(request)
    .filter(isSecret)
    .reduce((cleaned, { place }) => withParameter(cleaned, place, undefined), request);
}
