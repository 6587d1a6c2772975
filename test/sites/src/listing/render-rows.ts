import { escapeHtml } from '../html.ts';
import type { PracticeJob } from '../make-jobs.ts';
import { CHROME_WORDS } from './chrome-words.ts';
import type { Design } from './design.ts';

export type Fact = 'company' | 'location' | 'department' | 'type' | 'pay' | 'date';

export interface RowStyle {
  design: Design;
  /** True on a board of several employers. */
  showCompany: boolean;
  /** Null for a row with no link. */
  linkOf(job: PracticeJob): string | null;
}

/** What each layout shows besides the title. Groups have the department as their heading. */
export const FACTS: Record<Design['layout'], Fact[]> = {
  cards: ['location', 'department', 'type', 'pay', 'date'],
  list: ['location', 'type', 'date'],
  table: ['location', 'department', 'type', 'date'],
  grouped: ['location', 'type'],
};

export function renderFact(job: PracticeJob, fact: Fact, tag: string, { classes }: Design): string {
  const text = escapeHtml(fact === 'pay' ? job.pay.text : job[fact]);
  return `<${tag} class="${classes[fact]}">${fact === 'date' ? `<time datetime="${text}">${text}</time>` : text}</${tag}>`;
}

export function renderRows(jobs: PracticeJob[], { design, showCompany, linkOf }: RowStyle): string {
  const { classes, layout } = design;
  const shown: Fact[] = showCompany ? ['company', ...FACTS[layout]] : FACTS[layout];
  const facts = (job: PracticeJob, tag: string) => shown.map((fact) => renderFact(job, fact, tag, design)).join(' ');
  const linked = (job: PracticeJob, content: string) => {
    const link = linkOf(job);
    return link ? `<a href="${escapeHtml(link)}">${content}</a>` : content;
  };
  const title = (job: PracticeJob, tag: string) =>
    `<${tag} class="${classes.title}">${linked(job, escapeHtml(job.title))}</${tag}>`;
  const rows = (some: PracticeJob[], tag: string, content: (job: PracticeJob) => string) =>
    some.map((job) => `<${tag} class="${classes.row}">${content(job)}</${tag}>`).join('\n');

  switch (layout) {
    case 'cards': {
      const card = (job: PracticeJob) => `${title(job, 'h3')}<div class="${classes.facts}">${facts(job, 'span')}</div>`;
      return `<div class="${classes.list}">${rows(jobs, 'article', card)}</div>`;
    }
    case 'list': {
      const item = (job: PracticeJob) =>
        linked(
          job,
          `<h2 class="${classes.title}">${escapeHtml(job.title)}</h2><p class="${classes.facts}">${facts(job, 'span')}</p>`,
        );
      return `<ul class="${classes.list}">${rows(jobs, 'li', item)}</ul>`;
    }
    case 'table': {
      const { labels } = CHROME_WORDS[design.language];
      const head = ['title' as const, ...shown].map((fact) => `<th>${labels[fact]}</th>`).join('');
      const body = rows(jobs, 'tr', (job) => title(job, 'td') + facts(job, 'td'));
      return `<table class="${classes.list}"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
    }
    case 'grouped': {
      const group = (department: string) => {
        const members = jobs.filter((job) => job.department === department);
        const body = rows(members, 'div', (job) => title(job, 'div') + facts(job, 'span'));
        return `<section class="${classes.group}"><h2>${escapeHtml(department)}</h2>${body}</section>`;
      };
      return `<div class="${classes.list}">${[...new Set(jobs.map((job) => job.department))].map(group).join('')}</div>`;
    }
  }
}
