export interface Finding {
  /** `off` is a part that is not in use. Only `broken` stops work. */
  status: 'ok' | 'off' | 'warning' | 'broken';
  detail: string;
  fix: string | null;
}

export const ok = (detail: string): Finding => ({ status: 'ok', detail, fix: null });
export const warning = (detail: string, fix: string): Finding => ({ status: 'warning', detail, fix });
export const broken = (detail: string, fix: string): Finding => ({ status: 'broken', detail, fix });
