// WebKitGTK through its WebDriver, with as much of a Playwright browser as the journeys use.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { WEBKIT } from "./programs";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

// WebKitGTK has no headless mode. Xvfb picks a free display, and tells its number once it is ready.
async function startScreen() {
  const screen = spawn("Xvfb", ["-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(screen.stdout, "data");
  return { screen, display: `:${Number(number)}` };
}

export async function launchWebKit() {
  const { screen, display } = await startScreen();
  const port = await freePort();
  const env = { ...process.env, DISPLAY: display, GDK_BACKEND: "x11", LANGUAGE: "en" };
  const driver = spawn(WEBKIT, [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => {
    driver.kill();
    screen.kill();
  };
  process.once("exit", stop);

  const send = async (method, path, body) => {
    const request = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => send("GET", "/status")).toPass({ timeout: 30_000 });
  const session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  const post = (path, body = {}) => send("POST", session + path, body);
  // The session lasts as long as this window, which stays blank.
  const first = await send("GET", `${session}/window`);

  // Commands go to the window in front.
  async function newPage() {
    await post("/window", { handle: first });
    const { handle } = await post("/window/new", { type: "window" });
    return {
      bringToFront: () => post("/window", { handle }),
      goto: (url) => post("/url", { url }),
      reload: () => post("/refresh"),
      evaluate: (action, value = null) =>
        post("/execute/sync", { script: `return (${action})(arguments[0])`, args: [value] }),
      async click(value) {
        const found = await post("/element", { using: "css selector", value });
        await post(`/element/${Object.values(found)[0]}/click`);
      },
      keyboard: {
        type(keys) {
          const stroke = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
          const actions = [...keys].flatMap(stroke);
          return post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
        },
      },
      close: () => send("DELETE", `${session}/window`),
    };
  }
  return { newPage, close: () => send("DELETE", session).finally(stop) };
}
