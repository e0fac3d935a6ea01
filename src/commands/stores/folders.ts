import { stableId } from "../../data/compendia.ts";
import { t } from "../../platform/words.ts";
import type { ChangeSet } from "../engine/change-set.ts";

export type ActorFolder = "foes" | "settlements" | "people" | "dead";

export const folderId = (kind: ActorFolder): string => stableId(`sword-${kind}`);

/**
 * The value for an actor's `folder`. The folder is made if it is missing, and a GM may rename or move it.
 * A player's tab cannot make one, and gets null.
 */
export function folderFor(changes: ChangeSet, kind: ActorFolder): string | null {
  const _id = folderId(kind);
  if (changes.dataOfNew(_id) || game.folders.has(_id)) return _id;
  if (!game.user.isGM) return null;
  changes.create("Folder", { _id, name: t(`Folder.${kind}`), type: "Actor" });
  return _id;
}
