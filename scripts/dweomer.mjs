#!/usr/bin/env node
import "./require-node.mjs";

// A static import would be parsed before the check above had run. The URL keeps the type checker out of the bundle.
import(new URL("../apps/server/dist/dweomer.js", import.meta.url).href);
