import { setFlagsFromString } from "node:v8";

/** V8's defaults suit a large machine that runs little else. A host's laptop is neither. */
export function tuneHeap(): void {
  // Left alone, the heap grows to four times what is in use before it is swept.
  setFlagsFromString("--heap-growing-percent=30");
  // Little of a command's garbage survives, so waking other threads to share the copying costs more than it saves.
  setFlagsFromString("--no-parallel-scavenge");
}
