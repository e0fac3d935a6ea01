import { knownCampaign } from "../../commands/known.ts";
import { nameAndImageIn } from "../../commands/stores/campaign.ts";
import { hasWords, t, tell } from "../../platform/words.ts";
import { showDialog } from "../base/ask.ts";
import { template } from "../base/handlebars.ts";
import { perform } from "../perform.ts";
import { removalOf, type ProtectedDocument } from "./removals.ts";

/** Says what would go, and deletes it by a command if the GM still wants that. Enter and Escape both decline. */
export async function offerRemoval(document: ProtectedDocument): Promise<void> {
  const campaign = knownCampaign();
  const removal = removalOf(document, campaign);
  if (!removal) return;
  const { command, args, stakes } = removal;
  const lines = stakes.map((stake) => {
    const particular = `Keeping.${command}.${stake.kind}`;
    const key = hasWords(particular) ? particular : `Keeping.stake.${stake.kind}`;
    return tell(key, stake, (id) => nameAndImageIn(campaign, id)?.name);
  });
  const draw = await foundry.applications.handlebars.getTemplate(template("removal"));
  const answer = await showDialog(document.uuid, {
    window: { title: t(`Keeping.${command}.title`) },
    position: { width: 440 },
    content: draw({ why: t(`Keeping.${command}.why`, { name: document.name }), lines }),
    buttons: [
      { action: "yes", label: t(`Keeping.${command}.yes`) },
      { action: "no", label: t("Keeping.keep"), default: true },
    ],
  });
  if (answer === "yes") await perform(command, args);
}
