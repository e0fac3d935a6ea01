import { uniq } from "es-toolkit";
import { asList, type Data } from "../../common/data.ts";
import { h } from "../../common/dom.ts";
import { client, game } from "../core/game.ts";
import { PlainApplication } from "./application.ts";

const uploaded = (path: string): Data | undefined =>
  asList(client.world.files).find(({ _id }) => _id === path);

/** Uploads live in the saved world, so the shell asks here where to find a path. */
export const addressOf = (path: string): string =>
  String(uploaded(decodeURI(path.split("?")[0] ?? ""))?.data ?? path);

function dataAddress(file: Blob): Promise<unknown> {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
  });
}

async function save(entry: Data & { _id: string }): Promise<void> {
  if (!game.user.can("FILES_UPLOAD")) throw new Error("You do not have permission to upload files.");
  const action = uploaded(entry._id) ? "update" : "create";
  await client.connection.write([
    { action, documentName: "File", parentUuid: null, entries: [entry], options: {} },
  ]);
}

const isDirectory = (path: string): boolean =>
  ["", "worlds", "worlds/practice"].includes(path) || uploaded(path) !== undefined;

export class FilePicker extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["image-picker"],
    window: { title: "Choose a picture" },
    position: { width: 520, height: 480 },
  };

  static get implementation(): typeof FilePicker {
    return this;
  }

  static async createDirectory(_source: string, path: string): Promise<void> {
    if (isDirectory(path)) throw new Error(`EEXIST: file already exists, mkdir '${path}'`);
    if (!isDirectory(path.split("/").slice(0, -1).join("/")))
      throw new Error(`ENOENT: no such file or directory, mkdir '${path}'`);
    await save({ _id: path });
  }

  static async upload(_source: string, directory: string, file: File): Promise<Data> {
    if (!isDirectory(directory)) throw new Error(`Target directory ${directory} does not exist.`);
    const path = `${directory}/${file.name}`;
    await save({ _id: path, data: await dataAddress(file) });
    return { status: "success", path };
  }

  async browse(): Promise<this> {
    return game.user.can("FILES_BROWSE") ? this.render({ force: true }) : this;
  }

  /** Offers every picture that the packs use, or one from the user's disk. */
  protected async _renderHTML(): Promise<Node[]> {
    const choose = async (src: unknown) => {
      await (this.options.callback as (src: unknown) => unknown)(src);
      await this.close();
    };
    const paths = uniq(game.packs.contents.flatMap((pack) => pack.index.map(({ img }) => img))).filter(
      (path) => typeof path === "string",
    );
    const choice = (src: string) =>
      h(
        "button",
        { type: "button", "aria-pressed": String(src === this.options.current), onclick: () => choose(src) },
        h("img", { src, alt: src.replace(/^.*\/|\.\w+$/g, ""), loading: "lazy" }),
      );
    const onchange = async () => input.files?.[0] && choose(await dataAddress(input.files[0]));
    const input: HTMLInputElement = h("input", { type: "file", accept: "image/*", onchange });
    return [
      h("label", { class: "form-group" }, "From your computer", input),
      h("div", { class: "pictures" }, ...paths.map(choice)),
    ];
  }
}
