import type { JobQuery } from '@jobfleet/core/job-query';
import { ChevronDown, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { urlOf } from '../api/client.ts';

const OTHER_FORMATS = { xlsx: 'Excel', json: 'JSON', jsonl: 'JSON Lines', parquet: 'Parquet', tsv: 'TSV' } as const;

/** Downloads every match, not only those on screen. */
export function ExportMenu({ query }: { query: JobQuery }): ReactNode {
  return (
    <div className="split">
      <a className="button" href={urlOf('GET /jobs/export', { ...query, format: 'csv' })} download>
        <Download />
        Export CSV
      </a>
      <button type="button" aria-label="Other formats" popoverTarget="export-formats">
        <ChevronDown />
      </button>
      <div id="export-formats" className="menu" popover="auto">
        {(Object.keys(OTHER_FORMATS) as (keyof typeof OTHER_FORMATS)[]).map((format) => (
          <a key={format} href={urlOf('GET /jobs/export', { ...query, format })} download>
            {OTHER_FORMATS[format]}
          </a>
        ))}
      </div>
    </div>
  );
}
