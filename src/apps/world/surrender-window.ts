import { sumBy } from "es-toolkit";
import { owns } from "../../commands/permissions.ts";
import { likenessIn, readCampaign } from "../../commands/stores/campaign.ts";
import { t } from "../../platform/words.ts";
import type { Id } from "../../rules/actor.ts";
import type { Campaign } from "../../rules/campaign.ts";
import { claimsOf, likeliestSurrender, shortfallOf, type Claim } from "../../rules/world/pursuit/seizure.ts";
import type { FieldValue } from "../base/field-value.ts";
import { template } from "../base/template.ts";
import { SwordWindow } from "../base/window.ts";
import { perform } from "../perform.ts";

/** Chooses what the Agents take. It opens with whatever would be missed least already ticked. */
class SurrenderWindow extends SwordWindow {
  static override DEFAULT_OPTIONS = {
    id: "cs-surrender",
    classes: ["cs-surrender"],
    window: { title: "CS.Surrender.title" },
    position: { width: 420 },
    actions: { surrender: SurrenderWindow.#surrender },
  };

  static override PARTS = { claims: { template: template("world/surrender"), scrollable: [".cs-claims"] } };

  encounter: Id = "";
  readonly given = new Set<string>();

  claims(campaign: Campaign): Claim[] | undefined {
    const encounter = campaign.atlas.encounters.find(({ id }) => id === this.encounter);
    return encounter && claimsOf(campaign, encounter);
  }

  protected override view(): object {
    const campaign = readCampaign();
    const nameOf = (id: Id) => likenessIn(campaign, id)?.name;
    const shared = campaign.settings.sharedDebt;
    const claims = (this.claims(campaign) ?? []).map((claim) => {
      const given = claim.assets.filter(({ key }) => this.given.has(key));
      return {
        name: shared ? t("Surrender.party") : nameOf(claim.debtor),
        due: claim.due,
        total: sumBy(given, ({ worth }) => worth),
        short: shortfallOf(claim, given),
        stripped: given.length === claim.assets.length,
        locked: !claim.assets.some(({ who }) => owns(game.user, who)),
        assets: claim.assets.map((asset) => {
          const item = asset.item ? nameOf(asset.item) : t("Surrender.gem");
          const label = shared ? t("Encounter.possession", { who: nameOf(asset.who), item }) : item;
          return { ...asset, label, given: given.includes(asset) };
        }),
      };
    });
    return { claims };
  }

  protected override onField(key: string, given: FieldValue): void {
    if (given) this.given.add(key);
    else this.given.delete(key);
    void this.render();
  }

  protected override onCampaignChange(): void {
    void (this.claims(readCampaign()) ? this.render() : this.close());
  }

  static async #surrender(this: SurrenderWindow): Promise<void> {
    await perform("payAgents", { id: this.encounter, keys: [...this.given] });
  }
}

const surrenderWindow = new SurrenderWindow();

export async function openSurrender(encounter: Id): Promise<void> {
  surrenderWindow.encounter = encounter;
  surrenderWindow.given.clear();
  const claims = surrenderWindow.claims(readCampaign()) ?? [];
  // With nothing to choose from, the command says what came of it.
  if (claims.every(({ assets }) => assets.length === 0))
    return void (await perform("payAgents", { id: encounter }));
  for (const { key } of claims.flatMap(likeliestSurrender)) surrenderWindow.given.add(key);
  await surrenderWindow.render({ force: true });
}
