import { type Facts, linkOf } from '@jobfleet/normalize/match/index';
import type { Db } from '../db.ts';
import { Blocks } from './blocks.ts';
import { loadJobMates, loadMembers, type Member, type Seed, versionsOf } from './members.ts';

/** Every posting whose job the seeds can affect, the seeds among them. */
interface Neighbourhood {
  members: Member[];
  crowded: ReadonlySet<number>;
}

/**
 * Follows links and shared jobs outwards from the seeds, locking the keys of each posting that it reaches.
 * Two transactions that could affect one job therefore need a common key, and the second sees all of the first.
 */
export async function gatherNeighbours(tx: Db, seeds: Seed[]): Promise<Neighbourhood> {
  const blocks = new Blocks(tx);
  const known = new Map<number, Member>(seeds.map((seed) => [seed.id, seed]));
  const reached = new Map(known);
  const sharingKey = (facts: Facts): Set<number> => new Set(facts.keys.flatMap((key) => blocks.idsUnder(key)));

  async function load(ids: number[]): Promise<void> {
    const missing = [...new Set(ids)].filter((id) => !known.has(id));
    for (const member of await loadMembers(tx, missing)) known.set(member.id, member);
  }

  function linkedWith(member: Member): Member[] {
    return versionsOf(member).flatMap((facts) =>
      [...sharingKey(facts)].flatMap((id) => {
        const other = reached.has(id) ? undefined : known.get(id);
        return other && linkOf({ id: member.id, facts }, other) ? [other] : [];
      }),
    );
  }

  let stranded = await blocks.file(seeds);
  for (let frontier: Member[] = seeds; frontier.length > 0; stranded = []) {
    await load([...stranded, ...frontier.flatMap(versionsOf).flatMap((facts) => [...sharingKey(facts)])]);
    const found = [
      ...stranded.flatMap((id) => known.get(id) ?? []),
      ...frontier.flatMap(linkedWith),
      ...(await loadJobMates(tx, frontier)),
    ];
    frontier = [...new Map(found.map((member) => [member.id, member])).values()].filter(({ id }) => !reached.has(id));
    for (const member of frontier) reached.set(member.id, member);
    await blocks.lock(frontier);
  }
  return { members: [...reached.values()], crowded: blocks.crowded };
}
