import { t } from "../../platform/words.ts";
import { depthOf, FIELDS, type Field, type Side } from "../../rules/campaign/fields.ts";
import type { RoundView } from "../../rules/combat/view/round.ts";

/** How far a side's enemy has closed on it, and whether it will close more. It is "" while the side's Short is held. */
export function lineWords({ lines }: RoundView, side: Side): string {
  const { closed: count, closing } = lines[side];
  if (count === 0) return closing ? t(`Lines.willClose.${side}`) : "";
  return t(`Lines.${closing ? "stillClosing" : "closed"}.${side}`, { count });
}

/** What the closing of the lines means for one field: the enemy has crossed it, or reaches it as a nearer one. */
export function closingIn(
  { lines }: RoundView,
  side: Side,
  field: Field,
): { crossed: boolean; text: string } | null {
  const { closed } = lines[side];
  if (closed === 0) return null;
  const nearer = FIELDS[depthOf(field) - closed];
  return {
    crossed: !nearer,
    text: nearer ? t("Lines.countsAs", { field: t(`Term.field.${nearer}`) }) : t("Lines.crossed"),
  };
}
