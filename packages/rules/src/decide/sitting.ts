import type { Actor } from "../actor";
import { present } from "../present";
import type { Scene } from "../scene";
import type { Sitting } from "../state";
import type { Due, Study } from "../system";

function studyOf(scene: Scene, id: string, { as, kind }: Sitting): [Actor, Study] {
  const actor = scene.actor(id, as);
  return [actor, present(actor.system.studies[kind], `study called ${kind}`)];
}

/** However a sitting ends, the time so far counts (C4). */
export function endSitting(scene: Scene, id: string, finished: boolean): void {
  const sitting = present(scene.character(id).study, "sitting to end");
  const [actor, study] = studyOf(scene, id, sitting);
  scene.emit({ type: "study.ended", character: id, finished });
  study.end(actor, sitting, actor.clock - sitting.began, finished);
}

export function loseBook(scene: Scene, id: string): void {
  const sitting = scene.character(id).study;
  if (sitting) {
    const [actor, study] = studyOf(scene, id, sitting);
    if (study.needsBook?.(actor)) endSitting(scene, id, false);
  }
  scene.emit({ type: "book.lost", character: id });
}

export function studyDues(scene: Scene, id: string): (Due | undefined)[] {
  const sitting = scene.character(id).study;
  if (!sitting) return [];
  const [actor, study] = studyOf(scene, id, sitting);
  return [study.milestone?.(actor, sitting), { at: sitting.ends, happen: () => endSitting(scene, id, true) }];
}
