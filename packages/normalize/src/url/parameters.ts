/** Campaign and click marks. Names that some sites use for a job or a search (ref, refid, source) are not here. */
const TRACKING = `gclid gclsrc gbraid wbraid gad_source gad_campaignid dclid fbclid msclkid yclid twclid ttclid igshid li_fat_id
  srsltid mc_cid mc_eid mkt_tok _ga _gl _hsenc _hsmi __hstc __hssc __hsfp hsctatracking gh_src lever-source lever-source[]
  lever-origin lever-via trk trkinfo trackingid ccuid rx_campaign rx_source rx_medium rx_group rx_viewer jvst jvsd iis iisn`;

/** These change between visits to one posting. A link may need them, so they are left out of keys only. */
const PER_VISIT = `jsessionid phpsessid aspsessionid sessionid session_id sessid cfid cftoken searchid search_id
  searchsessionid searchrequesttoken queryid query_id correlationid impressionid impression_id clickid click_id
  ebp rank pagenum csrf csrftoken csrf_token _csrf nonce timestamp _ referrer referer`;

const TRACKING_NAMES = new Set(TRACKING.split(/\s+/));
const PER_VISIT_NAMES = new Set(PER_VISIT.split(/\s+/));
const TRACKING_PREFIX = /^(?:utm|mtm|pk|hsa)_(?!id$)|^utm_id$/;

/** `name` is in lower case. */
export function isTracking(name: string): boolean {
  return TRACKING_NAMES.has(name) || TRACKING_PREFIX.test(name);
}

export function isPerVisit(name: string): boolean {
  return isTracking(name) || PER_VISIT_NAMES.has(name);
}

/** The `name=value` pairs of a query without the unwanted ones, spelt as they were: servers can be particular. */
export function keptPairs(search: string, unwanted: (name: string) => boolean): string[] {
  if (!search) return [];
  const nameOf = (pair: string) => (pair.split('=', 1)[0] ?? '').toLowerCase().replace('%5b%5d', '[]');
  return search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !unwanted(nameOf(pair)));
}
