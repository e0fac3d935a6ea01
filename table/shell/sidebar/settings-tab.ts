import { button, h, icon } from "../../common/dom.ts";
import { addressWith, isV14, session } from "../../common/session.ts";
import { instances } from "../../foundry/applications/life-cycle.ts";
import { game } from "../../foundry/core/game.ts";
import { attempt, watch } from "../watch.ts";
import { SettingsConfig } from "../windows/settings-window.ts";
import { chooseWorldFile, exportWorld, resetWorld } from "../world-transfer.ts";
import { PlainTab } from "./tab.ts";

const section = (title: string, ...children: (Node | false)[]) =>
  h("section", {}, h("h3", {}, title), ...children);
const note = (text: string) => h("p", { class: "hint" }, text);

export class Settings extends PlainTab {
  static tabName = "settings";

  protected async _renderHTML(): Promise<Node[]> {
    const { isGM } = game.user;
    const other = isV14 ? "13" : "14";
    const configure = () =>
      (instances.get("settings-config") ?? new SettingsConfig()).render({ force: true });
    const tours = game.tours.filter(({ config }) => config.display && (isGM || !config.restricted));
    const body = h(
      "div",
      { class: "directory-list" },
      h("section", { class: "settings" }, button("Game Settings", "gears", configure)),
      tours.length > 0 &&
        section("Tours", ...tours.map((tour) => button(tour.title, "person-hiking", () => tour.start()))),
      section(
        "This world",
        note("It is saved in this browser only. Export it to keep a copy."),
        button("Export the world", "file-export", exportWorld),
        isGM && button("Import a world", "file-import", chooseWorldFile),
        isGM && button("Start again", "rotate-left", () => attempt(resetWorld)),
      ),
      section(
        "The practice table",
        note(
          `${game.system.title} ${game.system.version}, on a stand-in for Foundry VTT v${session.generation}. This is not Foundry. Each version keeps its own world.`,
        ),
        h(
          "a",
          { class: "button", href: addressWith({ version: other }) },
          icon("code-branch"),
          `Switch to v${other}`,
        ),
      ),
    );
    return [h("header", { class: "directory-header" }, h("h2", {}, "Settings")), body];
  }

  protected override async _onFirstRender(): Promise<void> {
    watch([], ["registerTour"], () => this.render());
  }
}
