import { t } from "../../../platform/words.ts";
import type { Campaign } from "../../../rules/campaign/campaign.ts";
import { GOODS, TERRAINS } from "../../../rules/campaign/map/terrain.ts";
import { LAIR_HOLDERS, storedSettlement, type Settlement } from "../../../rules/campaign/settlement.ts";
import { SETTLEMENT_SIZES } from "../../../rules/campaign/sizes.ts";
import { MAX_NAME_LENGTH } from "../../../rules/core/actor.ts";
import { REROLLS } from "../../../rules/trade/editing.ts";
import { OCCUPATIONS } from "../../../rules/trade/occupations.ts";
import { RANKS } from "../../../rules/trade/representative.ts";
import { commandButton } from "../../base/buttons.ts";
import { choicesOf } from "../../base/field-value.ts";

/** The GM's form for everything about a settlement but its prices. It shows what a lair has taken away, too. */
export function editorView(campaign: Campaign, { id, terrain, lair, hex }: Settlement) {
  const { size, occupations, representative } = storedSettlement(campaign, id);
  return {
    longest: MAX_NAME_LENGTH,
    sizes: choicesOf("Term.size", SETTLEMENT_SIZES, size),
    terrains: choicesOf("Term.terrain", TERRAINS, terrain),
    lairs: hex ? null : choicesOf("Term.dweller", LAIR_HOLDERS, lair),
    occupations: OCCUPATIONS.map((value) => ({
      value,
      label: t(`Term.occupation.${value}`),
      chosen: occupations.includes(value),
    })),
    representative: size !== "ruins" &&
      representative && {
        name: representative.name,
        ranks: choicesOf("Term.rank", RANKS, representative.rank),
        goods: choicesOf("Term.good", GOODS, representative.good),
        occupations: choicesOf("Term.occupation", OCCUPATIONS, representative.occupation),
      },
    rerolls: REROLLS.map((part) =>
      commandButton(t(`Trade.edit.reroll.${part}`), "rerollSettlement", { settlement: id, part }),
    ),
  };
}
