import { type Place, reject } from "./fault";

const SPACE = /\s*/y;

/** A place in a formula's text, which only moves forward. Patterns must be sticky. */
export class Scanner {
  readonly text: string;
  /** The end of what was last taken. */
  end = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** Where the next thing begins, past any spaces. */
  get next(): number {
    SPACE.lastIndex = this.end;
    SPACE.test(this.text);
    return SPACE.lastIndex;
  }

  take(pattern: RegExp, at = this.next): string | undefined {
    pattern.lastIndex = at;
    const taken = pattern.exec(this.text)?.[0];
    if (taken !== undefined) this.end = pattern.lastIndex;
    return taken;
  }

  /** The meaning of whichever of these spellings comes next. */
  takeOneOf<Meaning>(spellings: readonly (readonly [RegExp, Meaning])[]): Meaning | undefined {
    return spellings.find(([pattern]) => this.take(pattern) !== undefined)?.[1];
  }

  since(from: number): Place {
    return { from, to: this.end };
  }

  /** Rejects whatever comes next, or the last character if nothing does. */
  expected(wanted: string): never {
    const { text, next, end } = this;
    const before = text.slice(0, end).trim();
    const found = /^\S{1,12}/u.exec(text.slice(next))?.[0];
    const place = found ? { from: next, to: next + found.length } : { from: Math.max(0, end - 1), to: end };
    const opening = before
      ? `After ‘${before.length > 24 ? `…${before.slice(-20)}` : before}’ there should be`
      : "Begin with";
    return reject(place, `${opening} ${wanted}${found ? `, not ‘${found}’` : ""}.`);
  }
}
