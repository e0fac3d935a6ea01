import { SwordActor } from "../../documents/actor.ts";
import { SwordItem } from "../../documents/item.ts";
import { t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { TRAVELERS } from "../../rules/campaign/encounter.ts";
import type { OwnTable, OwnTables, Prize, TableRow } from "../../rules/campaign/own-table.ts";
import { canBeGiven } from "../../rules/items/slots.ts";
import { foeOf } from "./foes.ts";
import { specOf } from "./items.ts";

/** Without its secret blocks, and with each link as its label. */
function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret:not(.revealed), script, style")) secret.remove();
  for (const block of body.querySelectorAll("p, br, li, div")) block.after(" ");
  const text = body.textContent.replaceAll(/@UUID\[[^\]]*\](?:\{([^}]*)\})?/g, "$1");
  return text.replaceAll(/\s+/g, " ").trim();
}

/** Every table is read before every command, and parsing is slow. */
const parsed = new WeakMap<TableResult, { html: string; text: string }>();

function textOf(result: TableResult): string {
  const [html, known] = [result.description, parsed.get(result)];
  const text = known?.html === html ? known.text : plainText(html);
  parsed.set(result, { html, text });
  return text;
}

/** Words that are only the name of one of the game's travelers, such as "Bandits", stand for them. */
function prizeInWords(words: string): Prize {
  const typed = words.trim().replace(/\.$/, "").toLowerCase();
  const band = TRAVELERS.find((kind) => [kind, t(`Term.band.${kind}`).toLowerCase()].includes(typed));
  return band ? { kind: "travelers", band } : { kind: "text" };
}

async function prizeAt(uuid: string): Promise<Prize> {
  const found = await fromUuid(uuid);
  if (!found) return { kind: "gone" };
  if (found instanceof RollTable) return { kind: "table", uuid };
  if (found instanceof SwordActor && found.is("enemy")) return { kind: "foe", foe: foeOf(found) };
  if (found instanceof SwordActor && found.is("person") && !found.pack)
    return { kind: "person", id: found.ref };
  const item = found instanceof SwordItem && !found.type.includes(".") && specOf(found);
  return item && canBeGiven(item) ? { kind: "item", item } : { kind: "text" };
}

/** Its `type` is not read, since a migration in 14.360 made every result a document. */
async function rowOf(result: TableResult): Promise<TableRow> {
  const { range, name, documentUuid } = result;
  const [low = 0, high = low] = [range].flat(2);
  const text = textOf(result);
  return {
    low,
    high,
    name,
    text,
    prize: documentUuid ? await prizeAt(documentUuid) : prizeInWords(name || text),
  };
}

/** Results that Foundry has marked as drawn are left out. With no formula, the weights decide, as they do in Foundry. */
async function tableOf({ name, results, _source }: RollTable): Promise<OwnTable> {
  // As stored, since Foundry shows a formula even where there is none.
  const { formula } = _source;
  const open = results.filter(({ drawn }) => !drawn);
  const rows = await Promise.all(open.map(rowOf));
  if (formula?.trim()) return { name, formula, rows };
  let high = 0;
  const weighted = rows.map((row, place) => ({
    ...row,
    low: high + 1,
    high: (high += open[place]?.weight ?? 1),
  }));
  return { name, formula: `1d${high}`, rows: weighted };
}

/** The tables that the regions point to, and those that they lead to. Some may be in compendia, so no store reads them. */
export async function readTables({ regions }: Pick<Campaign, "regions">): Promise<OwnTables> {
  const tables: OwnTables = {};
  const links = Object.values(regions).flatMap((region) => Object.values(region.tables));
  const wanted = new Set(links.map(({ uuid }) => uuid));
  for (const uuid of wanted) {
    const table = await fromUuid(uuid);
    if (!(table instanceof RollTable)) continue;
    const { rows } = (tables[uuid] = await tableOf(table));
    for (const { prize } of rows) if (prize.kind === "table") wanted.add(prize.uuid);
  }
  return tables;
}
