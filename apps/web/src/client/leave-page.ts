/** Goes to another page. It resolves only if Back returns here, so a button that waits for it stays busy meanwhile. */
export function leaveFor(path: string): Promise<unknown> {
  location.assign(path);
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}
