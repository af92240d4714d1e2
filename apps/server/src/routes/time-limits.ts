import { LIMITS } from "@dweomer/events";

/** `handlerTimeout` answers a request that takes too long. `requestTimeout` hangs up on one that is still being sent. */
export const TIME_LIMITS = {
  handlerTimeout: LIMITS.requestSeconds * 1_000,
  requestTimeout: LIMITS.fileSeconds * 1_000,
};

/** The options of a route that takes or gives a file of any size. */
export const FOR_A_FILE = { handlerTimeout: LIMITS.fileSeconds * 1_000 };
