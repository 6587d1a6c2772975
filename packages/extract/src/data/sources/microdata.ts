import render from 'dom-serializer';
import { type Document, type Element, isTag, type ParentNode } from 'domhandler';
import { textContent } from 'domutils';
import { emptyObject, type Fields } from '../value.ts';

const VALUE_ATTRIBUTES = ['content', 'datetime'];

function propertyValue(element: Element, name: string): string {
  const stated = VALUE_ATTRIBUTES.map((attribute) => element.attribs[attribute]).find(Boolean);
  if (stated) return stated;
  if (name === 'description') return render(element.children, { encodeEntities: 'utf8' });
  return (name === 'url' && element.attribs.href) || textContent(element);
}

function add(item: Fields, name: string, value: unknown): void {
  const held = item[name];
  if (Array.isArray(held)) held.push(value);
  else item[name] = [value];
}

/** `open` holds the properties being read: one nested in itself is already part of the outer value. */
function collect(parent: ParentNode, item: Fields | undefined, open: string[], postings: Fields[]): void {
  for (const element of parent.children) {
    if (!isTag(element)) continue;
    const { itemtype = element.attribs.typeof, itemprop = element.attribs.property, itemscope } = element.attribs;
    const names = (itemprop?.match(/[\w]+(?=\s|$)/g) ?? []).filter(
      (name) => PROPERTIES.has(name) && !open.includes(name),
    );
    const isPosting = /JobPosting\/?\s*$/i.test(itemtype ?? '');
    const isScope = itemtype !== undefined || itemscope !== undefined;
    const scope = isScope && (item || isPosting) ? emptyObject() : undefined;
    if (scope && isPosting) postings.push(scope);
    collect(element, scope ?? item, scope ? open : [...open, ...names], postings);
    const filled = scope && Object.keys(scope).length > 0;
    if (item) for (const name of names) add(item, name, filled ? scope : propertyValue(element, name));
  }
}

const PROPERTIES = new Set(
  `title name url identifier value hiringOrganization jobLocation address streetAddress addressLocality addressRegion
  addressCountry applicantLocationRequirements jobLocationType employmentUnit employmentType baseSalary minValue maxValue
  currency salaryCurrency unitText datePosted validThrough description`.split(/\s+/),
);

/** Each JobPosting that is marked up with microdata or RDFa, in the shape that JSON-LD would give it. */
export function microdataPostings(dom: Document): Fields[] {
  const postings: Fields[] = [];
  collect(dom, undefined, [], postings);
  return postings;
}
