import { counted, type Settings, VERSION } from '@jobfleet/core';
import type { Store } from '@jobfleet/store';
import { listProcesses } from '@jobfleet/store/processes/heartbeats';
import { type ServerFacts, serverFacts } from '@jobfleet/store/server-facts';
import { broken, type Finding, ok, warning } from './finding.ts';

const OLDEST_POSTGRES = 15;
/** What one more process may take. */
const SPARE_CONNECTIONS = 10;

export function judgePostgres({ major, fsync, encoding, readOnly, spareConnections }: ServerFacts): Finding[] {
  return [
    major < OLDEST_POSTGRES
      ? broken(`PostgreSQL ${major} is too old.`, `Upgrade it to ${OLDEST_POSTGRES} or later.`)
      : ok(`PostgreSQL ${major} answers.`),
    readOnly && broken('It is read-only.', 'Name the primary server in JOBFLEET_DATABASE_URL.'),
    encoding !== 'UTF8' && broken(`Its encoding is ${encoding}.`, "Use a database made with ENCODING 'UTF8'."),
    !fsync && warning('fsync is off, so a power cut can corrupt it.', 'Set "fsync = on" in postgresql.conf.'),
    spareConnections < SPARE_CONNECTIONS &&
      warning(`It has ${counted(spareConnections, 'connection')} to spare.`, 'Raise max_connections.'),
  ].filter((finding) => finding !== false);
}

export async function checkStore({ db, mode }: Store, { home }: Settings): Promise<Finding[]> {
  const facts = await serverFacts(db);
  return mode === 'fleet' ? judgePostgres(facts) : [ok(`Embedded PostgreSQL ${facts.major} answers, in ${home}.`)];
}

export async function checkProcesses({ db, mode }: Store): Promise<Finding[]> {
  const alive = await listProcesses(db);
  if (mode === 'embedded' && alive.length === 0)
    return [{ status: 'off', detail: 'None is running.', fix: 'To keep sources harvested, run "jobfleet serve".' }];
  const findings = (['scheduler', 'worker'] as const).map((role) => {
    const { length } = alive.filter(({ roles }) => roles.includes(role));
    return length > 0
      ? ok(`${counted(length, role)} alive.`)
      : warning(`No ${role} is alive.`, `Run "jobfleet ${role}".`);
  });
  const others = new Set(alive.map(({ version }) => version).filter((version) => version !== VERSION));
  const mixed = warning(`This is ${VERSION}, and some run ${[...others].join(', ')}.`, 'Bring all to one release.');
  return others.size > 0 ? [...findings, mixed] : findings;
}
