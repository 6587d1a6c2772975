import { type ReactNode, useState } from 'react';
import type { Output } from '../api/client.ts';
import { figure } from '../ui/words.ts';

type Day = Output<'GET /overview/history'>['days'][number];

const dayName = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric', timeZone: 'UTC' });
const nameOf = (day: Day | undefined): string => (day ? dayName.format(new Date(day.date)) : '');

/** The least of 1, 2 or 5 times a power of ten that holds the value. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return power * ([1, 2, 5].find((step) => step * power >= value) ?? 10);
}

function sumOf(days: Day[], field: 'opened' | 'closed' | 'firstHarvest'): number {
  return days.reduce((sum, day) => sum + day[field], 0);
}

/** Opened above the line and closed below it. A source's first harvest is no hiring, so it is only a dot. */
export function HistoryChart({ days }: { days: Day[] }): ReactNode {
  const [pointed, setPointed] = useState<Day>();
  const told = pointed ? [pointed] : days;
  const top = roundUp(Math.max(...days.flatMap(({ opened, closed }) => [opened, closed])));
  const slot = 100 / days.length;
  const percent = (value: number) => `${value}%`;
  const summary = `${figure(sumOf(days, 'opened'))} jobs opened and ${figure(sumOf(days, 'closed'))} closed in ${days.length} days`;

  return (
    <figure className="chart">
      <figcaption>
        <span className="key opened">{figure(sumOf(told, 'opened'))} opened</span>
        <span className="key closed">{figure(sumOf(told, 'closed'))} closed</span>
        <span className="key first">{figure(sumOf(told, 'firstHarvest'))} from first harvests</span>
        <span className="quiet">{nameOf(pointed)}</span>
      </figcaption>
      <div className="chart-scale" aria-hidden>
        <span>{figure(top)}</span>
        <span>0</span>
        <span>{figure(top)}</span>
      </div>
      <svg role="img" aria-label={summary} onPointerLeave={() => setPointed(undefined)}>
        {[0, 50, 100].map((y) => (
          <line key={y} x1="0" x2="100%" y1={percent(y)} y2={percent(y)} />
        ))}
        {days.map((day, index) => {
          const [up, down] = [(day.opened / top) * 50, (day.closed / top) * 50];
          const bar = { x: percent((index + 0.18) * slot), width: percent(slot * 0.64), rx: 2 };
          return (
            <g key={day.date} onPointerEnter={() => setPointed(day)}>
              <rect className="slot" x={percent(index * slot)} width={percent(slot)} height="100%" />
              <rect className="opened" {...bar} y={percent(50 - up)} height={percent(up)} />
              <rect className="closed" {...bar} y="50%" height={percent(down)} />
              {day.firstHarvest > 0 && <circle className="first" cx={percent((index + 0.5) * slot)} cy="50%" r="4" />}
            </g>
          );
        })}
      </svg>
      <div className="chart-days" aria-hidden>
        <span>{nameOf(days[0])}</span>
        <span>{nameOf(days[days.length >> 1])}</span>
        <span>{nameOf(days.at(-1))}</span>
      </div>
    </figure>
  );
}
