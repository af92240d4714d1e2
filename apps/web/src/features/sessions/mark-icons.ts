import type { Mark } from "@dweomer/events";
import { BookOpen, Flame, type LucideIcon, PenLine, Skull, Swords, Tent, Zap, ZapOff } from "lucide-react";

export const MARK_ICONS: Record<Mark["kind"], LucideIcon> = {
  fight: Swords,
  camp: Tent,
  downtime: BookOpen,
  burn: Flame,
  mishap: Zap,
  interruption: ZapOff,
  fall: Skull,
  correction: PenLine,
};
