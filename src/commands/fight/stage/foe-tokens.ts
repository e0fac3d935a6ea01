import { omit } from "es-toolkit";
import { packUuid } from "../../../data/compendia.ts";
import { SwordActor } from "../../../documents/actor.ts";
import { fightIn, type Campaign } from "../../../rules/campaign/campaign.ts";
import { stockIn } from "../../../rules/campaign/encounter.ts";
import type { Foe } from "../../../rules/campaign/foe.ts";
import { FOES } from "../../../rules/combat/foes.ts";
import { refuse } from "../../../rules/core/play.ts";
import { keysOf } from "../../../rules/core/records.ts";
import { folderFor } from "../../stores/folders.ts";
import { allItemData, itemData, itemsOf } from "../../stores/items.ts";
import type { Writing } from "../../stores/store.ts";
import { fightingName } from "../names.ts";

const originOf = (foe: Foe): string => foe.origin ?? packUuid("foes", foe.slug);

/** An enemy that has been deleted, made again from the copy that its place keeps. */
async function restoredFoe(campaign: Campaign, uuid: string): Promise<Actor.Implementation> {
  const rows = stockIn(campaign, fightIn(campaign))?.foes ?? [];
  const { foe } = rows.find(({ foe }) => foe.origin === uuid) ?? refuse({ reason: "actorGone" });
  const { name, img, items } = foe;
  const system = omit(foe, ["id", "name", "img", "origin", "items"]);
  const data = {
    _id: uuid.split(".").at(-1),
    type: "enemy",
    name,
    img,
    system,
    items: await allItemData(items),
  };
  return new Actor.implementation({
    ...data,
    prototypeToken: { name, texture: { src: img } },
  } as Actor.CreateData);
}

/** A token needs an actor in the sidebar. One from a compendium is brought in once, under its own id. */
async function baseFor(
  uuid: string,
  { after, changes }: Pick<Writing, "after" | "changes">,
): Promise<Actor.Implementation> {
  const known = game.actors.get(uuid.split(".").at(-1) ?? "");
  if (known) {
    changes.assume(known, "type");
    return known;
  }
  const actor = (await fromUuid(uuid)) ?? (await restoredFoe(after, uuid));
  if (!(actor instanceof SwordActor) || !actor.id) return refuse({ reason: "actorGone" });
  changes.create("Actor", { ...actor.toObject(), _id: actor.id, folder: folderFor(changes, "foes") });
  return actor;
}

/** The sidebar's actor for each of these foes. */
export async function basesFor(
  foes: Foe[],
  writing: Pick<Writing, "after" | "changes">,
): Promise<(foe: Foe) => Actor.Implementation> {
  const origins = [...new Set(foes.map(originOf))];
  const bases = await Promise.all(origins.map((uuid) => baseFor(uuid, writing)));
  return (foe) => bases[origins.indexOf(originOf(foe))] ?? refuse({ reason: "actorGone" });
}

/** What makes a token this foe. It takes all but its rolled arms from its base, so a GM's edits there count. */
export async function foeToken(campaign: Campaign, foe: Foe, base: Actor.Implementation) {
  // One of a rolled group has its stock gear, which the GM may have taken from the base.
  const stock = foe.origin ? undefined : keysOf(FOES).find((slug) => slug === foe.slug);
  const inherited: string[] = [...itemsOf(base).map(({ slug }) => slug), ...(stock ? FOES[stock].gear : [])];
  const last = Math.max(0, ...base.items.map(({ sort }) => sort));
  const own = foe.items.filter(({ slug }) => !inherited.includes(slug));
  const items = await Promise.all(own.map((item, place) => itemData(item, last + place + 1)));
  const { readied, stamina } = foe;
  const name = fightingName(campaign, foe);
  const isAsBase =
    stamina.value === stamina.max && !(base.is("enemy") && base.system.stamina.value < stamina.max);
  const system = isAsBase ? { readied } : { readied, stamina };
  return { _id: foe.id, name, actorLink: false, delta: { name, system, items } };
}
