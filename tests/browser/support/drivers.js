// Starts a WebDriver session. Each starter gives `send(command, parameters)`, `close()` and `home`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import net from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/** Programs that share a home folder of their own, and end together. */
class Programs {
  home = mkdtempSync(join(tmpdir(), "mazed-browser-"));
  #children = [];

  constructor() {
    process.on("exit", () => this.#children.forEach((child) => child.kill()));
  }

  start(program, args, variables) {
    const env = { PATH: process.env.PATH, HOME: this.home, ...variables };
    const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "ignore"] });
    this.#children.unshift(child);
    return child;
  }

  async close() {
    for (const child of this.#children) {
      if (child.kill()) {
        await once(child, "exit");
      }
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}

async function printedNumber(child, pattern) {
  for await (const line of createInterface({ input: child.stdout })) {
    const [, digits] = line.match(pattern) ?? [];
    if (digits) {
      child.stdout.resume();
      return Number(digits);
    }
  }
  throw new Error(`${child.spawnfile} ended without printing ${pattern}.`);
}

/** Marionette's messages are a length in bytes, a colon and JSON. */
async function* messagesOf(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    const start = bytes.indexOf(":") + 1;
    const end = start + parseInt(bytes.subarray(0, start).toString());
    if (bytes.length >= end) {
      yield JSON.parse(bytes.subarray(start, end).toString());
      bytes = bytes.subarray(end);
    }
  }
}

const FIREFOX_PREFERENCES = `
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true); // so that it reaches nothing but the tests' servers
`;

/** Debian has no geckodriver, but Firefox takes the same commands over Marionette. */
export async function startFirefox() {
  const programs = new Programs();
  writeFileSync(join(programs.home, "user.js"), FIREFOX_PREFERENCES);
  const args = ["--headless", "--marionette", "--no-remote", "--profile", programs.home];
  const port = await printedNumber(programs.start("firefox-esr", args), /Listening on port (\d+)/);
  const socket = net.connect(port, "127.0.0.1");
  const messages = messagesOf(socket);
  await messages.next(); // a greeting

  async function send(command, parameters = { full: false }) {
    const request = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(request)}:${request}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) {
      throw new Error(`${command}: ${error.message}`);
    }
    return result?.value;
  }

  function close() {
    socket.destroy();
    return programs.close();
  }
  await send("NewSession", {});
  return { send, close, home: programs.home };
}

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function callDriver(method, url, parameters) {
  const signal = AbortSignal.timeout(60_000);
  const response = await fetch(url, { method, body: JSON.stringify(parameters), signal });
  const { value } = await response.json();
  if (!response.ok) {
    throw new Error(`${url}: ${value.error}: ${value.message}`);
  }
  return value;
}

const ENDPOINTS = {
  ExecuteScript: "execute/sync",
  Navigate: "url",
  PerformActions: "actions",
  SwitchToFrame: "frame",
  TakeScreenshot: "screenshot",
};

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function startWebKit() {
  const programs = new Programs();
  const screen = programs.start("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"]);
  const DISPLAY = `:${await printedNumber(screen, /^(\d+)$/)}`;
  const port = await freePort();
  const variables = { DISPLAY, NO_AT_BRIDGE: "1" };
  const driver = programs.start("WebKitWebDriver", [`--port=${port}`], variables);
  driver.stdout.resume();
  const origin = `http://127.0.0.1:${port}`;
  while (driver.exitCode === null && !(await fetch(`${origin}/status`).catch(() => false))) {
    await sleep(50);
  }
  const { sessionId } = await callDriver("POST", `${origin}/session`, { capabilities: {} });
  const session = `${origin}/session/${sessionId}`;
  return {
    home: programs.home,
    send: (command, parameters) =>
      callDriver(parameters ? "POST" : "GET", `${session}/${ENDPOINTS[command]}`, parameters),
    close: () => callDriver("DELETE", session).finally(() => programs.close()),
  };
}
