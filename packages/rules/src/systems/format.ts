import type { SystemFile } from "@dweomer/events";
import { EDITION } from "../engine/rulebook/options";
import type { TableRules } from "../engine/rulebook/table-rules";
import type { FileFormat } from "../engine/system/library";
import { SYSTEM_FILES } from "./files";
import { pageOf } from "./page/page";
import type { Settings } from "./page/settings";
import { checkedSystem } from "./written/check";
import { compileSystem } from "./written/compile";
import { optionFrom, ruleTableFrom, wordTableFrom } from "./written/parts";

function settingsAt(rules: TableRules, file: SystemFile): Settings {
  const owner = { ...file, builtIn: SYSTEM_FILES.includes(file) };
  return {
    edition: rules.option(EDITION),
    option: (option) => rules.option(optionFrom(owner, option)) as number | boolean,
    rows: (table) => rules.cells(ruleTableFrom(owner, table)).map((row) => row.map(Number)),
    words: (table) => rules.cells(wordTableFrom(owner, table)).map(String),
  };
}

/** All that the engine does with a system's file. */
export const FILE_FORMAT: FileFormat = {
  read: checkedSystem,
  compile: (file) => compileSystem(file),
  describe: (file, rules) => pageOf(file, settingsAt(rules, file)),
};
