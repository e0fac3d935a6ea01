/** What an unlinked token stores of its actor. An item that it has lost has no `system`. */
export interface Delta {
  system?: Record<string, unknown>;
  items?: { type?: string; system?: Record<string, unknown> }[];
}

/** Each document that may hold our data, but for those of unlinked tokens. */
export function savedDocuments() {
  const { actors, items, combats, journal, messages } = game;
  return [
    ...actors.contents.flatMap((actor) => [actor, ...actor.items]),
    ...items,
    ...combats.contents.flatMap((combat) => [combat, ...combat.combatants]),
    ...journal.contents.flatMap(({ pages }) => pages.contents),
    ...messages,
  ];
}

/** On every scene, the tokens that keep a delta from an actor in the sidebar. */
export function unlinkedTokens(): TokenDocument.Implementation[] {
  return game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
}
