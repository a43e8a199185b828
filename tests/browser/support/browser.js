// The system's Chromium, and pages that fail their test when they misbehave.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { startService, startSite } from "./servers.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** `settings` are for the service's command line. */
export async function startBrowserAndService(...settings) {
  const service = await startService(...settings);
  const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });

  /**
   * Opens a URL, which may be relative to the service. When the test ends, the page must have
   * logged no error and made no outside request. `refusals` excuses the service's 400s.
   */
  async function open(test, url, { refusals = false, ...options } = {}) {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    const page = await context.newPage();
    const address = new URL(url, service.url);
    const faults = [];
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" && !(refusals && message.text().includes("status of 400"))) {
        faults.push(message.text());
      }
    });
    page.on("request", (request) => {
      const { origin } = new URL(request.url());
      if (![address.origin, new URL(service.url).origin, "null"].includes(origin)) {
        faults.push(`A request to ${request.url()}`);
      }
    });
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    await page.goto(address.href);
    return page;
  }

  /** Opens some HTML on another origin than the service's. */
  async function openElsewhere(test, html, options) {
    const site = await startSite(html);
    test.after(site.close);
    return open(test, site.url, options);
  }

  async function close() {
    await browser.close();
    service.close();
  }
  return { service, open, openElsewhere, close };
}

/** Waits until the playground has its answer to the latest change. */
export function settled(page) {
  return page.locator("#stage[aria-busy=false]").waitFor();
}

/** Does something that changes the playground's query, and waits for the outcome. */
export async function afterChange(page, action) {
  const before = await page.evaluate(() => location.href);
  await action();
  await page.waitForURL((url) => url.href !== before);
  await settled(page);
}

export async function queryOf(page) {
  return Object.fromEntries(new URLSearchParams(await page.evaluate(() => location.search)));
}

/** The URL of the maze on show, which must not be hidden by an error. */
export async function previewUrl(page) {
  await settled(page);
  assert.ok(await page.locator("#problem").isHidden(), await page.textContent("#problem-detail"));
  return page.getAttribute("#preview", "src");
}

/** Shows another query, as Back would, which is quicker than loading the page again. */
export async function goTo(page, search) {
  await settled(page);
  await page.evaluate((next) => {
    history.pushState(null, "", next);
    dispatchEvent(new PopStateEvent("popstate"));
  }, search);
  await settled(page);
}

export async function previewQuery(page) {
  return Object.fromEntries(new URL(await previewUrl(page)).searchParams);
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

export async function unfold(page) {
  await settled(page);
  await page.$$eval("details", (all) => all.forEach((details) => (details.open = true)));
}

export async function type(locator, text) {
  await locator.fill(text);
  await locator.blur();
}

export function assertNoSidewaysScroll(page) {
  return page
    .evaluate(() => document.documentElement.scrollWidth)
    .then((width) => assert.equal(width, page.viewportSize().width));
}
