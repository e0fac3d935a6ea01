import { t } from "../../platform/words.ts";
import { facePath, FACES, type FaceKind } from "../../rules/campaign/faces.ts";
import type { Button } from "../base/buttons.ts";
import { template } from "../base/handlebars.ts";
import { pickImage } from "../base/open.ts";
import { SwordWindow } from "../base/window.ts";

interface Picking {
  kind: FaceKind;
  current: string;
  onPick(img: string): unknown;
}

/** Our own faces, which anyone may pick from. Foundry's file browser needs a right that players lack. */
class FacePicker extends SwordWindow {
  static override DEFAULT_OPTIONS = {
    id: "curved-sword-faces",
    classes: ["cs-faces"],
    window: { title: "CS.Face.title" },
    position: { width: 560 },
  };

  static override PARTS = { faces: { template: template("people/faces") } };

  picking: Picking = { kind: "character", current: "", onPick: () => undefined };

  protected override view(): object {
    const { kind, current, onPick } = this.picking;
    const pick = (img: string): void => {
      onPick(img);
      void this.close();
    };
    const browse: Button = { label: t("Face.browse"), press: () => pickImage(current, pick) };
    return {
      faces: FACES.map((face) => {
        const img = facePath(kind, face);
        return { img, label: t(`Face.name.${face}`), pressed: img === current, press: () => pick(img) };
      }),
      browse: game.user.can("FILES_BROWSE") && browse,
    };
  }

  protected override onCampaignChange(): void {
    // It shows nothing of the campaign.
  }
}

export async function pickFace(picking: Picking): Promise<void> {
  const open = foundry.applications.instances.get(FacePicker.DEFAULT_OPTIONS.id);
  await Object.assign(open ?? new FacePicker(), { picking }).render({ force: true });
}
