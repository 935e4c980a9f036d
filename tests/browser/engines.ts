// Tests that are written once and run in Chromium, Firefox and WebKitGTK.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test as base } from "@playwright/test";
import { launchFirefox } from "./firefox";
import { DIST, startHost } from "./host";
import { FIREFOX, WEBKIT } from "./programs";
import { openTab } from "./tab";
import { launchWebKit } from "./webkit";

// Each gives something with `newPage` and `close`.
const ENGINES = {
  Chromium: { isInstalled: true, launch: (chromium) => chromium.newContext() },
  Firefox: { isInstalled: FIREFOX, launch: launchFirefox },
  // On a busy machine its driver can lose the session as a window opens.
  WebKit: { isInstalled: WEBKIT, launch: launchWebKit, retries: 1 },
};

// Runs in the page before the app. The three drivers have no common way to set the date, block the
// service worker, hear of errors or take a download.
function prepare(shiftMs) {
  const RealDate = Date;
  window.Date = class extends RealDate {
    static now() {
      return RealDate.now() + shiftMs;
    }
    constructor(...time) {
      super(...(time.length ? time : [Date.now()]));
    }
  };
  ServiceWorkerContainer.prototype.register = () => new Promise(() => {});
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  const { createObjectURL } = URL;
  const blobs = new Map();
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) window.downloaded = blobs.get(this.href);
    else HTMLElement.prototype.click.call(this);
  };
}

// A device is a host of its own: another port is another origin, whose storage starts empty.
async function startDevice(engine, date) {
  const host = await startHost();
  const html = await readFile(join(DIST, "index.html"), "utf8");
  const scriptTag = '<script src="before.js"></script>';
  host.replaced["index.html"] = html.replace("<title>", `${scriptTag}<title>`);
  host.replaced["blank.html"] = `<!doctype html>${scriptTag}`;
  const shiftMs = Date.parse(`${date}T12:00`) - Date.now();
  const tabs = [];
  const device = {
    host,
    // Pages that load from now on run `script` before the app.
    runFirst(script = () => {}) {
      host.replaced["before.js"] = `(${prepare})(${shiftMs}); (${script})();`;
    },
    async open(route) {
      const tab = await openTab(engine, host.url + route);
      tabs.push(tab);
      return tab;
    },
    async stop() {
      for (const tab of tabs) await tab.close();
      await host.stop();
    },
  };
  device.runFirst();
  return device;
}

// `define` gets a `test` with the fixture `newDevice(date)`.
export function inEachEngine(define) {
  for (const [name, { isInstalled, launch, retries = 0 }] of Object.entries(ENGINES)) {
    const test = base.extend({
      engine: [
        async ({ browser }, use) => {
          const engine = await launch(browser);
          await use(engine);
          await engine.close();
        },
        { scope: "worker", timeout: 90_000 },
      ],
      newDevice: async ({ engine }, use) => {
        const devices = [];
        await use(async (date = "2027-01-01") => {
          devices.push(await startDevice(engine, date));
          return devices.at(-1);
        });
        for (const device of devices) await device.stop();
      },
    });
    test.describe(`in ${name}`, () => {
      test.skip(!isInstalled, `${name} is not installed`);
      // One after the other, so that the browser starts only once.
      test.describe.configure({ mode: "default", retries });
      define(test);
    });
  }
}
