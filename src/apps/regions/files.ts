import { uniq } from "es-toolkit";
import { knownCampaign } from "../../commands/known.ts";
import { fetchLinked, leftOutOf } from "../../commands/regions/linked.ts";
import { notify } from "../../platform/notify.ts";
import { listed, t } from "../../platform/words.ts";
import { paintedRegions } from "../../rules/campaign/region.ts";
import { Refused } from "../../rules/core/play.ts";
import { MAX_FILE_SIZE, TOO_LARGE } from "../../rules/regions/reading.ts";
import { linksIn, originsIn, saveRegion, type Extent } from "../../rules/regions/saving.ts";
import { askWhich } from "../base/ask.ts";
import type { Button } from "../base/buttons.ts";
import { perform, refusalText } from "../perform.ts";

async function save(extent: Extent): Promise<void> {
  const links = linksIn(knownCampaign(), extent);
  const linked = await fetchLinked(links);
  try {
    const text = saveRegion(knownCampaign(), extent, linked);
    foundry.utils.saveDataToFile(text, "application/json", t("RegionFile.fileName", { name: extent.name }));
  } catch (error) {
    if (error instanceof Refused)
      return notify(t("RegionFile.notSaved", { why: refusalText(error.refusal) }));
    throw error;
  }
  const sources = [...originsIn(knownCampaign(), extent, linked), ...linked.pages.keys()];
  const names = uniq([...links.scenes.map(({ name }) => name), ...(await leftOutOf(sources))]);
  if (names.length > 0) notify(t("RegionFile.leftOut", { names: listed(names) }));
}

/** Unlike `file.text()`, a reader follows a byte-order mark. */
function textOf(file: File): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => (reader.onloadend = () => resolve((reader.result as string | null) ?? "")));
}

async function load(file: File | undefined): Promise<void> {
  if (!file) return;
  if (file.size > MAX_FILE_SIZE) return notify(refusalText(TOO_LARGE));
  // The log keeps what is sent. JSON has no line break inside a value, so this takes out only indentation.
  await perform("loadRegion", { text: (await textOf(file)).replaceAll(/([\r\n])[ \t]+/g, "$1") });
}

function pickFile(): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
  input.addEventListener("change", () => void load(input.files?.[0]));
  input.click();
}

export function offerRegionFiles(): Promise<void> {
  const saving = (label: string, extent: Extent): Button => ({ label, press: () => save(extent) });
  return askWhich(t("RegionFile.open"), t("RegionFile.about"), [
    { label: t("RegionFile.load"), press: pickFile },
    saving(t("RegionFile.saveAll"), { name: game.world.title }),
    ...paintedRegions(knownCampaign()).map(({ id, name }) =>
      saving(t("RegionFile.save", { name }), { id, name }),
    ),
  ]);
}
