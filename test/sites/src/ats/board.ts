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
}

/** A stand-in for one applicant tracking system. */
export interface PracticeAts {
  /** The address that a user would paste. */
  boardUrl(slug: string): string;
  /** Handlers by host name, for `serveProxy`. */
  hosts(boards: PracticeBoard[]): Record<string, Handler>;
}

type Answer = (board: PracticeBoard, request: SiteRequest, match: Record<string, string | undefined>) => Reply;

export function makeBoard(count: number, options: JobOptions = {}): PracticeBoard {
  const company = options.company ?? companyName(options.seed ?? 1);
  return { slug: slugOf(company).replaceAll('-', ''), company, jobs: makeJobs(count, options) };
}

/**
 * Answers for many boards. Each key of `routes` is a pattern for the whole path, in which `:name` stands for a segment.
 * The board is named by `:slug`, else by the host's first label; `unknown` is the reply when there is no such board.
 */
export function boardRoutes(boards: PracticeBoard[], routes: Record<string, Answer>, unknown = NOT_FOUND): Handler {
  const bySlug = new Map(boards.map((board) => [board.slug, board]));
  const patterns = Object.entries(routes).map(
    ([path, answer]) => [new RegExp(`^${path.replace(/:(\w+)/g, '(?<$1>[^/]+)')}/?$`), answer] as const,
  );
  return (request) => {
    for (const [pattern, answer] of patterns) {
      const match = pattern.exec(request.url.pathname);
      if (!match) continue;
      const board = bySlug.get(decodeURIComponent(match.groups?.slug ?? request.url.hostname.replace(/\..*/, '')));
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

/** A job's id for the services that use UUIDs. */
export function uuidOf({ id }: PracticeJob): string {
  const hex = createHash('md5').update(id).digest('hex');
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
