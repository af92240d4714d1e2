import { setFlagsFromString } from "node:v8";

/** V8's defaults suit a large machine that runs little else. A host's laptop is neither. */
export function tuneHeap(): void {
  // Left alone, the heap grows to four times what is in use before it is swept.
  setFlagsFromString("--heap-growing-percent=40");
  // Little of a command's garbage survives, and on a busy machine the threads that share the copying wait on each other.
  setFlagsFromString("--no-parallel-scavenge");
}
