import type { Scene } from "../../engine/scene/scene";
import type { Due } from "../../engine/system/deeds";
import { endStudy, studyInHand } from "../activity/upsets";

export function studyDues(scene: Scene, id: string): (Due | undefined)[] {
  const inHand = studyInHand(scene, id);
  if (!inHand) return [];
  const { study, rules, actor } = inHand;
  return [rules.milestone?.(actor, study), { at: study.ends, happen: () => endStudy(scene, id, true) }];
}
