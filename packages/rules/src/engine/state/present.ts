/** For what the log or an earlier check guarantees. Its absence is a bug or a damaged log, and never a refusal. */
export function present<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`There is no ${what}.`);
  return value;
}
