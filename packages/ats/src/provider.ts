import type { Detail, PageRequest, PageResponse, Reading, Row } from '@jobfleet/core';

/** One employer's list of jobs at one provider. It is stored as JSON. */
export type Board<Params extends Record<string, string> = Record<string, string>> = {
  provider: string;
  /** The source's name, such as `greenhouse:acme`. Every spelling of one board gives the same. */
  name: string;
  /** The board's public page, which is read as a site when the feed is gone. */
  url: string;
  params: Params;
};

/** A URL in the parts that recognition looks at. */
export interface Address {
  origin: string;
  host: string;
  /** The path's segments, decoded, without empty ones. */
  path: string[];
  query: URLSearchParams;
}

export interface Pace {
  /** Requests a second. */
  rate: number;
  concurrency: number;
  /** One gate for all tenants; otherwise one a host. */
  shared: boolean;
}

/** Whose board it is, in the board's own words. */
export interface Identity {
  company?: string;
  site?: string;
}

/** An applicant tracking system. Every function is pure; those that read a response throw `ReadError`. */
export interface Provider<Params extends Record<string, string> = Record<string, string>> {
  id: string;
  label: string;
  pace: Pace;
  /** The vendor documents the feed for public use, which exempts it from robots.txt. */
  documented: boolean;
  /** Its list names no employer. The name is then taken from `identify`, else from the slug that the employer chose. */
  anonymous?: boolean;

  /** Pages are searched for URLs under these domains, and each is offered to `fromUrl`. */
  domains: string[];
  fromUrl?(address: Address): Board<Params> | null;
  /** The board that a widget in this HTML shows, where the widget names it without a URL. */
  fromWidget?(html: string): Board<Params> | null;
  /** The board that this very page belongs to, on the employer's own domain. */
  fromOwnPage?(html: string, address: Address): Board<Params> | null;
  /** The boards that a slug would name. Each is a guess until `identify` confirms it. */
  guess?(slug: string): Board<Params>[];
  identify?: {
    request(board: Board<Params>): PageRequest;
    /** Null for an unknown, dormant or sample board. */
    read(response: PageResponse, board: Board<Params>): Identity | null;
  };

  start(board: Board<Params>): PageRequest;
  /** Other endpoints may be tried first, so `gone` and `refused` can come after pages that had no rows. */
  read(response: PageResponse, board: Board<Params>): Reading;
  detail?: {
    /** Null when the row is whole already. */
    request(row: Row, board: Board<Params>): PageRequest | null;
    read(response: PageResponse, board: Board<Params>): Detail;
  };
  /** A row without a description has it on the job's own page, for the generic detail reader. */
  detailOnPage?: boolean;
}
