import type { SystemFile } from "@dweomer/events";
import { systemFile } from "@dweomer/events/system-file/schema";
import { SYSTEM_FILE_VERSION } from "@dweomer/events/system-file/terms";
import type { Draft } from "./drafts";
import { slugOf, unused } from "./names";

export function emptyDraft(): Draft {
  const wizard = { name: "wizard", list: "wizard", knows: "book", highestLevel: "min(up(level / 2), 9)" };
  return {
    file: systemFile.parse({ version: SYSTEM_FILE_VERSION, id: "my-system", name: "My system", classes: [wizard] }),
  };
}

export function copyOf(file: SystemFile): Draft {
  return { file: { ...file, name: `${file.name}, our way` }, copyOf: file.name };
}

/** The file to save or to use. Until it has been either, its id follows its name, and is none of those taken. */
export function finished({ file, base }: Draft, takenIds: string[]): SystemFile {
  return { ...file, id: base?.id ?? unused(slugOf(file.name) || "system", new Set([...takenIds, "new"]), "-") };
}

/** A loaded file keeps its id, unless a built-in system has it. */
export function loaded(file: SystemFile, builtInIds: string[]): Draft {
  return builtInIds.includes(file.id) ? copyOf(file) : { file, base: file };
}
