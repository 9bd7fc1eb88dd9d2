// What serves the page in a test: the real program, or a file host that does nothing but send files.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";

const TARGET = process.env.CARGO_TARGET_DIR ?? resolve(import.meta.dirname, "../../../target");
export const PROGRAM = join(TARGET, "debug/sandtable");
export const SITE = join(TARGET, "static-site");

export type Host = { url: string; stop(): Promise<unknown> };

/** All that it keeps goes into `home`. */
export async function startServer(home: string, port = 0, ...flags: string[]): Promise<Host> {
  const child: ChildProcess = spawn(PROGRAM, ["web", "--no-open", "--format", "json", "--port", `${port}`, ...flags], {
    cwd: home,
    env: { HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  const stop = () => {
    child.kill("SIGKILL");
    return ended;
  };
  for await (const line of createInterface(child.stdout as NodeJS.ReadableStream))
    return { url: JSON.parse(line).url, stop };
  throw new Error("The server ended before it gave its address.");
}

/** Like many hosts, it serves the site from a subfolder, and knows no type for WebAssembly. */
export async function startFileHost(): Promise<Host> {
  const types: Record<string, string> = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
  };
  const server = createServer(({ url = "" }, response) => {
    const name = url.endsWith("/") ? "index.html" : basename(url);
    readFile(join(SITE, name)).then(
      (bytes) =>
        response.writeHead(200, { "content-type": types[extname(name)] ?? "application/octet-stream" }).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.closeAllConnections();
    return once(server.close(), "close");
  };
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/dune/`, stop };
}
