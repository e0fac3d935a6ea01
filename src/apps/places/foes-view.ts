import { uniq } from "es-toolkit";
import { dotted, listed, t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import type { Foe } from "../../rules/campaign/foe.ts";
import type { Coord } from "../../rules/campaign/map/geometry.ts";
import { foesOf, type Place } from "../../rules/campaign/map/place.ts";
import { kitsFor } from "../../rules/combat/arming.ts";
import { itemsOfType } from "../../rules/items/item.ts";
import { commandButton } from "../base/buttons.ts";
import { perform } from "../perform.ts";
import { verbFor } from "./rows.ts";

/** Such as "Crossbow and a rolled weapon · 4 Stamina". */
function armsOf(foe: Foe): string {
  const weapons = uniq(itemsOfType(foe, "weapon").map(({ name }) => name));
  const arms = listed(kitsFor(foe).length > 0 ? [...weapons, t("Place.rolledWeapon")] : weapons);
  return dotted(t("Place.stamina", { count: foe.stamina.max }), arms);
}

/** The rows of a place's foes, for the GM to change. */
export function foeRowsView(campaign: Campaign, at: Coord, { foes }: Place) {
  const unnamed = foes.map((row) => ({ ...row, name: "" }));
  return Promise.all(
    foesOf(campaign, unnamed).map(async ({ id: row, foe, count, boss }, place) => {
      const ownName = foes[place]?.name ?? "";
      const name = ownName || foe.name;
      const change = (verb: string, edit: { more: number } | { boss: boolean }) =>
        verbFor(verb, name, row, () => perform("editFoes", { at, row, ...edit }));
      return {
        field: `place.name.${row}`,
        name,
        img: foe.img,
        detail: dotted(name !== foe.name && foe.name, armsOf(foe)),
        problem: foe.origin && !(await fromUuid(foe.origin)) && t("Place.foeGone"),
        count,
        boss: { ...change("boss", { boss: !boss }), pressed: boss },
        steps: !boss && {
          fewer: { ...change("fewer", { more: -1 }), disabled: count === 1 },
          more: change("more", { more: 1 }),
        },
        remove: verbFor("remove", name, row, () => perform("unstock", { at, thing: row })),
      };
    }),
  );
}

export function beatenButton(at: Coord, { beaten }: Place) {
  return commandButton(t(beaten ? "Place.bringBack" : "Place.markBeaten"), "setPlace", {
    at,
    beaten: !beaten,
  });
}
