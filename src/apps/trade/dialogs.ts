import { knownCampaign } from "../../commands/known.ts";
import type { ArgsOf } from "../../commands/send.ts";
import { numeral, t } from "../../platform/words.ts";
import { characterOf } from "../../rules/campaign/campaign.ts";
import { journeyIn } from "../../rules/campaign/journey.ts";
import { TERRAINS } from "../../rules/campaign/map/terrain.ts";
import { settlementOf } from "../../rules/campaign/settlement.ts";
import { SETTLEMENT_SIZES } from "../../rules/campaign/sizes.ts";
import { MAX_NAME_LENGTH } from "../../rules/core/actor.ts";
import { MAX_QUESTION_LENGTH } from "../../rules/day/oracle.ts";
import { RESEARCH_SKILLS, type Inquiry } from "../../rules/house-rules/archives.ts";
import { bankedFor, savingsOf } from "../../rules/trade/bank.ts";
import { type Visit } from "../../rules/trade/visit.ts";
import { askForm } from "../base/ask-form.ts";
import { choicesOf } from "../base/field-value.ts";
import { perform } from "../perform.ts";
import { openSettlement } from "./open.ts";

export async function askBank(command: "deposit" | "withdraw", visit: Visit): Promise<void> {
  const campaign = knownCampaign();
  const saver = characterOf(campaign, visit.who);
  const savings = savingsOf(campaign, saver);
  const balance = bankedFor(campaign, settlementOf(campaign, visit.settlement), visit.who);
  const view = {
    yes: t(`Trade.bank.${command}`),
    text: t("Trade.bank.standing", { who: saver.name, savings: numeral(savings), balance: numeral(balance) }),
    amount: command === "deposit" ? savings : balance,
  };
  await askForm<{ amount: number }>(t(`Command.${command}`), "trade/ask-bank", view, (answer) =>
    perform(command, { ...visit, ...answer }),
  );
}

type Asked = Pick<Inquiry, "question" | "skill">;

/** A player's question goes to the GM on a card. The GM's own is ruled on and searched at once. */
export async function askArchive({ settlement, who }: Visit, asked?: Asked): Promise<void> {
  const { isGM } = game.user;
  await askForm<Asked & { holds: string; needsEtiquette: boolean }>(
    t("Trade.archive.title"),
    "trade/ask-archive",
    {
      yes: t(isGM ? "Trade.archive.search" : "Trade.archive.askGM"),
      question: asked?.question ?? "",
      longest: MAX_QUESTION_LENGTH,
      skills: choicesOf("Term.skill", RESEARCH_SKILLS, asked?.skill),
      isGM,
    },
    (answer) => {
      const inquiry = { settlement, who, ...answer };
      if (!isGM) return perform("askArchive", inquiry);
      return perform("searchArchive", {
        ...inquiry,
        holds: answer.holds === "" ? null : answer.holds === "yes",
      });
    },
  );
}

export async function askToRollSettlement(): Promise<void> {
  await askForm<{ name: string; size: string; terrain: string; arrive: boolean }>(
    t("Trade.roll.title"),
    "trade/ask-settlement",
    {
      yes: t("Trade.roll.yes"),
      longest: MAX_NAME_LENGTH,
      sizes: choicesOf("Term.size", SETTLEMENT_SIZES),
      terrains: choicesOf("Term.terrain", TERRAINS),
      arrive: journeyIn(knownCampaign()).at === null,
    },
    async (answer) => {
      const choice = { ...answer, size: answer.size || null, terrain: answer.terrain || null };
      const result = await perform("rollSettlement", choice as ArgsOf<"rollSettlement">);
      const [founded] = result.ok ? result.events : [];
      if (founded?.type === "settlementFounded" && !answer.arrive) openSettlement(founded.settlement);
      return result;
    },
  );
}
