/** How far each sign holds: a truth, or a share or count. */
export type Signs<Weights> = Record<keyof Weights, number | boolean>;

export function weigh<Sign extends string>(
  weights: Record<Sign, number>,
  signs: Record<Sign, number | boolean>,
): number {
  return (Object.keys(weights) as Sign[]).reduce((sum, sign) => sum + weights[sign] * Number(signs[sign]), 0);
}

export function probabilityOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
