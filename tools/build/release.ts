import manifest from "../../system.json" with { type: "json" };
import { Problem } from "../cli/problem.ts";

/** The manifest of one release, with the addresses from which Foundry installs and updates it. */
export function releaseManifest(tag: string, env: NodeJS.ProcessEnv) {
  const version = /^v?(\d+\.\d+\.\d+)$/i.exec(tag.trim())?.[1];
  if (!version) throw new Problem(`"${tag}" is not a version. Give three numbers, such as 1.2.0.`);
  const repository = env["GITHUB_REPOSITORY"]?.trim() ?? "";
  if (!/^[\w.-]+\/[\w.-]+$/.test(repository)) {
    throw new Problem(`Set GITHUB_REPOSITORY to the repository's owner/name; it is "${repository}".`);
  }
  const url = new URL(repository, env["GITHUB_SERVER_URL"] || "https://github.com").href;
  return {
    ...manifest,
    version,
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/v${version}/${manifest.id}.zip`,
  };
}
