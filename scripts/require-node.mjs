// This file, and the two that import it, must stay readable by Node 12.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Dweomer needs Node 20.19 or later, and this is Node ${process.versions.node}.`);
  process.exit(1);
}
