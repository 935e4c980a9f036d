// Two releases' zips, one after the other, in a real nginx with its default caching.

import { spawn } from "node:child_process";
import { utimesSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { finishHangman } from "./any-game";
import { test as base, expect } from "./fixtures";
import { loadNewVersion } from "./menu";
import { findProgram } from "./programs";
import { install, NEXT_BUILD, nextZip, unpack, writeWords, ZIP } from "./releases";
import { saved } from "./saved";

const NGINX = findProgram("nginx") ?? findProgram("/usr/sbin/nginx");

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

const test = base.extend({
  nginx: async ({ request }, use, testInfo) => {
    const [folder, port] = [testInfo.outputPath(), await freePort()];
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    const settings = `daemon off; master_process off; pid nginx.pid; events {}
      http {
        access_log off;
        ${temporary.map((kind) => `${kind}_temp_path temporary;`).join(" ")}
        types { text/html html; text/javascript js; }
        server { listen 127.0.0.1:${port}; root site; }
      }`;
    writeFileSync(join(folder, "nginx.conf"), settings);
    const server = spawn(NGINX, ["-p", folder, "-c", "nginx.conf", "-e", "error.log"]);
    const url = `http://127.0.0.1:${port}/`;
    await expect(() => request.get(url)).toPass();
    await use({ url, folder, root: join(folder, "site") });
    server.kill();
  },
});

test.skip(!NGINX, "nginx is not installed");
test.use({ serviceWorkers: "allow" });

async function takeUpdate(page) {
  await loadNewVersion(page);
  await expect(page.locator("html")).toHaveAttribute("data-build", NEXT_BUILD);
}

test("an update arrives, and the host's own words survive it", async ({ page, nginx }) => {
  writeWords(unpack(ZIP, nginx.root), "zebra\n");
  await install(page, nginx);
  unpack(nextZip(nginx.folder), nginx.root);
  await page.reload();
  await takeUpdate(page);
  await finishHangman(page, nginx.url);
  await expect(page.getByRole("main")).toContainText("zebra");
});

test("over plain HTTP an update and new words reach a browser that kept the old", async ({
  context,
  nginx,
}) => {
  const url = nginx.url.replace("127.0.0.1", "school.test");
  // Browsers keep a file for a tenth of its age.
  const lastYear = new Date(Date.now() - 365 * 24 * 3600 * 1000);
  writeWords(unpack(ZIP, nginx.root, 365), "zebra\n");
  utimesSync(join(nginx.root, "words/en.csv"), lastYear, lastYear);
  const before = await context.newPage();
  await finishHangman(before, url);
  await saved(before);
  await before.close();

  writeWords(unpack(nextZip(nginx.folder), nginx.root), "tiger\n");
  const page = await context.newPage();
  await page.goto(`${url}#/hangman`);
  await page.getByRole("button", { name: "Again", exact: true }).click();
  await expect(page.getByText("10 lives").first()).toBeVisible();
  await finishHangman(page, url);
  await expect(page.getByRole("main")).toContainText("tiger");
  await takeUpdate(page);
});
