import { createHash } from 'node:crypto';
import { type Handler, NOT_FOUND, type Reply, type SiteRequest } from '../handler.ts';
import { slugOf } from '../html.ts';
import { companyName, type JobOptions, makeJobs, type PracticeJob } from '../make-jobs.ts';

export interface PracticeBoard {
  slug: string;
  company: string;
  /** Read at each request, so a test may change it between runs. */
  jobs: PracticeJob[];
  /** The employer has the preferred feed off, so a reader must use the provider's other endpoint. */
  feedOff?: boolean;
  /** A second place that every job is offered in, at the providers that repeat or count locations. */
  alsoIn?: string;
}

/** A stand-in for one applicant tracking system. */
export interface PracticeAts<Board extends PracticeBoard = PracticeBoard> {
  /** The address that a user would paste. */
  boardUrl(slug: string): string;
  /** Handlers by host name, for `serveProxy`. */
  hosts(boards: Board[]): Record<string, Handler>;
}

type Answer<Board = PracticeBoard> = (
  board: Board,
  request: SiteRequest,
  match: Record<string, string | undefined>,
) => Reply;

export function makeBoard(count: number, options: JobOptions = {}): PracticeBoard {
  const company = options.company ?? companyName(options.seed ?? 1);
  return { slug: slugOf(company).replaceAll('-', ''), company, jobs: makeJobs(count, options) };
}

/**
 * Answers for many boards. Each key of `routes` is a pattern for the whole path, in which `:name` stands for a segment.
 * The board is named by `:slug`, `?company=` or the host's first label; `unknown` is the reply when there is none.
 */
export function boardRoutes<Board extends PracticeBoard>(
  boards: Board[],
  routes: Record<string, Answer<Board>>,
  unknown = NOT_FOUND,
): Handler {
  const bySlug = new Map(boards.map((board) => [board.slug, board]));
  const patterns = Object.entries(routes).map(
    ([path, answer]) => [new RegExp(`^${path.replace(/:(\w+)/g, '(?<$1>[^/]+)')}/?$`), answer] as const,
  );
  return (request) => {
    for (const [pattern, answer] of patterns) {
      const match = pattern.exec(request.url.pathname);
      if (!match) continue;
      const { hostname, searchParams } = request.url;
      const slug = match.groups?.slug ?? searchParams.get('company') ?? hostname.replace(/\..*/, '');
      const board = bySlug.get(decodeURIComponent(slug));
      return board ? answer(board, request, match.groups ?? {}) : unknown;
    }
    return NOT_FOUND;
  };
}

/** Answers for the job that a route's `:id` names. */
export function forJob(
  answer: (job: PracticeJob, board: PracticeBoard) => Reply,
  idOf = (job: PracticeJob) => job.id,
): Answer {
  return (board, _request, { id }) => {
    const job = board.jobs.find((candidate) => idOf(candidate) === id);
    return job ? answer(job, board) : NOT_FOUND;
  };
}

/** A number from the query; 0 when it is absent. */
export function numberIn({ url }: SiteRequest, name: string): number {
  return Number(url.searchParams.get(name));
}

/** The jobs that a page starting at `offset` holds. */
export function pageOf({ jobs }: Pick<PracticeBoard, 'jobs'>, offset: number, size: number): PracticeJob[] {
  return jobs.slice(offset, offset + size);
}

/** A job's id for the services that use UUIDs. */
export function uuidOf({ id }: PracticeJob): string {
  const hex = createHash('md5').update(id).digest('hex');
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
