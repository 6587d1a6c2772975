import type { JobQuery } from '@jobfleet/core';
import { wordOfRank } from './seed-jobs.ts';

const FILTERS: JobQuery[] = [
  {},
  { country: ['DE'], workplace: ['remote'] },
  { near: ['Lyon'], postedSince: '30d' },
  { minPay: 90_000, currency: 'EUR', notCity: ['Berlin'] },
  { company: ['No Such Firm'] },
];

const withFilters = (words: string[]): JobQuery[] =>
  words.flatMap((q) => FILTERS.map((filters) => ({ q, ...filters })));

/** From words that nearly every job has to one that five have, each alone and with each set of filters. */
export const QUERY_CASES = {
  'common words': withFilters([
    'engineer',
    'data engineer -title:senior',
    '"product manager"',
    'c++ OR c#',
    wordOfRank(1),
    `analyst ${wordOfRank(2)}`,
    `${wordOfRank(10)} ${wordOfRank(20)}`,
  ]),
  'rare words': withFilters([
    wordOfRank(1000),
    wordOfRank(20_000),
    `engineer ${wordOfRank(5000)}`,
    `${wordOfRank(1)} ref77`,
    'buyer copywriter',
    'absent',
  ]),
};
