import { UsageError } from '@jobfleet/core';
import type { Db } from '@jobfleet/store';
import { ensureSources, findSources, type Source, setTemplateValues } from '@jobfleet/store/sources/ensure-sources';
import type { RunRequest } from '../runs/start-runs.ts';
import { requireAddress, sourceAt } from './read-target.ts';
import { expandTemplate, type TemplateValues, valuesFor } from './url-template.ts';

export interface Target {
  /** As the user gave it. */
  text: string;
  /** For the placeholders of a URL template. */
  each?: TemplateValues;
}

export interface Refusal {
  target: string;
  message: string;
}

/** Finds or makes the source of each target. One that names no source is refused, and stops no other. */
export async function resolveTargets(
  db: Db,
  targets: Target[],
): Promise<{ requests: RunRequest[]; refused: Refusal[] }> {
  const refused: Refusal[] = [];
  function unlessRefused<T>({ text }: Target, read: () => T): T[] {
    try {
      return [read()];
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      refused.push({ target: text, message: error.message });
      return [];
    }
  }

  const read = targets.flatMap((target) =>
    unlessRefused(target, () => ({ target, source: sourceAt(requireAddress(target.text)) })),
  );
  const existing = await findSources(
    db,
    read.map(({ source }) => source.name),
  );
  const wanted = read.flatMap(({ target, source }) =>
    unlessRefused(target, () => {
      const values = valuesFor(source.url, target.each ?? {}, existing.get(source.name)?.templateValues ?? null);
      if (values) expandTemplate(source.url, values);
      return { target, source, values };
    }),
  );
  const sources = await ensureSources(
    db,
    wanted.map(({ source }) => source),
  );
  const requests: RunRequest[] = [];
  for (const {
    target,
    source: { name, url },
    values,
  } of wanted) {
    const source = { ...(sources.get(name) as Source), templateValues: values };
    if (values) await setTemplateValues(db, source.id, values);
    requests.push({ target: target.text, url, source });
  }
  return { requests, refused };
}
