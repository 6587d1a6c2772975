import { expect, test } from 'vitest';
import { ADDRESS, framed } from './fixtures/pages.ts';
import { parsePage, saysEmpty, synthesise } from './index.ts';

const pageOf = (content) => parsePage({ url: ADDRESS, text: framed(content) });

test.each([
  'We don’t have any open roles right now. If that changes, you will read it here.',
  'Sorry, no vacancies.',
  'We are not hiring.',
  'We currently have no openings, but if you would like to hear from us, write.',
  'Your search for “zzz” did not match any jobs.',
  '0 jobs found',
  'Derzeit sind keine Stellen ausgeschrieben.',
  'Aucune offre ne correspond à votre recherche.',
  'No hay vacantes disponibles.',
  'Er zijn momenteel geen vacatures.',
  '現在募集中の求人はありません。',
  '<span class="no-results">Nothing here, and not for want of trying</span>',
])('"%s" says that the list is empty', (notice) => {
  expect(saysEmpty(pageOf(`<p>${notice}</p>`))).toBe(true);
  expect(synthesise(pageOf(`<p>${notice}</p>`)).kind).toBe('empty');
});

test.each([
  '<p>If there are no open positions that suit you, write to us.</p>',
  '<p>Keine passende Stelle gefunden?</p>',
  '<p>You have no saved jobs.</p>',
  '<p>Not just a job.</p>',
  '<p>No two jobs here are the same, and we keep an open mind.</p>',
  '<p>10 jobs found</p>',
  '<p hidden>No jobs found</p>',
  '<p v-if="!jobs.length">No jobs found</p>',
])('%s does not', (content) => {
  expect(saysEmpty(pageOf(content))).toBe(false);
});
