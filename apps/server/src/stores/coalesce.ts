/** Runs a task one at a time. Calls made while it runs share the next run, so each gets a run that began after it. */
export function coalesce<Result>(task: () => Promise<Result>): () => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  let next: Promise<Result> | undefined;
  return () => {
    if (next) return next;
    next = last.then(() => {
      next = undefined;
      return task();
    });
    last = next.catch(() => undefined);
    return next;
  };
}
