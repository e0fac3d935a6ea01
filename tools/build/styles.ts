import { compile } from "sass";
import { SYSTEM, write } from "./files.ts";

export function buildStyles(): void {
  write(`${SYSTEM}/curved-sword.css`, compile("styles/main.scss", { loadPaths: ["styles"] }).css);
}
