import { stateOf } from "../../data/format.ts";
import { systemPath } from "../../platform/system.ts";
import { t } from "../../platform/words.ts";
import type { Party } from "../../rules/character/party.ts";
import { actorStore, identityOf, type SystemOf } from "./actors.ts";

export const partyStore = actorStore({
  type: "party",
  read: (actor): Party => ({ ...stateOf<SystemOf<Party>>(actor.system), ...identityOf(actor) }),
  all: ({ party }) => (party ? { [party.id]: party } : {}),
  put: (campaign, party) => void (campaign.party ??= party),
  stock: () => ({ name: t("Party.unnamed"), img: systemPath("assets/types/party.svg") }),
});
