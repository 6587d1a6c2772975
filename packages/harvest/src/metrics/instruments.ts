import { Counter, Gauge, Histogram, type Registry } from 'prom-client';

export interface Instruments {
  counter<Label extends string>(name: string, help: string, ...labels: Label[]): Counter<Label>;
  gauge<Label extends string>(name: string, help: string, ...labels: Label[]): Gauge<Label>;
  seconds<Label extends string>(name: string, help: string, ...labels: Label[]): Histogram<Label>;
}

const BUCKETS = [0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120];

/** Makes metrics in one registry. A label takes one of a few fixed words: never a source, a host or a run. */
export function instrumentsOf(registry: Registry, prefix: string): Instruments {
  const named = (name: string, help: string) => ({ name: prefix + name, help, registers: [registry] });
  return {
    counter: (name, help, ...labelNames) => new Counter({ ...named(name, help), labelNames }),
    gauge: (name, help, ...labelNames) => new Gauge({ ...named(name, help), labelNames }),
    seconds: (name, help, ...labelNames) => new Histogram({ ...named(name, help), labelNames, buckets: BUCKETS }),
  };
}
