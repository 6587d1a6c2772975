import type { FeedEntry } from '@jobfleet/store/query/change-feed';
import type { DatasetJob } from '@jobfleet/store/query/dataset-job';
import type { ListedPosting } from '@jobfleet/store/query/list-postings';
import { jobView } from './job-view.ts';
import { fields, typedFields, type View } from './view.ts';

export const datasetJobView: View<DatasetJob> = {
  ...jobView,
  flat: [
    ...jobView.flat,
    ...typedFields<DatasetJob>('number', 'yearlyPayMin', 'yearlyPayMax'),
    ...typedFields<DatasetJob>('boolean', 'firstHarvest'),
    ...fields<DatasetJob>('closeReason', 'listId'),
  ],
};

export const postingView: View<ListedPosting> = {
  table: fields('id', 'jobId', 'source', 'title'),
  flat: [
    ...fields<ListedPosting>('id', 'jobId', 'source', 'externalId', 'title', 'company', 'location', 'workplace'),
    ...fields<ListedPosting>('department', 'employmentType', 'salary', 'postedAt', 'url', 'mergeReason'),
    ...typedFields<ListedPosting>('boolean', 'firstHarvest'),
    ...typedFields<ListedPosting>('instant', 'seenAt', 'firstSeenAt', 'lastSeenAt', 'closedAt'),
    ...fields<ListedPosting>('closeReason', 'description'),
  ],
};

const entryColumns = fields<FeedEntry>('cursor', 'at', 'kind', 'jobId');

function detailOf({ before, absorbed, from, reason }: FeedEntry): string | null {
  if (before) return Object.keys(before).join(', ');
  if (absorbed) return `absorbed ${absorbed.join(', ')}`;
  return from ? `from ${from}` : (reason ?? null);
}

export const changeView: View<FeedEntry> = {
  table: [
    ...entryColumns.map((column) => ({ ...column, whole: true })),
    { name: 'title', value: ({ job }) => job?.title ?? null },
    { name: 'detail', value: detailOf },
  ],
  flat: [
    ...entryColumns,
    { name: 'absorbed', value: ({ absorbed }) => absorbed?.join('; ') ?? null },
    ...datasetJobView.flat.map((column) => ({ ...column, value: ({ job }: FeedEntry) => job && column.value(job) })),
  ],
  empty: 'Nothing has changed.',
};
