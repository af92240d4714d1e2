// Stryker is given the sample as spans of source, and makes every mutant within them. This plug-in passes only those
// that were drawn, and Stryker neither runs nor scores the rest. Stryker's own processes load it, so it is JavaScript.
import { CheckStatus } from "@stryker-mutator/api/check";
import { commonTokens, declareFactoryPlugin, PluginKind, tokens } from "@stryker-mutator/api/plugin";

/** @param {import("@stryker-mutator/api/core").Mutant} mutant */
export function keyOf({ fileName, location: { start, end }, replacement }) {
  return `${fileName}:${start.line}:${start.column}-${end.line}:${end.column} ${replacement}`;
}

/**
 * @param {import("@stryker-mutator/api/core").StrykerOptions} options
 * @returns {import("@stryker-mutator/api/check").Checker}
 */
function sampleChecker(options) {
  const drawn = new Set(/** @type {string[]} */ (options.sample));
  return {
    init: async () => undefined,
    check: async (mutants) =>
      Object.fromEntries(
        mutants.map((mutant) => [
          mutant.id,
          drawn.has(keyOf(mutant))
            ? { status: CheckStatus.Passed }
            : { status: CheckStatus.CompileError, reason: "Not in the sample." },
        ]),
      ),
  };
}
sampleChecker.inject = tokens(commonTokens.options);

export const strykerPlugins = [declareFactoryPlugin(PluginKind.Checker, "sample", sampleChecker)];
export const strykerValidationSchema = { properties: { sample: { type: "array" } } };
