// node surveys/page_in_browser.js PAGE.html [FOLDER]: uses an exported page in headless Chromium, at a
// desktop's size and a phone's, and leaves screenshots in FOLDER. It needs `chromium` on the PATH, and
// npm's playwright-core.
"use strict";
const assert = require("node:assert/strict");
const { execSync } = require("node:child_process");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const [file, folder] = process.argv.slice(2);
const address = pathToFileURL(file).href;
const SCREENS = {
  desktop: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
};

async function use(page, name) {
  const press = (target) => (name === "phone" ? target.tap() : target.click());
  const shoot = (what, fullPage) => folder && page.screenshot({ path: `${folder}/${name}-${what}.png`, fullPage });
  const slider = page.locator("#slider");
  const turn = async () => Number(await slider.inputValue());
  const picture = () => page.locator("#map canvas").evaluate((canvas) => canvas.toDataURL());

  await page.goto(address);
  await page.locator("#map").waitFor();
  const first = await turn(), last = Number(await slider.getAttribute("max")), opening = await picture();
  await press(page.locator("#play"));
  await page.waitForFunction((least) => Number(document.getElementById("slider").value) >= least, first + 2);
  await press(page.locator("#play"));
  const paused = await turn();
  await page.waitForTimeout(1200);
  assert.equal(await turn(), paused, "it stays paused");

  await slider.fill(String(last));
  assert.ok((await picture()) !== opening, "the map changes");
  await slider.fill(String(first));
  assert.ok((await picture()) === opening, "going back gives the same picture");

  const remark = page.locator("#story li.big a[data-at]").last();
  await press(remark);
  assert.equal(`#turn-${await turn()}`, await remark.getAttribute("href"), "a remark leads to its turn");
  const ring = await page.locator("#ring").boundingBox(), view = await page.locator("#window").boundingBox();
  assert.ok(ring.x + ring.width > view.x && ring.x < view.x + view.width, "its place is in view");
  assert.ok(ring.y + ring.height > Math.max(0, view.y) && ring.y < view.y + view.height, "its place is in view");
  await shoot("close");
  await press(page.locator("#zoom"));
  assert.ok((await page.locator("#map").boundingBox()).width <= view.width, "the whole map fits");
  await shoot("all", true);

  await press(page.locator("#charts rect").first());
  assert.ok(Math.abs((await turn()) - (first + last) / 2) <= 1, "the middle of a chart is that of the game");
  await page.goto("about:blank");
  await page.goto(`${address}#turn-${first + 3}`);
  await page.locator("#map").waitFor();
  await page.keyboard.press("ArrowRight");
  assert.equal(await turn(), first + 4, "an address names a turn, and a key goes on from it");
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width, "nothing overflows");
  assert.equal(await page.locator("#ranks tbody th > :not(span), #ranks span *, img").count(), 0, "names stay text");
  console.log(`${name}: all well, with ${(await page.locator("#ranks tbody span").allTextContents()).join(" | ")}`);
}

(async () => {
  const browser = await chromium.launch({ executablePath: execSync("command -v chromium").toString().trim() });
  try {
    for (const [name, screen] of Object.entries(SCREENS)) {
      const page = await browser.newPage({ ...screen, offline: true }), faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) => /^(file|blob):/.test(request.url()) || faults.push(request.url()));
      await use(page, name);
      assert.deepEqual(faults, []);
      await page.close();
    }
  } finally {
    await browser.close();
  }
})();
