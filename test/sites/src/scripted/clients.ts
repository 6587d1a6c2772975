/** The scripts of the practice sites. Each can use `perPage`, `list`, `cards(jobs)`, `button(name, act)` and `get(url)`. */
export const PRELUDE = `
const list = document.querySelector('#list');
const escaped = (text) => text.replace(/[&<>"]/g, (sign) => '&#' + sign.charCodeAt(0) + ';');
const cards = (jobs) => jobs.map((job) =>
  '<li class="opening"><h3><a href="/jobs/' + job.ref + '/' + job.slug + '">' + escaped(job.name) + '</a></h3>' +
  '<span class="location">' + escaped(job.office) + '</span> <span class="department">' + escaped(job.team) + '</span></li>').join('');
const append = (jobs) => list.insertAdjacentHTML('beforeend', cards(jobs));
const get = (url, init) => fetch(url, init).then((reply) => reply.ok ? reply.json() : Promise.reject(reply));
const decode = (text) => JSON.parse(new TextDecoder().decode(Uint8Array.from(atob(text), (sign) => sign.charCodeAt(0) ^ 42)));
const showWall = async (reply) => { if (reply.status === 403) document.body.innerHTML = await reply.text(); };
function button(name, act) {
  const made = Object.assign(document.createElement('button'), { textContent: name, onclick: act });
  list.after(made);
  return made;
}`;

const OFFSET_URL = `'/api/jobs?limit=' + perPage + '&offset=' + offset`;

export const CLIENTS = {
  /** "Next" over an API that is paged by offset and states its total. */
  offset: `
    let offset = 0;
    const next = button('Next', () => show(offset += perPage));
    async function show() {
      const { total, items } = await get(${OFFSET_URL});
      list.innerHTML = cards(items);
      next.disabled = offset + items.length >= total;
    }
    show();`,

  /** Infinite scroll over an API that is paged by number and states no total. */
  scroll: `
    let page = 0, loading = false;
    const sentinel = document.createElement('div');
    list.after(sentinel);
    const watcher = new IntersectionObserver(async ([{ isIntersecting }]) => {
      if (!isIntersecting || loading) return;
      loading = true;
      const jobs = await get('/api/feed?page=' + (page + 1)).finally(() => (loading = false));
      page++;
      append(jobs);
      if (jobs.length === 0) watcher.disconnect();
    });
    watcher.observe(sentinel);`,

  /** The first rows come with the page, and "load more" fetches the rest as pieces of HTML. */
  fragment: `
    let page = 1;
    const more = document.querySelector('#more');
    more.addEventListener('click', async () => {
      const html = await (await fetch('/api/rows', { method: 'POST', body: new URLSearchParams({ action: 'more', paged: ++page }) })).text();
      list.insertAdjacentHTML('beforeend', html);
      more.hidden = html === '';
    });`,

  /** "Load more" over replies that only the page can decode. */
  encoded: `
    let page = 0;
    const more = button('Load more', load);
    async function load() {
      const reply = await get('/api/blob?page=' + (page + 1)).catch(showWall);
      if (!reply) return;
      const { jobs, last } = decode(reply.blob);
      page++;
      append(jobs);
      more.hidden = last;
    }
    load();`,

  /** Each page has an address of its own, and rows that it decodes from its own text. */
  linked: `
    const { jobs, last, page } = decode(list.dataset.blob);
    append(jobs);
    if (!last) list.insertAdjacentHTML('afterend', '<nav class="pagination"><a rel="next" href="/jobs?page=' + (page + 1) + '">Next</a></nav>');`,

  /** Rows and numbered buttons within nested shadow roots. */
  shadow: `
    customElements.define('job-card', class extends HTMLElement {
      set job(job) { this.attachShadow({ mode: 'open' }).innerHTML = cards([job]); }
    });
    const root = list.parentNode.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
    async function show(page) {
      const { jobs, pages } = decode((await get('/api/blob?page=' + page)).blob);
      root.replaceChildren(...jobs.map((job) => Object.assign(document.createElement('job-card'), { job })));
      for (let number = 1; number <= pages; number++)
        root.append(Object.assign(document.createElement('button'), { textContent: number, onclick: () => show(number) }));
    }
    show(1);`,

  /** The API wants a token that the page is given at each visit. */
  token: `
    let offset = 0;
    const more = button('Show more jobs', load);
    async function load() {
      const { token } = await get('/api/token');
      const { total, items } = await get(${OFFSET_URL}, { headers: { authorization: 'Bearer ' + token } });
      append(items);
      offset += items.length;
      more.hidden = offset >= total;
    }
    load();`,
};

/** Covers the page until it is answered, and tells the site which answer that was. */
export const BANNER = `
const banner = document.body.appendChild(document.createElement('div'));
banner.style = 'position:fixed;inset:0;background:#fffe';
banner.innerHTML = '<p>We use cookies.</p><button>Accept all</button><button>Only necessary</button><button>Reject all</button>';
banner.onclick = ({ target }) => { banner.remove(); fetch('/consent/' + target.textContent.replace(' ', '-')); };`;
