import type { SystemFile } from "@dweomer/events";
import {
  Ban,
  Coins,
  Dices,
  Droplet,
  Feather,
  Hand,
  Hash,
  Hourglass,
  type LucideIcon,
  Moon,
  SlidersHorizontal,
  Split,
  Table,
  Users,
} from "lucide-react";
import { type Path, partsAt } from "../draft/paths";
import { type Addition, additionsAt, endOf, FIRST_OUTCOMES, NEW_STEPS } from "./additions";
import { ABOUT, EVERY_SPELL } from "./figures";
import { type Form, linesOf } from "./form";
import { LOSSES } from "./prices";

export interface Section {
  title: string;
  icon: LucideIcon;
  /** The file's lists that it shows. */
  lists: string[];
  /** Sentences for fields of the file itself. */
  form?: Form;
  /** What it says while it is empty. Without this it is a rarer section, which is hidden until it has something. */
  empty?: string;
  /** The section whose + also offers this one's parts. */
  behind?: string;
}

export const SECTIONS: Section[] = [
  { title: "Classes", icon: Users, lists: ["classes"], form: EVERY_SPELL, empty: "Nobody uses it." },
  { title: "Pools", icon: Droplet, lists: ["pools", "counters"], empty: "There are no points to keep track of." },
  { title: "Choices", icon: SlidersHorizontal, lists: ["choices"], behind: "Cost" },
  { title: "Cost", icon: Coins, lists: ["costs"], form: LOSSES, empty: "Spells cost nothing." },
  { title: "Limits", icon: Ban, lists: ["bars"], behind: "Cost" },
  { title: "The roll", icon: Dices, lists: ["release"], empty: "No roll is needed." },
  { title: "Outcomes", icon: Split, lists: ["release"], empty: "The spell always works." },
  { title: "Recovery", icon: Moon, lists: ["triggers"], empty: "Time changes nothing." },
  { title: "Deeds", icon: Hand, lists: ["deeds"], behind: "Recovery" },
  { title: "Conditions", icon: Hourglass, lists: ["conditions", "readouts"], empty: "Casting leaves no mark." },
  { title: "Numbers", icon: Hash, lists: ["numbers", "options"], behind: "Tables" },
  { title: "Tables", icon: Table, lists: ["wordTables", "tables"], empty: "There is nothing to look up." },
  { title: "About", icon: Feather, lists: [], form: ABOUT, empty: "Nothing is said about it." },
];

/** "The roll" has a release's steps as far as its first rolls, and "Outcomes" has the rest. */
function openingRolls({ release }: SystemFile): number {
  const first = release.findIndex((step) => step.do === "roll");
  if (first < 0) return 0;
  const next = release.findIndex((step, index) => index > first && step.do !== "roll");
  return next < 0 ? release.length : next;
}

export function pathsIn(file: SystemFile, { title, lists }: Section): Path[] {
  const paths = lists.flatMap((list) => partsAt(file, [list]).map((_, index) => [list, index]));
  if (title === "The roll") return paths.slice(0, openingRolls(file));
  return title === "Outcomes" ? paths.slice(openingRolls(file)) : paths;
}

export function isEmpty(file: SystemFile, section: Section): boolean {
  const lines = section.form ? linesOf(section.form, { file, path: [], part: file }) : [];
  return lines.length + pathsIn(file, section).length === 0;
}

export function sectionsOf(file: SystemFile): Section[] {
  return SECTIONS.filter((section) => section.empty || !isEmpty(file, section));
}

export function sectionAt(file: SystemFile, [top, index]: Path): Section | undefined {
  if (top === "release")
    return SECTIONS.find(({ title }) => title === (Number(index) < openingRolls(file) ? "The roll" : "Outcomes"));
  return SECTIONS.find(({ lists, form }) => lists.includes(String(top)) || form?.blanks[String(top)]);
}

/** An addition, and where it would go. */
export interface Opening extends Addition {
  path: Path;
}

export function openingsAt(file: SystemFile, list: Path): Opening[] {
  return additionsAt(list).map((addition) => ({ ...addition, path: endOf(file, list) }));
}

function outcomeOpenings(file: SystemFile): Opening[] {
  const branch = file.release.findLastIndex((step) => step.do === "branch");
  const outcome =
    branch < 0
      ? [{ ...FIRST_OUTCOMES, path: endOf(file, ["release"]) }]
      : openingsAt(file, ["release", branch, "cases"]);
  return [...outcome, ...openingsAt(file, ["release"])];
}

/** What a section's + offers, with the most usual first. */
export function openingsIn(file: SystemFile, { title, lists }: Section): Opening[] {
  if (title === "The roll") return [{ ...NEW_STEPS.roll, offer: "A roll", path: ["release", openingRolls(file)] }];
  if (title === "Outcomes") return outcomeOpenings(file);
  const rarer = SECTIONS.filter(({ behind }) => behind === title).flatMap((section) => section.lists);
  return [...lists, ...rarer].flatMap((list) => openingsAt(file, [list]));
}
