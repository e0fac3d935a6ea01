import { actorFor } from "../../documents/actor.ts";
import type { Writing } from "./store.ts";

/** Whoever follows a lost character has the same players, even if it was the GM who made them. */
export function handDownOwners({ before, after, changes }: Writing): void {
  if (before.characters === after.characters) return;
  const lost = Object.values(after.characters).find(
    ({ id, succeeded }) => succeeded && before.characters[id]?.succeeded === false,
  );
  const [old, heir] = [
    lost && actorFor(lost.id),
    Object.keys(after.characters).find((id) => !before.characters[id]),
  ];
  if (!old || !heir) return;
  const made = changes.dataOfNew(heir);
  if (made) Object.assign(made, { ownership: { ...old._source.ownership } });
  for (const user of game.users)
    if (user._source.character === old.id) changes.set(user, { character: heir }, { loose: true });
}
