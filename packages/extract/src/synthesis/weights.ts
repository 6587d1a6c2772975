/**
 * What each piece of evidence adds when it holds in every row. `TITLE` says whether phrases are the titles of their
 * rows, and `LIST` whether the rows are jobs.
 */
export const TITLE = {
  role: 3,
  prominent: 1.5,
  linked: 1,
  inOwnLink: 1.5,
  jobLink: 1,
  search: -4,
  varied: 2,
  uniform: 1.5,
  known: 8,
  unseen: -2,
  sentence: -3,
  otherValue: -4,
  labelled: -2,
  sharedRow: -6,
  /** Times the natural logarithm of the number of rows. */
  count: 1.3,
};

export const LIST = {
  role: 4.5,
  jobLink: 2,
  idInLink: 1.4,
  jobMarkup: 1.3,
  jobRow: 1.1,
  employmentType: 1.5,
  place: 1,
  apply: 1.2,
  employer: 1,
  pay: 0.8,
  jobHeading: 1.2,
  jobPage: 0.8,
  known: 8,
  furniture: -3.5,
  aside: -4,
  otherList: -5,
  /** Under "Browse by title", with no fact beside them. */
  directory: -5,
  /** Spans of years, as in a CV. */
  history: -6,
  shopping: -6,
  prose: -6,
  search: -7,
  category: -5,
  people: -6,
  subject: -8,
  /** Checkboxes of a filter. */
  choices: -5,
  /** Each "row" holds several jobs, so the "title" heads a group. */
  groups: -6,
  /** A word for a role, and nothing else about the row or its place says "job". */
  unsupported: -2.5,
  /** One or two rows that name no role, or stand at the page's edge. */
  stray: -2.5,
  /** No role in the title and no fact beside it: the cards of a careers site's front page. */
  bare: -3.5,
  sentence: -3,
  /** Neither a link nor a heading: the items of a bulleted list, say. */
  plain: -2.5,
  /** A price, and no role in the title. */
  price: -1.5,
  /** For one row; half of it for two. */
  few: -1.6,
};

/** The least that `LIST` must add up to. */
export const ENOUGH_FOR_A_LIST = 4;

export function weigh<Name extends string>(
  weights: Record<Name, number>,
  evidence: Partial<Record<Name, number>>,
): number {
  return (Object.keys(evidence) as Name[]).reduce((sum, name) => sum + weights[name] * (evidence[name] ?? 0), 0);
}
