import { slugOf } from '../html.ts';
import { SUBJECTS, TEAMS } from '../job-words.ts';
import { type Random, seededRandom } from '../random.ts';

const TOPICS = ['overview', 'pricing', 'for retail', 'for schools', 'case studies', 'guides', 'webinars', 'status'];

function menu(random: Random): string {
  const team = random.pick(TEAMS);
  const icon = () =>
    `<svg width="12" height="12" aria-hidden="true"><path d="M${random.below(6)} 2l${random.below(6)} 4-4 4"/></svg>`;
  const item = (topic: string) =>
    `<li class="menu-item"><a href="/products/${slugOf(team)}/${slugOf(topic)}" data-track="${random.token(8)}">${icon()}<span>${team} ${topic}</span></a></li>`;
  const items = random.shuffle(TOPICS).slice(random.below(4)).map(item);
  return `<div class="menu-column"><h4>${team}</h4><p>Read about ${random.pick(SUBJECTS)}.</p><ul>${items.join('')}</ul></div>\n`;
}

function rule(random: Random): string {
  return `.u-${random.token(5)}{margin:${random.below(32)}px auto;color:hsl(${random.below(360)} 40% 30%);display:flex}`;
}

function statement(random: Random): string {
  return `function ${random.token(7)}(e,t){return e.length<${random.below(99)}?t.${random.token(5)}(e):"${random.token(9)}"}`;
}

function fill(bytes: number, piece: () => string): string {
  let text = '';
  while (text.length < bytes) text += piece();
  return text;
}

/** The bulk that real pages carry round their content, about `bytes` in all: half markup, half script and style. */
export function padding(bytes: number, seed: number): Record<'menus' | 'footer' | 'style' | 'script', string> {
  // Each part draws from its own sequence, so that a site's pages differ only in where the parts stop.
  const part = (share: number, piece: (random: Random) => string) => {
    const random = seededRandom(seed + share * 100);
    return fill(bytes * share, () => piece(random));
  };
  return { menus: part(0.35, menu), footer: part(0.15, menu), style: part(0.2, rule), script: part(0.3, statement) };
}
