import { expect, test } from 'vitest';
import { DESIGNS } from './fixtures/designs.ts';
import { ADDRESS, framed, vacancies } from './fixtures/pages.ts';
import { detectWall, parsePage, synthesise } from './index.ts';

const pageOf = (text) => parsePage({ url: ADDRESS, text });
const list = DESIGNS['named cards'].draw(vacancies(2));

test.each([
  [/Cloudflare/, '<title>Un instant…</title><script>window._cf_chl_opt = {}</script>'],
  [/DataDome/, '<script src="https://ct.captcha-delivery.com/c.js"></script>'],
  [/Turnstile/, framed('<h1>Verify you are human</h1><div class="cf-turnstile"></div>')],
  [/reCAPTCHA/, '<form><div class="g-recaptcha"></div><button>Weiter</button></form>'],
  [/hCaptcha/, '<p>One more step</p><div class="h-captcha"></div>'],
  [/bot check/, '<h1>Access Denied</h1><p>Reference 18.4f2</p>'],
  [/login/, framed('<form><input name="user"><input type="password"><button>Sign in</button></form>')],
  [/second factor/, framed('<p>Enter the verification code that we sent you.</p><input name="code">')],
])('names the wall %s', (name, text) => {
  expect(detectWall(pageOf(text))).toMatch(name);
  expect(synthesise(pageOf(text)).kind).toBe('challenge');
});

test.each([
  ['a CAPTCHA beside a list', framed(`${list}<form><div class="g-recaptcha"></div></form>`)],
  ['a login form beside a list', framed(`${list}<input type="password">`)],
  ['a login form beside a notice of no openings', framed('<p>No open positions.</p><input type="password">')],
  [
    'a contact form',
    framed('<form><input name="a"><input name="b"><textarea></textarea><div class="h-captcha"></div></form>'),
  ],
  ['a shell for scripts', '<div id="root"></div><noscript>Please enable JavaScript.</noscript>'],
  ['a shell with a notice about its forms', '<div id="root"></div><p>This site is protected by reCAPTCHA.</p>'],
])('%s is no wall', (_, text) => {
  expect(detectWall(pageOf(text))).toBeNull();
});
