import type { Page } from '../../page.ts';
import { spread } from '../../statistics.ts';
import type { KeyReader } from '../concepts.ts';
import { freeFormSources, type Source } from '../sources/index.ts';
import { isContainer } from '../value.ts';
import { type Column, columnsOf } from './columns.ts';
import { confidenceOf } from './confidence.ts';
import { type Casting, castColumns, titleColumn } from './fields.ts';
import { knownTitleColumn, type Labels, labelOf } from './known.ts';
import { type Shape, shapesOf } from './shapes.ts';

/** Records that have titles, with what was made of their columns. */
export interface Table {
  source: Source;
  shape: Shape;
  sample: readonly unknown[];
  columns: Column[];
  casting: Casting;
  confidence: number;
  /** True when its titles include known ones. */
  isLabelled: boolean;
}

interface Survey {
  page: Page;
  read: KeyReader;
  labels: Labels;
  accepts(shape: Shape): boolean;
}

const SAMPLE_SIZE = 12;
/** The largest groups of a source are weighed, so that state with thousands of keys costs no more than this. */
const MAX_SHAPES = 400;

function holdsLabel(value: unknown, labels: Labels, levels = 3): boolean {
  if (typeof value === 'string') return labels.has(labelOf(value));
  if (!isContainer(value) || levels === 0) return false;
  return Object.values(value)
    .slice(0, 100)
    .some((member) => !Array.isArray(member) && holdsLabel(member, labels, levels - 1));
}

/** The roots of a stream are the props of all its components, which have nothing in common. */
const mixesComponents = ({ origin }: Source, { path }: Shape): boolean => origin.from === 'flight' && path === '';

function sampleOf({ records }: Shape, labels: Labels): unknown[] {
  const labelled = labels.size > 0 ? records.filter((record) => holdsLabel(record, labels)) : [];
  return [...new Set([...labelled.slice(0, SAMPLE_SIZE), ...spread(records, SAMPLE_SIZE)])];
}

function tableOfSample(subject: Pick<Table, 'source' | 'shape' | 'sample'>, survey: Survey): Table | undefined {
  const { source, shape, sample } = subject;
  const { read, labels, page } = survey;
  const columns = columnsOf(sample, read);
  const named = titleColumn(columns, sample.length);
  const known = labels.size > 0 ? knownTitleColumn(columns, labels, named) : undefined;
  const title = known ?? named;
  if (!title) return undefined;
  // Records without a title are of another kind, and what they hold says nothing of these.
  const titled = sample.filter((_, index) => title.cells[index] !== undefined);
  if (titled.length < sample.length) return tableOfSample({ ...subject, sample: titled }, survey);
  const casting = castColumns(columns, title, sample.length);
  const confidence = confidenceOf({ shape, columns, casting, pageUrl: page.url }, read);
  return { source, shape, sample, columns, casting, confidence, isLabelled: known !== undefined };
}

/** Every group of titled records in a page's free-form data. */
export function surveyTables(survey: Survey): Table[] {
  const shapes = freeFormSources(survey.page).flatMap((source) =>
    shapesOf(source.roots, source.origin.name ?? '', survey.read)
      .filter((shape) => survey.accepts(shape) && !mixesComponents(source, shape))
      .map((shape) => ({ source, shape })),
  );
  const bulk = ({ records }: Shape): number => records.length * Object.keys(records[0] ?? {}).length;
  const sized = shapes.map((each) => ({ ...each, size: bulk(each.shape) })).filter(({ size }) => size > 1);
  const kept = sized.length > MAX_SHAPES ? sized.sort((a, b) => b.size - a.size).slice(0, MAX_SHAPES) : sized;
  return kept.flatMap(
    ({ source, shape }) => tableOfSample({ source, shape, sample: sampleOf(shape, survey.labels) }, survey) ?? [],
  );
}
