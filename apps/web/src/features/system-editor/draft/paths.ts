/** The way to a value in a system's file: ["pools", 0, "max"]. */
export type Path = (string | number)[];

/** Any object in a file: the file itself, a pool, a step. */
export type Part = Readonly<Record<string, unknown>>;

export function isPart(value: unknown): value is Part {
  return typeof value === "object" && value !== null;
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => (isPart(value) ? value[key] : undefined), root);
}

/** A file may leave out a list that is empty. */
export function partsAt(root: unknown, path: Path): Part[] {
  const list = valueAt(root, path);
  return Array.isArray(list) ? list : [];
}

export function textAt(root: unknown, path: Path): string {
  return String(valueAt(root, path) ?? "");
}

function replaced(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = replaced(valueAt(root, [key]), rest, value);
  if (Array.isArray(root)) return root.with(Number(key), inner);
  const entries = Object.entries({ ...(isPart(root) && root), [key]: inner });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

/** A copy with one value changed. `undefined` takes the field away. */
export function withValue<Root extends Part>(root: Root, path: Path, value: unknown): Root {
  return replaced(root, path, value) as Root;
}

/** A copy in which the part at that path has these fields changed. */
export function withFields<Root extends Part>(root: Root, path: Path, fields: Part): Root {
  return Object.entries(fields).reduce((changed, [key, value]) => withValue(changed, [...path, key], value), root);
}

export function indexOf(path: Path): number {
  return Number(path.at(-1));
}

export function inserted<Root extends Part>(root: Root, path: Path, ...parts: unknown[]): Root {
  const list = path.slice(0, -1);
  const before: unknown[] = partsAt(root, list);
  return withValue(root, list, before.toSpliced(indexOf(path), 0, ...parts));
}

export function removed<Root extends Part>(root: Root, path: Path): Root {
  const list = path.slice(0, -1);
  return withValue(root, list, partsAt(root, list).toSpliced(indexOf(path), 1));
}

/** `to` is where the part will be once it has left its old place. */
export function moved<Root extends Part>(root: Root, from: Path, to: Path): Root {
  return inserted(removed(root, from), to, valueAt(root, from));
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((key, index) => path[index] === key);
}

export function pathKey(path: Path): string {
  return path.join(".");
}
