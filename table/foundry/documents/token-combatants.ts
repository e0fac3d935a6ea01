import { getDocumentClass } from "../core/config.ts";
import { client, game } from "../core/game.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";

/** With no combat to join, a GM starts one. */
export async function addCombatants(tokens: TokenDocument[], combat?: Document | null): Promise<Document[]> {
  if (!combat && !game.user.isGM) throw new Error("There is no encounter to join. Ask the GM to start one.");
  combat ??= (
    await getDocumentClass("Combat").createDocuments([{ scene: client.viewed?.id, active: true }])
  )[0];
  const data = tokens
    .filter((token) => !token.inCombat)
    .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
  return combat?.createEmbeddedDocuments("Combatant", data) ?? [];
}

export async function removeCombatants(tokens: TokenDocument[]): Promise<void> {
  for (const combat of game.combats) {
    const ids = combat.combatants
      .filter(({ tokenId, sceneId }) =>
        tokens.some(({ id, parent }) => id === tokenId && parent?.id === sceneId),
      )
      .map(({ id }) => id);
    if (ids.length) await combat.deleteEmbeddedDocuments("Combatant", ids);
  }
}
