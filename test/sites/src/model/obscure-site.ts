import { type Handler, NOT_FOUND } from '../handler.ts';

export interface ObscureOptions {
  pages?: number;
  perPage?: number;
  /** The class of a row; another one is a redesign. */
  row?: string;
  /** Titles are in an attribute that a style sheet shows, so even known titles do not lead structure to them. */
  styled?: boolean;
}

const TOWNS = ['Dublin, Ireland', 'Oslo, Norway', 'Porto, Portugal', 'Tartu, Estonia'];
const SYLLABLES = ['vor', 'zel', 'qua', 'mib', 'tru', 'nax', 'pli', 'gos', 'wek', 'dru'];

/** The title of the nth job, in a language that no word list knows. */
export function obscureTitle(n: number): string {
  return `Xan${[...String(n)].map((digit) => SYLLABLES[Number(digit)]).join('')} ulmetik`;
}

/** What a model that reads the site well would say. */
export function obscureAnswer({ row = 'k', styled }: ObscureOptions = {}): object {
  const fields = [
    { name: 'title', at: 'a', attribute: styled ? 'data-t' : null },
    { name: 'url', at: 'a' },
    { name: 'location', at: 'span' },
    { name: 'department', at: 'i' },
  ];
  return { reason: 'It lists vacancies.', list: { from: 'markup', rows: `div.${row}`, fields } };
}

/** A list at `/olm` with too few signs of jobs for structure alone. Each visit has its own clock and token. */
export function obscureSite({ pages = 1, perPage = 8, row = 'k', styled }: ObscureOptions = {}): Handler {
  let visits = 0;
  return ({ url }) => {
    const page = Number(url.searchParams.get('page') ?? 1);
    if (url.pathname !== '/olm' || page > pages) return NOT_FOUND;
    const rows = Array.from({ length: perPage }, (_, index) => {
      const n = (page - 1) * perPage + index;
      const link = `<a href="/olm/${70_000 + n}"${styled ? ` data-t="${obscureTitle(n)}">` : `>${obscureTitle(n)}`}</a>`;
      return `<div class="${row}">${link} <span>${TOWNS[n % TOWNS.length]}</span> <i>ana@example.org</i></div>`;
    });
    const next = page < pages ? `<a rel="next" href="/olm?page=${page + 1}">›</a>` : '';
    const footer = `<footer>Ulm vek ${++visits} <a href="/vek?token=t${visits}">Vekta</a></footer>`;
    return { body: `<!doctype html><title>Olm</title><h1>Olm vekta</h1><main>${rows.join('')}${next}</main>${footer}` };
  };
}
