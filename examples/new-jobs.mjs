// Collects careers pages, prints the engineering jobs first seen there in the past day, and saves all jobs as CSV.
//   node examples/new-jobs.mjs https://jobs.lever.co/acme https://example.com/careers
import { writeFile } from 'node:fs/promises';
import { openJobfleet } from 'jobfleet';

const jobfleet = await openJobfleet();
try {
  const { runs, refused } = await jobfleet.collect(process.argv.slice(2), { details: false });
  for (const { message } of refused) console.error(message);
  for (const { source, status, message } of runs) console.error(`${source}: ${status}. ${message}`);

  const source = runs.map((run) => run.source);
  for await (const job of jobfleet.jobs({ source, q: 'title:engineer', firstSeenSince: '24h' }))
    console.log(`${job.id}\t${job.title}\t${job.url}`);

  const { chunks } = await jobfleet.export({ source, format: 'csv' });
  await writeFile('jobs.csv', chunks);
} finally {
  await jobfleet.close();
}
