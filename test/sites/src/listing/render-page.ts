import { escapeHtml, slugOf } from '../html.ts';
import { CHROME_WORDS } from './chrome-words.ts';
import type { Design } from './design.ts';
import { padding } from './padding.ts';

export interface Frame {
  company: string;
  design: Design;
  /** Pages smaller than this many bytes are filled up to it. */
  padTo?: number;
}

function styleSheet({ classes, hue }: Design): string {
  return `body{font:16px/1.5 system-ui,sans-serif;margin:0;color:#222}a{color:hsl(${hue} 60% 32%);text-decoration:none}
header,main,footer{padding:1rem max(1rem,50vw - 30rem)}header,footer{background:hsl(${hue} 45% 95%)}
nav a,nav span{margin-right:.8rem}dt{font-weight:600}dd{margin:0 0 .5rem}th,td{padding-right:1rem}time{white-space:nowrap}
.${classes.list}{width:100%;padding:0;list-style:none;border-collapse:collapse;text-align:left}
.${classes.row}{padding:.8rem 0;border-top:1px solid #ddd}.${classes.row} span{margin-right:1rem;color:#666}
.${classes.title}{margin:0;padding:.3rem 0;font-size:1.05rem;font-weight:600}`;
}

/** Wraps `content` in the site's head, navigation and footer. */
export function renderPage(title: string, content: string, { company, design, padTo = 0 }: Frame): string {
  const words = CHROME_WORDS[design.language];
  const name = escapeHtml(company);
  const links = words.menu.map((label) => `<a href="/${slugOf(label)}">${label}</a>`).join(' ');
  const render = (bytes: number) => {
    const { menus, footer, style, script } = padding(bytes, design.hue);
    return `<!doctype html>
<html lang="${design.language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${escapeHtml(title)} | ${name}</title><meta property="og:site_name" content="${name}">
<style>${styleSheet(design)}${style}</style></head>
<body><header><nav><a href="/"><strong>${name}</strong></a> ${links} <a href="/jobs">${words.careers}</a></nav><div hidden>${menus}</div></header>
<main>${content}</main>
<footer>${footer}<p>© ${name}</p></footer><script>${script}</script></body></html>`;
  };
  const bare = render(0);
  return bare.length < padTo ? render(padTo - bare.length) : bare;
}
