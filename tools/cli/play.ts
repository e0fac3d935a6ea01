import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { Problem } from "./problem.ts";

/** Always the same, because the browser keeps a world for each address. */
export const DEFAULT_PORT = 30666;

const LOOPBACK = "127.0.0.1";

export function portFrom(typed = ""): number {
  const digits = typed.trim();
  if (digits === "") return DEFAULT_PORT;
  if (/^\d+$/.test(digits) && Number(digits) <= 65535) return Number(digits);
  throw new Problem(`PORT must be a whole number from 0 to 65535, not "${typed}".`);
}

export async function serve(table: string, port: number): Promise<{ server: Server; address: string }> {
  if (!existsSync(join(table, "index.html"))) {
    throw new Problem(`There is no practice table in ${table}. Run "npm run build" first.`);
  }
  const server = createServer(sirv(table, { dev: true, etag: true })).listen(port, LOOPBACK);
  await once(server, "listening").catch((cause: NodeJS.ErrnoException) => {
    const why =
      cause.code === "EADDRINUSE"
        ? "is in use, perhaps by another practice table"
        : `cannot be used (${cause.code})`;
    throw new Problem(`Port ${port} ${why}. Set PORT to choose another.`, { cause });
  });
  return { server, address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
}

export async function play(table: string): Promise<void> {
  const { address } = await serve(table, portFrom(process.env["PORT"]));
  console.log(`The practice table is at ${address}\nPress Ctrl+C to stop.`);
}
