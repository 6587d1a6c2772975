import { escapeHtml, scriptJson } from '../html.ts';
import type { PracticeJob } from '../make-jobs.ts';
import { CHROME_WORDS } from './chrome-words.ts';
import type { Design } from './design.ts';
import { type Fact, renderFact } from './render-rows.ts';

const FACTS: Fact[] = ['company', 'location', 'department', 'type', 'pay', 'date'];
const SCHEMA_TYPES = { 'Full-time': 'FULL_TIME', 'Part-time': 'PART_TIME', Contract: 'CONTRACTOR' };

export function jobPosting(job: PracticeJob) {
  return {
    '@context': 'https://schema.org',
    '@type': 'JobPosting',
    title: job.title,
    description: job.description,
    identifier: { '@type': 'PropertyValue', name: job.company, value: job.id },
    datePosted: job.date,
    employmentType: SCHEMA_TYPES[job.type],
    hiringOrganization: { '@type': 'Organization', name: job.company },
    jobLocation: {
      '@type': 'Place',
      address: { '@type': 'PostalAddress', addressLocality: job.city, addressCountry: job.country },
    },
    baseSalary: {
      '@type': 'MonetaryAmount',
      currency: job.pay.currency,
      value: { '@type': 'QuantitativeValue', minValue: job.pay.min, maxValue: job.pay.max, unitText: 'YEAR' },
    },
  };
}

export function renderDetail(job: PracticeJob, design: Design): string {
  const { labels, apply } = CHROME_WORDS[design.language];
  const facts = FACTS.map((fact) => `<dt>${labels[fact]}</dt>${renderFact(job, fact, 'dd', design)}`).join('');
  return `<article><h1>${escapeHtml(job.title)}</h1><dl>${facts}</dl>
<div class="${design.classes.text}">${job.description}</div>
<p><a class="button" href="/apply/${job.id}">${apply}</a></p></article>
${design.jsonLd ? `<script type="application/ld+json">${scriptJson(jobPosting(job))}</script>` : ''}`;
}
