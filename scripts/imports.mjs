import { parseCircular, parseDependencyTree } from "dpdm";

/** Tests and what supports them may reach anywhere. */
const TESTS = /\.test\.tsx?$|(^|\/)testing\//;

/**
 * @typedef {{ from: string, to: string }} Import Both are paths within a source folder.
 * @typedef {{ rule: string, from: RegExp, to: RegExp }} Ban
 */

/**
 * Every import between the files of a folder, be it of values or of types, static or dynamic.
 * @param {string} folder
 * @returns {Promise<Import[]>}
 */
async function readImports(folder) {
  const tree = await parseDependencyTree("**/*.{ts,tsx}", { cwd: folder, context: folder });
  const slashed = (/** @type {string} */ path) => path.replaceAll("\\", "/");
  return Object.values(tree)
    .flatMap((imports) => imports ?? [])
    .flatMap(({ issuer, id }) => (id ? [{ from: slashed(issuer), to: slashed(id) }] : []))
    .filter(({ from, to }) => [from, to].every((path) => !path.startsWith("../") && !TESTS.test(path)));
}

/**
 * The two neighbours that an import joins, where its paths part: a/b/c.ts and a/d/e/f.ts give a/b/ and a/d/.
 * @param {Import} link
 * @returns {Import}
 */
function betweenNeighbours({ from, to }) {
  const [fromParts, toParts] = [from.split(/(?<=\/)/), to.split(/(?<=\/)/)];
  const depth = fromParts.findIndex((part, index) => part !== toParts[index]) + 1;
  return { from: fromParts.slice(0, depth).join(""), to: toParts.slice(0, depth).join("") };
}

/** @param {Import[]} imports */
function circles(imports) {
  /** @type {Record<string, Record<string, Import>>} One import to show for each pair of neighbours. */
  const links = {};
  for (const link of imports) {
    const { from, to } = betweenNeighbours(link);
    links[from] = { [to]: link, ...links[from] };
  }
  const lists = Object.entries(links).map(([from, targets]) => [from, Object.keys(targets).map((id) => ({ id }))]);
  /** @type {import("dpdm").DependencyTree} */
  const graph = Object.fromEntries(lists);
  // A search is sure to find a circle only through the place where it starts, so one starts at each folder.
  /** @type {Map<string, Import[]>} */
  const found = new Map();
  for (const folder of Object.keys(graph).filter((part) => part.endsWith("/"))) {
    const circle = parseCircular({ [folder]: [], ...graph }).find(([first]) => first === folder);
    if (!circle) continue;
    const steps = circle.flatMap((part, index) => links[part]?.[circle[index + 1] ?? folder] ?? []);
    found.set(`These form a circle: ${circle.toSorted().join(", ")}`, steps);
  }
  return [...found].map(([rule, steps]) => ({ rule, imports: steps }));
}

/**
 * Describes each circle of folders at any depth, and each ban that is broken, with the imports to blame.
 * @param {string} folder
 * @param {Ban[]} bans
 */
export async function importFaults(folder, bans) {
  const all = await readImports(folder);
  if (all.length === 0) return ["No imports were found."];
  const banned = bans.map(({ rule, from, to }) => ({
    rule,
    imports: all.filter((link) => from.test(link.from) && to.test(link.to)),
  }));
  return [...banned, ...circles(all)]
    .filter(({ imports }) => imports.length > 0)
    .map(({ rule, imports }) => [rule, ...imports.map(({ from, to }) => `  ${from} imports ${to}`)].join("\n"));
}
