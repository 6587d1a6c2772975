const wordsOf = (text: string): string[] => text.split(/\s+/);

/** They end a company's legal name, and say nothing of which company it is. */
export const LEGAL_FORMS = new Set(
  wordsOf(`ab ag aps as asa bv co company corp corporation gmbh inc incorporated kg kk limited llc llp lp ltd nv oy oyj
  plc pte pty pvt sa sarl sas se spa srl and 株式会社 有限公司 ооо ао`),
);

/** A web address used as a name: "Acme.io". */
export const DOMAIN_ENDING = /\.(?:com|io|co|dev|net|org)\b/gi;

/** They follow a brand and are often left out: "Acme" may be "Acme Robotics", but "Acme Health" may not. */
export const DESCRIPTORS =
  wordsOf(`northamerica americas europe usa global international worldwide group holdings holding
  brands enterprises industries technologies technology software systems solutions services consulting partners labs
  laboratories robotics networks communications entertainment design space health capital management investments trading ai`);

/** Too many unrelated companies start with these for the word alone to name one. */
export const COMMON_STARTS = new Set(
  wordsOf(`advanced allied american applied british central city data digital first general global international national
  new open premier royal smart standard united universal world`),
);
