// Collects careers pages, prints their remote jobs that were first seen in the past day, and saves all jobs as CSV.
//   node examples/new-remote-jobs.mjs https://jobs.lever.co/acme https://example.com/careers
import { writeFile } from 'node:fs/promises';
import { openJobfleet } from 'jobfleet';

const jobfleet = await openJobfleet();
try {
  const { runs, refused } = await jobfleet.collect(process.argv.slice(2), { details: false });
  for (const { message } of refused) console.error(message);
  for (const { source, status, message } of runs) console.error(`${source}: ${status}. ${message}`);

  const source = runs.map((run) => run.source);
  for await (const job of jobfleet.jobs({ source, workplace: 'remote', firstSeenSince: '24h' }))
    console.log(`${job.id}\t${job.title}\t${job.url}`);

  const { chunks } = await jobfleet.export({ source, format: 'csv' });
  await writeFile('jobs.csv', chunks);
} finally {
  await jobfleet.close();
}
