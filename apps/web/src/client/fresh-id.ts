/** 64 random bits. `crypto.randomUUID` would do, but plain http does not have it. */
export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
