import type { Reply } from '../handler.ts';
import { escapeHtml, scriptJson } from '../html.ts';
import { jobPosting } from '../listing/render-detail.ts';
import type { PracticeJob } from '../make-jobs.ts';

export function page(title: string, body = '', head = ''): Reply {
  return {
    body: `<!doctype html><html lang="en-US"><head><title>${escapeHtml(title)}</title>${head}</head><body>${body}</body></html>`,
  };
}

export function jobPage(job: PracticeJob): Reply {
  const data = `<script type="application/ld+json">${scriptJson(jobPosting(job))}</script>`;
  return page(job.title, `<h1>${escapeHtml(job.title)}</h1>${job.description}`, data);
}

export function xmlReply(body: string): Reply {
  return {
    headers: { 'content-type': 'text/xml; charset=utf-8' },
    body: `<?xml version="1.0" encoding="UTF-8"?>\n${body}`,
  };
}

/** One element for each field, holding its text. */
export function xmlFields(fields: Record<string, string | number>): string {
  return Object.entries(fields)
    .map(([name, value]) => `<${name}>${escapeHtml(String(value))}</${name}>`)
    .join('');
}
