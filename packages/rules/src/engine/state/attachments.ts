/** A constructor that returns an object makes it the `this` of its subclass, whose private fields then go on to it. */
class Existing {
  constructor(object: object) {
    // biome-ignore lint/correctness/noConstructorReturn: see above
    return object;
  }
}

export interface Attachments<Key extends object, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): void;
}

/**
 * A WeakMap for keys that every command replaces. V8's quick collections keep all of a WeakMap's values alive, which
 * cost a tenth of a command's CPU. Here the value is a private field of its key, so no copy, comparison or JSON sees it.
 */
export function attachments<Key extends object, Value>(): Attachments<Key, Value> {
  return class Bearer extends Existing {
    #value?: Value;

    static get(key: object): Value | undefined {
      return #value in key ? key.#value : undefined;
    }

    static set(key: object, value: Value): void {
      (#value in key ? key : new Bearer(key)).#value = value;
    }
  };
}
