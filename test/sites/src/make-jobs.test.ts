import { expect, test } from 'vitest';
import { companyName, makeJobs } from './make-jobs.ts';

test('a seed always gives the same jobs, and a greater count only adds to them', () => {
  expect(makeJobs(30, { seed: 4 }).slice(0, 20)).toEqual(makeJobs(20, { seed: 4 }));
});

test('no two jobs share an id, or an employer, title and place', () => {
  const jobs = [1, 2].flatMap((seed) => makeJobs(5000, { seed }));
  expect(new Set(jobs.map((job) => job.id)).size).toBe(10_000);
  expect(new Set(jobs.map((job) => `${job.company}|${job.title}|${job.location}`)).size).toBe(10_000);
});

test('each seed names another company', () => {
  expect(new Set(Array.from({ length: 5000 }, (_, seed) => companyName(seed))).size).toBe(5000);
});

test('descriptions grow to the size asked for', () => {
  for (const { description } of makeJobs(20, { descriptionBytes: 4000 }))
    expect(Math.abs(description.length - 4000)).toBeLessThan(200);
});
