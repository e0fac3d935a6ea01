import type { Result } from "../../commands/engine/request.ts";
import { knownCampaign } from "../../commands/known.ts";
import { liveDice } from "../../platform/live-dice.ts";
import { t } from "../../platform/words.ts";
import { legacyOf } from "../../rules/builder/heirs.ts";
import { rollBuild } from "../../rules/builder/random-build.ts";
import { focusedOn, type Campaign } from "../../rules/campaign/campaign.ts";
import type { Id } from "../../rules/core/actor.ts";
import type { FieldValue } from "../base/field-value.ts";
import { legacyText } from "../people/heirs.ts";
import { perform } from "../perform.ts";
import { builderView } from "./view.ts";
import { Builder } from "./window.ts";

interface Succession {
  who: Id;
  inherits: boolean;
  party: Id;
}

/** The builder, filled in with a next of kin who is ready to play. */
class HeirBuilder extends Builder {
  succession: Succession = { who: "", inherits: true, party: "" };

  override get title(): string {
    return t("Heir.title", { name: this.#lostName() });
  }

  #lostName(): string {
    return this.campaign().characters[this.succession.who]?.name ?? "";
  }

  protected override campaign(): Campaign {
    const [campaign, { party }] = [knownCampaign(), this.succession];
    return campaign.parties[party] ? focusedOn(campaign, { party }) : campaign;
  }

  /** An heir keeps the family's name. */
  protected override freshName(): string {
    const [rolled, family] = [super.freshName(), this.#lostName().split(/\s+/).slice(1).at(-1)];
    return this.succession.inherits && family ? rolled.replace(/\S+$/, () => family) : rolled;
  }

  protected override begin(): void {
    this.build = rollBuild(this.campaign(), liveDice);
    this.rollName();
  }

  protected override view(): object {
    const [campaign, { who, inherits }] = [this.campaign(), this.succession];
    const [view, legacy = 0] = [builderView(campaign, this.build), legacyOf(campaign, who)];
    const label = legacyText("tick", legacy, this.#lostName());
    return { ...view, heir: { label, inherits }, debt: view.debt + (inherits ? legacy : 0) };
  }

  protected override onField(name: string, value: FieldValue): void {
    if (name !== "inherits") return super.onField(name, value);
    this.succession.inherits = value === true;
    void this.render();
  }

  protected override send(): Promise<Result> {
    const { party } = this.campaign().focus;
    return perform("nameHeir", { ...this.build, ...this.succession, party: party || undefined });
  }
}

export async function openHeirBuilder(succession: Succession): Promise<void> {
  const id = `curved-sword-heir-${succession.who}`;
  const open = foundry.applications.instances.get(id);
  const builder = open instanceof HeirBuilder ? open : new HeirBuilder({ id });
  builder.succession = succession;
  await builder.render({ force: true });
}
