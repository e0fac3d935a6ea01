/** Foundry's `CONST.TOKEN_DISPOSITIONS` and `CONST.TOKEN_DISPLAY_MODES`, which the pack build cannot read. */
const [HOSTILE, FRIENDLY, ALWAYS] = [-1, 1, 50];

/** How the token of an actor starts out, whether it is made in a world or shipped in a compendium. */
export function defaultToken(type: string, img: string | null | undefined): object {
  const hostile = type === "enemy";
  return {
    actorLink: !hostile,
    disposition: hostile ? HOSTILE : FRIENDLY,
    displayName: ALWAYS,
    displayBars: ALWAYS,
    // Foundry turns a token to face the way that it moves, which would stand a portrait on its head.
    lockRotation: true,
    ...(img ? { texture: { src: img } } : {}),
  };
}
