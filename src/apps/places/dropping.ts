import { SwordActor } from "../../documents/actor.ts";
import { SwordItem } from "../../documents/item.ts";
import { notify } from "../../platform/notify.ts";
import { t } from "../../platform/words.ts";
import { keyOf, type Coord } from "../../rules/campaign/map/geometry.ts";
import type { Link } from "../../rules/campaign/map/place.ts";
import { MAX_NAME_LENGTH, type Id } from "../../rules/core/actor.ts";
import { perform } from "../perform.ts";

function linkTo({ uuid, name }: { uuid: string; name: string }): Link {
  return { uuid, name: name.slice(0, MAX_NAME_LENGTH) };
}

/** What was dragged. If that is no document, or is gone, the user is told so. */
async function documentAt(uuid: string | undefined): Promise<object | undefined> {
  if (uuid === undefined) return void notify(t("Place.wrongKind"));
  return (await fromUuid(uuid)) ?? void notify(t("Refusal.droppedGone"));
}

/** People and scenes must be in the world. One from a compendium is brought in once, under its own id. */
async function personInWorld(person: Actor.Implementation): Promise<Id> {
  const id = person.id ?? "";
  if (!game.actors.has(id)) await Actor.create({ ...person.toObject(), folder: null }, { keepId: true });
  return id;
}

async function sceneInWorld(scene: Scene): Promise<Link> {
  const id = scene.id ?? "";
  if (!game.scenes.has(id)) {
    await Scene.create(
      { ...scene.toObject(), folder: null, active: false, navigation: false },
      { keepId: true },
    );
  }
  return linkTo({ uuid: `Scene.${id}`, name: scene.name });
}

/** Puts a dragged document on a hex. */
export async function dropOnHex(at: Coord, uuid: string | undefined): Promise<unknown> {
  const found = await documentAt(uuid);
  if (found instanceof SwordActor && found.is("enemy")) return perform("stockFoe", { at, uuid: found.uuid });
  if (found instanceof SwordActor && found.is("person"))
    return perform("stockPerson", { at, person: await personInWorld(found) });
  if (found instanceof SwordItem) return perform("stockItem", { at, uuid: found.uuid });
  if (found instanceof JournalEntry || found instanceof JournalEntryPage)
    return perform("stockPage", { at, link: linkTo(found) });
  if (found instanceof Scene) return perform("stockScene", { at, link: await sceneInWorld(found) });
  if (found instanceof RollTable) return perform("setTable", { region: keyOf(at), link: linkTo(found) });
  return found && notify(t("Place.wrongKind"));
}

/** `region` is a painted region's id, or a terrain. */
export async function dropOnRegion(region: Id, uuid: string | undefined): Promise<unknown> {
  const found = await documentAt(uuid);
  if (found instanceof RollTable) return perform("setTable", { region, link: linkTo(found) });
  return found && notify(t("Place.onlyTables"));
}
