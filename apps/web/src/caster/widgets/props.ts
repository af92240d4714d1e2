import type { CasterClass, CasterView, Widget } from "@dweomer/events";
import type { Layout } from "../meter";
import type { Subject } from "../queries";

export interface WidgetProps<Kind extends Widget["kind"]> {
  widget: Widget & { kind: Kind };
  subject: Subject;
  as: CasterClass;
  caster: CasterView;
  layout: Layout;
}
