import type { Refused, RulesPage, SystemFile } from "@dweomer/events";
import type { TableRules } from "../rulebook/table-rules";
import type { Game } from "../state/game";
import type { MagicSystem } from "./system";

/** How a system's file becomes a system. The engine is handed this, since it imports no system. */
export interface FileFormat {
  /** The file with every list present, or else its first fault and where that is. */
  read(given: unknown): SystemFile | Refused;
  /** For a file that was once read. It does not check again, so that a stricter check never shuts an old log. */
  compile(file: SystemFile): MagicSystem;
  describe(file: SystemFile, rules: TableRules): RulesPage;
}

type OwnSystems = NonNullable<Game["ownSystems"]>;

const COMPILED_KEPT = 500;

/** The systems that every table has, and the compiled forms of those that tables define. */
export class Library {
  /** By text, since a snapshot or a worker thread has its own copy of the state. The least lately used comes first. */
  readonly #compiled = new Map<string, MagicSystem>();
  readonly #lists = new WeakMap<OwnSystems, readonly MagicSystem[]>();

  constructor(
    readonly builtIn: readonly MagicSystem[],
    readonly format: FileFormat,
  ) {}

  compiled(file: string): MagicSystem {
    const system = this.#compiled.get(file) ?? this.format.compile(JSON.parse(file));
    this.#compiled.delete(file);
    this.#compiled.set(file, system);
    const [oldest = file] = this.#compiled.keys();
    if (this.#compiled.size > COMPILED_KEPT) this.#compiled.delete(oldest);
    return system;
  }

  /** A table keeps its own system even if a later release ships one with the same id. */
  systemsOf({ ownSystems }: Pick<Game, "ownSystems">): readonly MagicSystem[] {
    if (!ownSystems) return this.builtIn;
    const systems = this.#lists.get(ownSystems) ?? [
      ...this.builtIn.filter(({ id }) => !ownSystems[id]),
      ...Object.values(ownSystems).map(({ file }) => this.compiled(file)),
    ];
    this.#lists.set(ownSystems, systems);
    return systems;
  }
}
