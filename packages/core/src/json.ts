/** A value that survives being stored as JSON. */
export type Json = string | number | boolean | null | Json[] | { [key: string]: Json | undefined };
