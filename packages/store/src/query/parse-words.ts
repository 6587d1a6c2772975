import { allOf, anyOf, NOTHING, not, PARTS, type Part, quote } from './terms.ts';
import { tokenise } from './tokenise.ts';

interface Phrase {
  words: string[];
  titleOnly: boolean;
  isPrefix: boolean;
  excluded: boolean;
}

const PIECE = /(-?)(title:)?(?:["“”„]([^"“”„]*)["“”„]?|([^\s()]+))/gi;
/** A shorter prefix would read much of the index. */
const SHORTEST_PREFIX = 2;

/** Every group must match, and a group matches if any of its phrases does. */
function groupsOf(text: string): Phrase[][] {
  const groups: Phrase[][] = [];
  let operator = '';
  for (const [piece, minus, title, quoted, bare = ''] of text.matchAll(PIECE)) {
    if (piece === 'OR' || piece === 'NOT' || piece === 'AND') operator = piece;
    const words = piece === operator ? [] : tokenise(quoted ?? bare);
    if (words.length === 0) continue;
    const isPrefix = bare.endsWith('*') && (words.at(-1) ?? '').length >= SHORTEST_PREFIX;
    const phrase = { words, titleOnly: Boolean(title), isPrefix, excluded: Boolean(minus) || operator === 'NOT' };
    const group = operator === 'OR' ? groups.at(-1) : undefined;
    if (group) group.push(phrase);
    else groups.push([phrase]);
    operator = '';
  }
  return groups;
}

function phraseIn(part: Part, { words, titleOnly, isPrefix, excluded }: Phrase): string {
  const prefix = PARTS[titleOnly ? 'title' : excluded ? 'anywhere' : part];
  const query = `(${words.map((word) => quote(prefix + word)).join(' <-> ')}${isPrefix ? ':*' : ''})`;
  return excluded ? not(query) : query;
}

export interface Words {
  /** A tsquery for all the matches. */
  match: string;
  /** Tsqueries that share those matches out, best first. */
  tiers: string[];
}

/**
 * Ranks by where the words stand: all in the title, all in the head, some in the title, elsewhere. A rank that
 * is a query needs no score for each match, so a common word costs no more than a rare one.
 */
export function parseWords(text: string): Words {
  const groups = groupsOf(text);
  if (groups.length === 0) return { match: NOTHING, tiers: [NOTHING] };
  const wanted = groups.filter((group) => group.some(({ excluded }) => !excluded));
  const within = (part: Part, some: Phrase[][]) => some.map((group) => anyOf(group.map((one) => phraseIn(part, one))));
  const match = allOf(within('anywhere', groups));
  if (wanted.length === 0) return { match, tiers: [match] };

  const unwanted = within(
    'anywhere',
    groups.filter((group) => !wanted.includes(group)),
  );
  const [inTitle, inHead] = [allOf(within('title', wanted)), allOf(within('head', wanted))];
  const someInTitle = anyOf(within('title', wanted));
  const tiers = [
    [inTitle, ...unwanted],
    [inHead, not(inTitle), ...unwanted],
    ...(wanted.length > 1 ? [[match, someInTitle, not(inHead)]] : []),
    [match, not(someInTitle), not(inHead)],
  ];
  return { match, tiers: tiers.map(allOf) };
}
