import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { faults, makeJobs } from '@jobfleet/practice';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { accessibilityFaults, useDashboard } from './kit/dashboard.ts';
import { addressSaid, titlesAndPlaces, useJobfleet, useServe, useSite } from './kit/index.ts';

const PHONE = { width: 375, height: 720 };

test('a new user gets from an empty dashboard to a filtered CSV', async () => {
  const jobs = makeJobs(70, { seed: 1 });
  const [jobfleet, site] = await Promise.all([useJobfleet('embedded'), useSite({ jobs })]);
  const page = await useDashboard((await useServe(jobfleet)).url);
  await page.goto('/');
  await page.getByRole('link', { name: 'Add a source' }).click();
  await page.getByLabel('Address of a careers page').fill(site.url);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: jobs[0].title, exact: true }).first().waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Add and collect' }).click();
  await page.getByRole('table', { name: 'Sources' }).getByText('Complete').waitFor();
  await page.getByRole('link', { name: 'see the jobs' }).click();
  await page.getByText('70 jobs').waitFor();

  const { country, location } = jobs.find(({ title }) => title.includes('Senior'));
  const wanted = jobs.filter((job) => job.country === country && job.title.includes('Senior'));
  await page.keyboard.press('/');
  await page.keyboard.type('title:senior');
  await page.waitForURL(/q=title/);
  const countries = page.getByRole('group', { name: 'Country' });
  await page.getByText('70 jobs').waitFor({ state: 'hidden' });
  if (await countries.getByRole('button', { name: 'more' }).isVisible())
    await countries.getByRole('button', { name: 'more' }).click();
  await countries.getByRole('checkbox', { name: location.split(', ')[1] }).check();
  await page.reload();
  await page
    .getByRole('status')
    .getByText(new RegExp(`^${wanted.length} jobs?$`))
    .waitFor();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Export CSV' }).click(),
  ]);
  expect(titlesAndPlaces(parse(await readFile(await download.path()), { bom: true, columns: true }))).toEqual(
    titlesAndPlaces(wanted),
  );

  await page.keyboard.press('j');
  await page.keyboard.press('Enter');
  await page.getByRole('region', { name: 'Job' }).getByRole('heading', { name: 'History' }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await page.waitForURL((url) => !url.searchParams.has('job'));
  expect(await page.evaluate(() => document.activeElement.className)).toBe('job-row');
});

test('a stopped run is resumed, and an extractor edited and rolled back; every page passes axe on a phone too', async () => {
  const jobfleet = await useJobfleet('embedded');
  const site = await useSite({ jobs: makeJobs(40), faults: { 2: faults.times(1, faults.status(403)) } });
  await jobfleet.collect(site.url, '--no-details');
  const page = await useDashboard((await useServe(jobfleet)).url);

  await page.goto('/overview');
  await page.getByRole('region', { name: 'Needs a person' }).getByRole('link').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('region', { name: 'Needs a person' }).getByRole('link').click();
  const run = page.getByRole('region', { name: 'Run' });
  await run.getByText('The site turns jobfleet away').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await run.getByRole('button', { name: 'Resume' }).click();
  await run.getByText('Reached the end of the list').waitFor();

  await run.getByRole('link', { name: 'Its extractor' }).click();
  const editor = page.getByLabel('Extractor document');
  const document = JSON.parse(await editor.inputValue());
  const preview = async (edited) => {
    await editor.fill(JSON.stringify(edited));
    await page.getByRole('button', { name: 'Preview on the live page' }).click();
  };
  await preview({ ...document, rows: { ...document.rows, selector: '.nothing' } });
  await page.locator('.notice.warn').waitFor();
  expect(await page.getByRole('button', { name: 'Save as a new version' }).count()).toBe(0);
  await preview({ ...document, paging: { by: 'none' } });
  await page.getByRole('button', { name: 'Save as a new version' }).click();
  await page.locator('ins', { hasText: 'none' }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Roll back to this' }).click();
  await page.getByRole('button', { name: 'Withdraw what later ones wrote?' }).click();
  await page.getByText('Version 1 is current').waitFor();

  await page.setViewportSize(PHONE);
  for (const path of ['/', '/?job=1', '/overview', '/sources', '/runs', '/extractors']) {
    await page.goto(path);
    await page.locator('main :is(.job-row, table, .facts, .chart):visible').first().waitFor();
    expect(await accessibilityFaults(page), path).toEqual([]);
  }
});

test('scraped text stays text, a read-only token changes nothing, and errors say their cause', async () => {
  const tokens = { JOBFLEET_TOKEN: 'w'.repeat(32), JOBFLEET_READ_TOKEN: 'r'.repeat(32) };
  const jobfleet = await useJobfleet('embedded', { env: tokens });
  const site = await useSite({ jobs: [] });
  const title = 'Welder <img src=x onerror="document.title=1">';
  const description = `[run](javascript:alert(1)) ![picture](${site.origin}/spy.png) [site](${site.origin}/about)`;
  await writeFile(
    join(jobfleet.folder, 'rows.json'),
    JSON.stringify([{ title, company: 'Acme', salary: '$21.75/hr', description }]),
  );
  await jobfleet.run('import', 'rows.json');
  const page = await useDashboard((await useServe(jobfleet)).url);

  await page.goto('/?job=1');
  await page.getByLabel('Token').fill('wrong');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').getByText('not one of').waitFor();
  await page.getByLabel('Token').fill(tokens.JOBFLEET_READ_TOKEN);
  await page.keyboard.press('Enter');
  await page.locator('.prose').waitFor();
  expect(await page.locator('main img, main a[href^="javascript"]').count()).toBe(0);
  expect(await page.getByRole('heading', { level: 2 }).textContent()).toBe((await jobfleet.list('jobs'))[0].title);
  expect(site.requests).toEqual([]);
  expect(await page.locator('.facts').textContent()).toContain('$21.75 an hour');

  await page.goto('/?country=Atlantis');
  await page.getByRole('alert').getByText('is not a country').waitFor();
  await page.goto('/sources');
  expect(await page.getByRole('button', { name: /^Remove/ }).isDisabled()).toBe(true);
});

test('demo collects the practice sites, merges the copies, and serves the dashboard until Ctrl-C', async () => {
  const jobfleet = await useJobfleet('embedded');
  const demo = jobfleet.start('demo', '--serve');
  const page = await useDashboard(await addressSaid(demo.said));
  await page.goto('/');
  await page.getByText('103 jobs').waitFor();
  demo.child.kill('SIGINT');
  expect(await demo.done).toMatchObject({ code: 0, stderr: expect.stringContaining('127 postings are 103 jobs') });
});
