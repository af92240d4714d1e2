/** The fields of one object that some work has read, each with the value that it had. */
export type Reads<Source> = Map<keyof Source, unknown>;

function unnamed(): never {
  throw new Error("Watched work must name the fields that it reads.");
}

/** Stands in for `source`, and notes every field that is read through it. */
export function watched<Source extends object>(source: Source, reads: Reads<Source>): Source {
  return new Proxy(source, {
    get(_, name) {
      const field = name as keyof Source;
      reads.set(field, source[field]);
      return source[field];
    },
    has: unnamed,
    ownKeys: unnamed,
  });
}

/** Whether the work would read just the same from `source`. States are never changed in place, so identity tells. */
export function stillHold<Source>(reads: Reads<Source>, source: Source): boolean {
  for (const [field, value] of reads) if (source[field] !== value) return false;
  return true;
}
