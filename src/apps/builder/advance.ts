import { knownCampaign } from "../../commands/known.ts";
import { actorFor } from "../../documents/actor.ts";
import { t } from "../../platform/words.ts";
import { POINTS_PER_ADVANCE } from "../../rules/character/points.ts";
import { nextVocations, tierOf } from "../../rules/character/vocation.ts";
import type { Id } from "../../rules/core/actor.ts";
import { debtOf } from "../../rules/debt/ledger.ts";
import { freeSlots } from "../../rules/items/slots.ts";
import { packOf } from "../../rules/items/stock.ts";
import { isAtCollector } from "../../rules/world/advancing.ts";
import { commandButton } from "../base/buttons.ts";
import { template } from "../base/handlebars.ts";
import { openSheet } from "../base/open.ts";
import { SwordWindow } from "../base/window.ts";
import { perform } from "../perform.ts";
import { vocationView } from "./vocation-view.ts";

/** Offers the vocations that a character may take next. */
export class Advance extends SwordWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["cs-advance"],
    position: { width: 560 },
    actions: { take: Advance.#take },
  };

  static override PARTS = {
    body: { template: template("builder/advance"), scrollable: [".cs-advance-options"] },
  };

  who: Id = "";

  override get title(): string {
    return t("Advance.title", { name: actorFor(this.who)?.name ?? "" });
  }

  static async #take(this: Advance, event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    await this.once(async () => {
      const { ok } = await perform("chooseVocation", { who: this.who, slug: dataset.slug ?? "" });
      if (!ok) return;
      await this.close();
      await openSheet(this.who);
    });
  }

  protected override view(): object {
    const campaign = knownCampaign([this.who]);
    const character = campaign.characters[this.who];
    if (!character) return { gone: true };
    const debt = debtOf(campaign, character);
    const first = tierOf(character) === 0;
    const options = nextVocations(campaign, character)
      .toSorted((a, b) => (first ? 0 : b.tier - a.tier))
      .map((vocation) => ({
        ...vocationView(campaign, vocation),
        over: Math.max(0, packOf(campaign, vocation).length - freeSlots(character)),
      }));
    const away = !first && !isAtCollector(campaign, this.who);
    return {
      party: campaign.focus.party,
      options,
      first,
      debt,
      owing: !first && debt > 0,
      away,
      points: POINTS_PER_ADVANCE,
      checkIn: commandButton(t("Party.checkIn"), "checkIn", {}, { solid: true }),
      isGM: game.user.isGM,
    };
  }
}
