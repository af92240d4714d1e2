// This file, and the two that import it, must stay readable by Node 12.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

// The versions that every dependency accepts. A test holds this, `engines` and the manual to the lock file.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major >= 24)) {
  const needed = "Node 20 (from 20.19), 22 (from 22.12), or 24 or later";
  console.error(`Dweomer needs ${needed}, and this is Node ${process.versions.node}.`);
  process.exit(1);
}
