export { findLeads, isHomePage, LEAD_WEIGHTS, type Lead } from './find-leads.ts';
export { siteEmployer } from './site-employer.ts';
export { sitemapLeads } from './sitemap-leads.ts';
