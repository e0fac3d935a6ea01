import { sumBy } from "es-toolkit";
import { stateOf } from "../../data/format.ts";
import { actorFor, type SwordActor } from "../../documents/actor.ts";
import { systemPath } from "../../platform/system.ts";
import { t } from "../../platform/words.ts";
import type { Character } from "../../rules/campaign/character.ts";
import { SKILLS } from "../../rules/campaign/skills.ts";
import { actorStore, identityOf, type SystemOf } from "./actors.ts";
import { boostsOf } from "./boosts.ts";
import { folderFor } from "./folders.ts";
import { itemsOf } from "./items.ts";
import type { Writing } from "./store.ts";

export function readCharacter(actor: SwordActor<"character">): Character {
  const { skills, _source } = actor.system;
  return {
    ...stateOf<Omit<SystemOf<Character>, "boosts" | "grantedRanks">>(actor.system),
    ...identityOf(actor),
    items: itemsOf(actor),
    boosts: boostsOf(actor),
    grantedRanks: sumBy(SKILLS, (skill) => skills[skill].rank - _source.skills[skill].rank),
  };
}

/** The dead go into a folder of their own, and the revived come out. The GM's own filing is left alone. */
function fileTheDead({ before, after, changes }: Writing): void {
  for (const { id, fate } of Object.values(after.characters)) {
    const [actor, was] = [actorFor(id), before.characters[id]?.fate];
    if (!actor || actor.token || !was || was === fate || !game.user.isGM) continue;
    const filed = actor._source.folder;
    if (fate !== "alive" && fate !== "retired" && !filed)
      changes.set(actor, { folder: folderFor(changes, "dead") }, { loose: true });
    else if (fate === "alive" && filed && filed === folderFor(changes, "dead"))
      changes.set(actor, { folder: null }, { loose: true });
  }
}

export const characterStore = actorStore({
  type: "character",
  read: readCharacter,
  all: (campaign) => campaign.characters,
  stock: () => ({ name: t("Character.unnamed"), img: systemPath("assets/types/character.svg") }),
  create(data, _character, { changes, sender }) {
    const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    changes.create("Actor", { ...data, ownership: { default: OBSERVER, [sender.id ?? ""]: OWNER } });
  },
  afterWrite: fileTheDead,
});
