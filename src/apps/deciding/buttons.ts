import { mayDecide } from "../../commands/definitions/deciding.ts";
import { post } from "../../commands/engine/tabs.ts";
import { knownCampaign, senderOf } from "../../commands/known.ts";
import { mayLead } from "../../commands/permissions.ts";
import type { ArgsOf, CommandName } from "../../commands/send.ts";
import { notify } from "../../platform/notify.ts";
import { t } from "../../platform/words.ts";
import { partyIn, type Campaign } from "../../rules/campaign/campaign.ts";
import { coordOf, type Coord } from "../../rules/campaign/map/geometry.ts";
import { membersOf } from "../../rules/campaign/party.ts";
import type { Proposal } from "../../rules/campaign/proposal.ts";
import { momentOf } from "../../rules/day/moment.ts";
import { actingLeader } from "../../rules/deciding/leading.ts";
import { choose } from "../base/ask.ts";
import { commandButton, type Button } from "../base/buttons.ts";
import { momentSeen } from "../moment-seen.ts";
import { lookAt } from "../party/looking.ts";
import { perform } from "../perform.ts";

/** Sends a command for the party that `campaign` is about. The user may be looking at another, in another place. */
export function performFor<Name extends CommandName>(campaign: Campaign, name: Name, args: ArgsOf<Name>) {
  const [{ party }, seen] = [campaign.focus, momentSeen()];
  const moment = party === knownCampaign().focus.party ? seen : { ...seen, place: momentOf(campaign).place };
  lookAt(party);
  return perform(name, args, false, moment);
}

/** What this user can say to a proposal. `campaign` is about its party. */
export function proposalButtons(campaign: Campaign, { id, user, command, args }: Proposal): Button[] {
  if (!mayDecide(senderOf(game.user), campaign))
    return user === game.user.id ? [commandButton(t("Proposal.withdraw"), "declineProposal", { id })] : [];
  const agree: Button = {
    label: t(command === "travel" ? "Proposal.goThere" : "Proposal.go"),
    key: `agree,${id}`,
    solid: true,
    press: () => performFor(campaign, command as CommandName, args),
  };
  return [commandButton(t("Proposal.notNow"), "declineProposal", { id }), agree];
}

/** Only where it matters who leads. */
export function leaderButton(campaign: Campaign): Button | undefined {
  const party = partyIn(campaign);
  const leader = party && actingLeader(campaign, party);
  if (!leader || campaign.settings.decider !== "leader" || !mayLead(campaign)) return undefined;
  return {
    label: t("Leader.is", { name: leader.name }),
    hint: t("Command.chooseLeader"),
    key: "leader",
    icon: "laurels",
    async press() {
      const others = membersOf(campaign).filter(({ id, fate }) => fate === "alive" && id !== party.leader);
      const who = await choose(
        t("Command.chooseLeader"),
        t("Leader.about"),
        others.map(({ id, name }) => ({ value: id, label: name })),
      );
      if (who) await perform("chooseLeader", { who });
    },
  };
}

/** Opens everyone's atlas at a hex. It shows each of them only what they know of it. */
export function bringButton(at: Coord): Button | undefined {
  if (!game.user.isGM) return undefined;
  return {
    label: t("Bring.label"),
    hint: t("Bring.hint"),
    icon: "compass",
    press() {
      post("lookAt", null, coordOf(at));
      notify(t("Bring.done"), "info");
    },
  };
}
