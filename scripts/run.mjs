// Behind `npm start`, `npm test` and the like. It runs before anything is installed.
import "./require-node.mjs";

import("./tasks.mjs");
