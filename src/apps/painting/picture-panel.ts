import { clamp } from "es-toolkit";
import { knownCampaign } from "../../commands/known.ts";
import { HEX, middleOf, type Box } from "../../data/map-layout.ts";
import { notify } from "../../platform/notify.ts";
import { t } from "../../platform/words.ts";
import { MAX_UNDERLAY_ADDRESS, MAX_UNDERLAY_SIZE, type Underlay } from "../../rules/campaign/map/atlas.ts";
import { loadPicture } from "../atlas/art/underlay.ts";
import { commandButton } from "../base/buttons.ts";
import { pickImage } from "../base/open.ts";
import { perform } from "../perform.ts";

/** A column of hexes is wider than the step to the next, by its corners. */
const CORNERS = HEX.width - HEX.pitch;

const MOST_COLUMNS = 1000;

/** As wide as this, in the same shape. */
function sized(
  { width, height }: Pick<Box, "width" | "height">,
  wanted: number,
): Pick<Box, "width" | "height"> {
  const whole = (length: number): number => clamp(Math.round(length), 1, MAX_UNDERLAY_SIZE);
  return { width: whole(wanted), height: whole((height * wanted) / width) };
}

/** A first picture fills the view. Another takes the place of the one before, so that it stays lined up. */
async function lay(src: string, view: Box): Promise<unknown> {
  if (src.length > MAX_UNDERLAY_ADDRESS) return notify(t("Painting.Picture.tooLarge"));
  const picture = await loadPicture(src);
  if (!picture?.width) return notify(t("Painting.Picture.unreadable"));
  const { width, height } = sized(
    picture,
    Math.min(view.width, (view.height * picture.width) / picture.height),
  );
  const middle = middleOf(view);
  const within = (offset: number): number => clamp(Math.round(offset), -MAX_UNDERLAY_SIZE, MAX_UNDERLAY_SIZE);
  const fresh = { x: within(middle.x - width / 2), y: within(middle.y - height / 2), width, height };
  return perform("setUnderlay", { picture: { ...(knownCampaign().atlas.underlay ?? fresh), src } });
}

export async function picturePanelView(underlay: Underlay | undefined, view: () => Box | undefined) {
  const choose = {
    label: t(underlay ? "Painting.Picture.change" : "Painting.Picture.choose"),
    key: "choose-picture",
    press() {
      const shown = view();
      if (shown) pickImage(underlay?.src ?? "", (src) => void lay(src, shown));
    },
  };
  if (!underlay) return { buttons: [choose] };
  const remove = commandButton(
    t("Painting.Picture.remove"),
    "setUnderlay",
    { picture: null },
    { harmful: true },
  );
  const field = (name: string, value: number, min: number, max = MAX_UNDERLAY_SIZE) => ({
    name,
    value,
    min,
    max,
  });
  return {
    missing: !(await loadPicture(underlay.src)),
    buttons: [choose, remove],
    columns: field(
      "columns",
      Math.max(1, Math.round((underlay.width - CORNERS) / HEX.pitch)),
      1,
      MOST_COLUMNS,
    ),
    fields: [
      field("x", underlay.x, -MAX_UNDERLAY_SIZE),
      field("y", underlay.y, -MAX_UNDERLAY_SIZE),
      field("width", underlay.width, 1),
      field("height", underlay.height, 1),
    ],
    hex: HEX,
  };
}

export async function setPictureField(name: string, value: number): Promise<boolean> {
  const { underlay } = knownCampaign().atlas;
  const measures =
    name === "columns" && underlay ? sized(underlay, value * HEX.pitch + CORNERS) : { [name]: value };
  return (await perform("alignUnderlay", measures)).ok;
}
