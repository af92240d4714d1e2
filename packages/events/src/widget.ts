/** A colour of the theme. */
export type Tone = "hp" | "mana" | "strain" | "spirit" | "slot";

/** A system names the widgets that draw its casters, so that the browser never has to know a system. */
export type Widget = PoolWidget | NoticeWidget;

/** Draws the pool of that name in the caster's `pools`. */
export interface PoolWidget {
  kind: "gauge";
  pool: string;
  label: string;
  tone: Tone;
}

/** A short line, such as "3 days of study missed". */
export interface NoticeWidget {
  kind: "notice";
  text: string;
  warning?: boolean;
}
