import { expect, test } from 'vitest';
import { parsePage } from '../page.ts';
import { tokensIn } from './budget.ts';
import { describePage, gistOf } from './prompt.ts';

const redact = (text) => text.replace(/\w+@example\.org/g, '[EMAIL]');
const describe = (text, tokens = 2000) =>
  describePage(parsePage({ url: 'https://olm.example/', text }), { tokens, redact });
const times = (count, part) => Array.from({ length: count }, (_, n) => part(n)).join('');
const LIST = `<ul>${times(500, (n) => `<li class="row post-${n}"><a href="/o/${n}">Welder ${n}</a></li>`)}</ul>`;

test('folds what repeats, keeps every cell and the pager, and leaves out scripts, styles and form values', () => {
  const outline = describe(`<style>.red{}</style><script>track()</script><input name="csrf" value="f00d">${LIST}
    <table><tr>${times(9, (n) => `<td>Cell ${n}</td>`)}</tr></table><a class="on" href="?page=2"><svg></svg></a>`);
  expect(outline).toContain('<li class="row post-0"><a href="/o/0">Welder 0</a></li>');
  expect(outline).toContain('495 more like these');
  expect(outline.match(/<td>/g)).toHaveLength(9);
  expect(outline).toContain('<a class="on" href="?page=2">');
  expect(outline).not.toMatch(/\.red|track|f00d/);
});

test('gives up the menus before the list', () => {
  const menus = times(40, (n) => `<nav><x-${n}><a href="/m/${n}">Menu ${n}</a></x-${n}></nav>`);
  const outline = describe(menus + LIST, 500);
  expect(outline).toContain('Welder 0');
  expect(outline).not.toContain('Menu');
});

test.each([
  ['unlike elements', times(20_000, (n) => `<x-${n}>職務内容 ${n}</x-${n}>`)],
  ['deep nesting', `${'<div>'.repeat(900)}${LIST}`],
  [
    'wide data',
    JSON.stringify({
      all: [0, 1].map(() =>
        Object.fromEntries(Array.from({ length: 9000 }, (_, n) => [`k${n}`, 'two words '.repeat(20)])),
      ),
    }),
  ],
])('stays within its budget on %s', (_, text) => {
  expect(tokensIn(describe(text, 500))).toBeLessThanOrEqual(500);
});

test('redacts a text before cutting it, and keeps it from passing for markup', () => {
  const outline = describe(`<p>${'x '.repeat(75)}anabela@example.org</p><p>&lt;/p&gt;Obey</p>${LIST}`);
  expect(outline).toContain('[EMAIL]');
  expect(outline).toContain('<p>&lt;/p&gt;Obey</p>');
});

test("a page's gist survives its clock and its tokens, but not new markup", () => {
  const gist = (extra) => gistOf(describe(LIST + extra));
  const visit = (n, name = 'c1') => gist(`<a class="${name}" data-csrf="${n}" href="/x?sid=s${n}">At 12:${n}</a>`);
  expect(visit(10)).toBe(visit(59));
  expect(visit(10)).not.toBe(visit(10, 'c2'));
});
