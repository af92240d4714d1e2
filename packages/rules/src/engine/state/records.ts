/** A copy of the record without that key. */
export function without<Source extends object, Key extends keyof Source>(
  record: Source,
  key: Key,
): string extends keyof Source ? Source : Omit<Source, Key>;
export function without(record: Record<string, unknown>, key: string): object {
  const { [key]: _gone, ...rest } = record;
  return rest;
}
