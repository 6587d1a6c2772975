import type { Board, Sighting } from '@jobfleet/ats';

/** A page that names several boards is nobody's careers page. */
export function soleBoard(sightings: Sighting[], evidence: Sighting['evidence']): Board | undefined {
  const found = sightings.filter((sighting) => sighting.evidence === evidence);
  return new Set(found.map(({ board }) => board.name)).size === 1 ? found[0]?.board : undefined;
}
