import type { Coord } from "../../rules/campaign/map/geometry.ts";
import type { Edit, FieldValue } from "../base/field-value.ts";
import type { Editing } from "../painting/editing.ts";
import { setPictureField } from "../painting/picture-panel.ts";
import { renameRegion } from "../painting/region-panel.ts";
import { perform } from "../perform.ts";

/** Saves a field of the place's panel: `place.coins`, `place.gems`, `place.rumor`, or `place.name.<row of foes>`. */
async function setPlaceField(at: Coord, name: string, value: FieldValue): Promise<boolean> {
  const [, fact = "", row] = name.split(".");
  if (row) return (await perform("editFoes", { at, row, name: String(value) })).ok;
  if (fact === "rumor") return (await perform("setPlaceRumor", { at, text: String(value) })).ok;
  return (await perform("setPlace", { at, [fact]: value ?? 0 })).ok;
}

/** Saves one of the atlas's fields. Its subject is its own hex or region, which may no longer be the selected one. */
export function setAtlasField(
  editing: Editing,
  name: string,
  value: FieldValue,
  { subject, was }: Edit,
): Promise<unknown> {
  const [group, field = ""] = name.split(".");
  if (group === "picture") return setPictureField(field, Number(value));
  if (group === "region") return renameRegion(subject, String(value));
  if (group === "preview") {
    editing.preview.player = String(value);
    return editing.host.render();
  }
  const [q = NaN, r = NaN] = subject.split(",").map(Number);
  if (group === "place") return setPlaceField({ q, r }, name, value);
  return editing.hexEditor.set({ q, r }, name, value, was);
}
