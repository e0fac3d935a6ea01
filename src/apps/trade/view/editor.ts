import { t } from "../../../platform/words.ts";
import { MAX_NAME_LENGTH } from "../../../rules/actor.ts";
import { GOODS } from "../../../rules/items/goods.ts";
import { REROLLS } from "../../../rules/trade/editing.ts";
import { OCCUPATIONS } from "../../../rules/trade/occupations.ts";
import { RANKS } from "../../../rules/trade/representative.ts";
import { LAIR_HOLDERS, type Settlement } from "../../../rules/trade/settlement.ts";
import { SETTLEMENT_SIZES } from "../../../rules/trade/sizes.ts";
import { TERRAINS } from "../../../rules/world/terrain.ts";
import { termChoices } from "../../base/choices.ts";
import { act } from "./controls.ts";

/** The GM's form for everything about a settlement but its prices. */
export function editorView({ id, size, terrain, lair, hex, occupations, representative }: Settlement) {
  return {
    longest: MAX_NAME_LENGTH,
    sizes: termChoices("size", SETTLEMENT_SIZES, size),
    terrains: termChoices("terrain", TERRAINS, terrain),
    lairs: hex ? null : termChoices("dweller", LAIR_HOLDERS, lair),
    occupations: OCCUPATIONS.map((value) => ({
      value,
      label: t(`Term.occupation.${value}`),
      chosen: occupations.includes(value),
    })),
    representative: representative && {
      name: representative.name,
      ranks: termChoices("rank", RANKS, representative.rank),
      goods: termChoices("good", GOODS, representative.good),
      occupations: termChoices("occupation", OCCUPATIONS, representative.occupation),
    },
    rerolls: REROLLS.map((part) =>
      act(t(`Trade.edit.reroll.${part}`), "rerollSettlement", { settlement: id, part }),
    ),
  };
}
