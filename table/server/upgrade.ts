import { asData, asList, type Data } from "../common/data.ts";

export const DEFAULT_LEVEL = "defaultLevel0000";
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

function upgradeEffect(effect: Data): void {
  if (!effect.changes) return;
  const changes = asList(effect.changes).map(({ mode, ...change }) => ({
    ...change,
    type: CHANGE_TYPES[Number(mode)],
  }));
  effect.system = { ...asData(effect.system), changes };
}

function upgradeEffects(owner: Data): void {
  asList(owner.effects).forEach(upgradeEffect);
  asList(owner.items).forEach(upgradeEffects);
}

function upgradeScene(scene: Data): void {
  if (asList(scene.levels).length) return;
  const background = { src: asData(scene.background).src, color: scene.backgroundColor };
  scene.levels = [{ _id: DEFAULT_LEVEL, name: scene.name, background }];
  // A tile keeps its `x` and `y`, so its anchor moves to its corner.
  for (const tile of asList(scene.tiles)) tile.texture = { ...asData(tile.texture), anchorX: 0, anchorY: 0 };
  for (const token of asList(scene.tokens)) upgradeEffects(asData(token.delta));
}

/** What a v14 server does, in place, to a document that v13 stored. */
export function upgradeToV14(documentName: string, source: Data): void {
  if (documentName === "Scene") upgradeScene(source);
  else upgradeEffects(source);
}
