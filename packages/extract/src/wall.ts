import { isHidden } from './dom/names.ts';
import { linesOf } from './dom/text.ts';
import { findAll, findFirst, lineage } from './dom/tree.ts';
import { hasEmptyNotice } from './empty.ts';
import type { Page } from './page.ts';
import { findMarkupLists } from './synthesis/markup-lists.ts';
import { outlineOf } from './synthesis/outline.ts';
import { BOT_CHECKS, SECOND_FACTORS, SIGN_IN_NEEDED } from './words/notices.ts';

/** Markup that only a vendor's interstitial has. */
const INTERSTITIALS: Record<string, RegExp> = {
  Cloudflare: /_cf_chl_opt|id=["']challenge-(?:form|running)|cf-browser-verification/,
  DataDome: /captcha-delivery\.com/,
  PerimeterX: /px-captcha/,
  Imperva: /_Incapsula_Resource\?(?!SWJIYLWA)/,
  'AWS WAF': /gokuProps|AwsWafIntegration\.(?:checkForceRefresh|saveReferrer)/,
  Akamai: /sec-if-cpt-container|sec-cpt-if/,
  Sucuri: /sucuri_cloudproxy_js/,
  SiteGround: /\.well-known\/sgcaptcha/,
};
/** Scripts that also ride on ordinary pages, and are a wall only where the response has nothing else. */
const GATES: Record<string, RegExp> = {
  Imperva: /_Incapsula_Resource/,
  Kasada: /window\.KPSDK/,
  'DDoS-Guard': /\.well-known\/ddos-guard/,
};
/** Characters of markup, too few for an application's shell. */
const BARE_RESPONSE = 1000;
/** Widgets that also guard ordinary forms. */
const CAPTCHAS: Record<string, RegExp> = {
  Turnstile: /class=["'][^"'<>]{0,80}cf-turnstile/,
  hCaptcha: /class=["'][^"'<>]{0,80}h-captcha/,
  reCAPTCHA: /class=["'][^"'<>]{0,80}g-recaptcha["' ]|recaptcha\/api2\/anchor/,
};
/** Characters of text. A wall has little to say, though it may wear the site's header and footer. */
const [BARE_PAGE, SHORT_PAGE] = [400, 2500];

function vendorIn(vendors: Record<string, RegExp>, text: string): string | undefined {
  return Object.keys(vendors).find((name) => vendors[name]?.test(text));
}

/** What on this page looks like a wall, whatever else it shows. */
export function signOfWall(page: Page): string | null {
  const { dom, text } = page;
  const lines = linesOf(
    dom.children,
    (element) => element.name === 'nav' || element.name === 'footer' || isHidden(element),
  );
  const size = lines.join('').length;
  if (size > SHORT_PAGE) return null;
  const title = linesOf(findFirst(dom.children, ({ name }) => name === 'title')?.children ?? []);
  const says = (words: typeof BOT_CHECKS): boolean =>
    [...title, ...lines].some((line) => line.length < 300 && words.in(line));
  const inputs = findAll(
    dom.children,
    ({ name, attribs }) => (name === 'input' && attribs.type !== 'hidden') || name === 'textarea',
  )
    .slice(0, 100)
    .filter((input) => !lineage(input).some((at) => isHidden(at) || /modal|dropdown/.test(at.attribs.class ?? '')));

  const interstitial = vendorIn(INTERSTITIALS, text);
  if (interstitial && (size < BARE_PAGE || says(BOT_CHECKS))) return `a ${interstitial} bot check`;
  const gate = !size && text.length < BARE_RESPONSE && vendorIn(GATES, text);
  if (gate) return `a ${gate} bot check`;
  if (hasEmptyNotice(page)) return null;
  const asksForCode = inputs.some(({ attribs }) => attribs.autocomplete === 'one-time-code');
  if (asksForCode || (inputs.length > 0 && says(SECOND_FACTORS))) return 'a request for a second factor';
  if (inputs.some(({ attribs }) => attribs.type === 'password') || (says(SIGN_IN_NEEDED) && size < BARE_PAGE))
    return 'a login wall';
  if (inputs.length > 2) return null;
  const captcha = vendorIn(CAPTCHAS, text);
  if (captcha && (says(BOT_CHECKS) || (size < BARE_PAGE && !inputs.some(({ name }) => name === 'input'))))
    return `a ${captcha} CAPTCHA`;
  // A wall that explains itself at length has its notice for a title; an article's title only mentions one.
  const isTitled = title.some((line) => line.split(/ [|–-] /).some(BOT_CHECKS.is));
  return says(BOT_CHECKS) && (size < 2 * BARE_PAGE || isTitled) ? 'a bot check' : null;
}

/** Names the wall that is shown in place of the page ("a Cloudflare bot check"). A form beside a readable list is none. */
export function detectWall(page: Page): string | null {
  const sign = signOfWall(page);
  return sign && !findMarkupLists(outlineOf(page), new Map()).length ? sign : null;
}
