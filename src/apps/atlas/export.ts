import { knownCampaign } from "../../commands/known.ts";
import { notify } from "../../platform/notify.ts";
import { t } from "../../platform/words.ts";
import { partyIn } from "../../rules/campaign/campaign.ts";
import { choose } from "../base/ask.ts";
import { choicesOf } from "../base/field-value.ts";
import { chartOf, extentOf, ownChartOf } from "./chart.ts";
import { printedMap, type Picture } from "./picture.ts";

/** Enough for print: about 190 dots to the inch. */
const DENSITY = 2;
/** The most that every browser's canvas holds. */
const MOST_PIXELS = 4096 ** 2;
const LONGEST_SIDE = 16_000;

async function pngOf({ svg, width, height }: Picture): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(
    DENSITY,
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}

export async function savePng(picture: Picture, name: string): Promise<void> {
  // Foundry's own way to save a file is documented only for text.
  const href = URL.createObjectURL(await pngOf(picture));
  Object.assign(document.createElement("a"), { href, download: `${name}.png` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** What players know, unless the GM asks for more. The GM's notes are never drawn. */
export async function askToExport(): Promise<void> {
  const kinds = game.user.isGM ? ["svg", "png", "svgSecret", "pngSecret"] : ["svg", "png"];
  const options = choicesOf("Atlas.Export", kinds);
  const kind = await choose(
    t("Atlas.Export.title"),
    t(game.user.isGM ? "Atlas.Export.askGM" : "Atlas.Export.ask"),
    options,
  );
  if (!kind) return;
  const campaign = knownCampaign();
  const secret = kind.endsWith("Secret");
  const { day } = campaign;
  const chart = secret ? ownChartOf(campaign, true) : chartOf(campaign, day);
  if (extentOf(chart).length === 0) return notify(t("Atlas.Export.empty"));
  const title = partyIn(campaign)?.name || t("Atlas.title");
  const picture = await printedMap(chart, secret ? t("Atlas.Export.titleSecret", { title }) : title, day);
  const name = t(secret ? "Atlas.Export.fileSecret" : "Atlas.Export.file", { day });
  if (kind.startsWith("svg"))
    return foundry.utils.saveDataToFile(picture.svg, "image/svg+xml", `${name}.svg`);
  await savePng(picture, name);
}
