import { hasWords, listed, t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { hexAt } from "../../rules/campaign/map/atlas.ts";
import { sideTowards, type Coord } from "../../rules/campaign/map/geometry.ts";
import { shownHex } from "../../rules/campaign/map/sites.ts";
import type { Proposal } from "../../rules/campaign/proposal.ts";
import type { Id } from "../../rules/core/actor.ts";

type NameOf = (who: Id) => string | undefined;

export function proposerOf({ who, user }: Proposal, nameOf: NameOf): string {
  return (who && nameOf(who)) || (game.users.get(user)?.name ?? t("Log.someone"));
}

/** A card outlives the party's position, so with no campaign it does not say where. */
function wayTo(to: Coord, party: Id, campaign?: Campaign): string {
  const [hex, from] = [campaign && hexAt(campaign.atlas, to), campaign?.parties[party]?.at];
  const place = campaign && hex && shownHex(campaign, hex).name;
  if (place) return t("Proposal.toPlace", { place });
  const side = from && sideTowards(from, to);
  return side ? t("Proposal.toSide", { side: t(`Term.side.${side}`) }) : t("Proposal.toHex", { ...to });
}

/** Such as "Pell wants to go south." */
export function proposalText(proposal: Proposal, nameOf: NameOf, campaign?: Campaign): string {
  const { command, args, party } = proposal;
  const name = proposerOf(proposal, nameOf);
  const key = `Proposal.wish.${args.pushOn ? "pushOn" : (args.answer ?? command)}`;
  if (!hasWords(key)) return t("Proposal.other", { name, command: t(`Command.${command}`) });
  const way = command === "travel" && args.to && wayTo(args.to, party, campaign);
  const named = args.members ?? (args.who ? [args.who] : []);
  return t(key, { name, way, who: listed(named.flatMap((who) => nameOf(who) ?? [])) });
}
