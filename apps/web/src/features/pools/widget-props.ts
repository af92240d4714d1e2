import type { CasterClass, CasterView, Widget } from "@dweomer/events";
import type { Subject } from "../members/subject";
import type { Layout } from "../meters/meter";

export interface WidgetProps<Kind extends Widget["kind"]> {
  widget: Widget & { kind: Kind };
  subject: Subject;
  as: CasterClass;
  caster: CasterView;
  layout: Layout;
}
