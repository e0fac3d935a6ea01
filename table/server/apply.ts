import { chunk } from "es-toolkit";
import { current, isDraft } from "immer";
import { asData, asList, deepClone, type Data } from "../common/data.ts";
import { applyDifference } from "./difference.ts";
import { COLLECTIONS, type Operation, type StoredName, type World } from "./protocol.ts";

/** A stored document. An unlinked token's delta also has the `base` actor from which it inherits. */
interface Place {
  node: Data;
  base?: Data | undefined;
}

const listIn = (node: Data, name: StoredName): Data[] => asList((node[COLLECTIONS[name]] ??= []));

function find(node: Data | undefined, name: StoredName, id: unknown): Data | undefined {
  const list = asList(node?.[COLLECTIONS[name]]);
  // A rehearsal works on a draft, and to search that would make a draft of every message.
  return list[(isDraft(list) ? current(list) : list).findLastIndex(({ _id }) => _id === id)];
}

function enter(world: World, { node, base }: Place, name: StoredName, id: unknown): Place {
  if (name === "Actor" && node !== world) {
    return { node: asData((node.delta ??= {})), base: find(world, name, node.actorId) };
  }
  const own = find(node, name, id);
  const found = own ?? deepClone(find(base, name, id));
  if (!found || found._tombstone) throw new Error(`${name} "${String(id)}" does not exist!`);
  if (!own) listIn(node, name).push(found);
  return { node: found };
}

function create({ node, base }: Place, name: StoredName, entry: Data): void {
  const list = listIn(node, name);
  const existing = find(node, name, entry._id) ?? find(base, name, entry._id);
  if (existing?._tombstone) list.splice(list.indexOf(existing), 1);
  else if (existing)
    throw new Error(`The _id [${String(entry._id)}] already exists among the ${COLLECTIONS[name]}.`);
  list.push(deepClone(entry));
}

function remove(world: World, place: Place, name: StoredName, id: unknown): void {
  const { node } = enter(world, place, name, id);
  const list = listIn(place.node, name);
  const tombstones = find(place.base, name, id) ? [{ _id: id, _tombstone: true }] : [];
  list.splice(list.indexOf(node), 1, ...tombstones);
}

/** A new scene with a picture and no thumbnail is given one, as a file that outlasts it. */
function leaveThumbnail(world: World, scene: Data): void {
  const _id = `worlds/practice/assets/scenes/${String(scene._id)}-thumb.webp`;
  const hasPicture = [scene, ...asList(scene.levels)].some(({ background }) => asData(background).src);
  if (hasPicture && !scene.thumb && !find(world, "File", _id)) listIn(world, "File").push({ _id });
}

/** Changes a world in place, or throws. The server and every client run this same function. */
export function applyOperation(
  world: World,
  { action, documentName, parentUuid, entries, options }: Operation,
): void {
  const parent = chunk(parentUuid?.split(".") ?? [], 2).reduce<Place>(
    (place, [name, id]) => enter(world, place, name as StoredName, id),
    { node: world },
  );
  for (const entry of entries) {
    const { _id, ...difference } = entry;
    if (action === "create") create(parent, documentName, entry);
    else if (action === "delete") remove(world, parent, documentName, _id);
    else applyDifference(enter(world, parent, documentName, _id).node, difference);
  }
  if (documentName === "Scene" && action === "create")
    entries.forEach((scene) => leaveThumbnail(world, scene));
  // One scene is active in a world, and one combat.
  const activated = ["Scene", "Combat"].includes(documentName) && entries.findLast(({ active }) => active);
  if (activated) for (const one of listIn(world, documentName)) one.active = one._id === activated._id;
  // A combatant that is not on a combat's scene unlinks it.
  const isElsewhere = ({ sceneId }: Data) => sceneId !== undefined && sceneId !== parent.node.scene;
  if (documentName === "Combatant" && entries.some(isElsewhere)) parent.node.scene = null;
  if (documentName === "Combatant" && typeof options.combatTurn === "number")
    parent.node.turn = options.combatTurn;
}
