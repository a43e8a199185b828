// The service under test, and small servers to stand beside it. All listen on loopback.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import { createInterface } from "node:readline";

/** Starts the program that MAZED names. Its `url` ends with a slash. */
export async function startService(...settings) {
  assert.ok(process.env.MAZED, "Set MAZED to the path of the program.");
  const child = spawn(process.env.MAZED, ["--host", "127.0.0.1", "--port", "0", ...settings], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => child.kill());
  for await (const line of createInterface({ input: child.stdout })) {
    const [origin] = line.match(/http:\/\/[\d.]+:\d+/) ?? [];
    if (origin) {
      return { url: `${origin}/`, close: () => child.kill() };
    }
  }
  throw new Error("The service ended without printing its URL.");
}

async function listen(handler) {
  const server = http.createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  server.unref(); // or a failed test that skips its cleanup would never end
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Somebody else's site, on an origin of its own: one page that holds `html`. */
export function startSite(html) {
  return listen((request, response) => {
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.end(`<!doctype html><link rel="icon" href="data:,"><body>${html}`);
  });
}

/** Serves the service under a path prefix, and nothing outside it. */
export async function startProxy(service, prefix) {
  const { hostname, port } = new URL(service.url);
  const proxy = await listen(({ url, method, headers }, response) => {
    if (!url.startsWith(`/${prefix}`)) {
      response.writeHead(404).end();
      return;
    }
    const path = url.slice(prefix.length);
    const forwarded = http.request({ hostname, port, path, method, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    forwarded.on("error", () => response.destroy()).end();
  });
  return { ...proxy, url: proxy.url + prefix };
}

export async function getJson(url) {
  const response = await fetch(url);
  assert.equal(response.status, 200, `${url}: ${response.headers.get("X-Maze-Error")}`);
  return response.json();
}
