// Playwright drives only its own build of Firefox; Puppeteer drives the one that people have.
import puppeteer from "puppeteer-core";
import { FIREFOX } from "./programs";

// An English Firefox with an empty profile, as Puppeteer's `Browser`.
export function launchFirefox() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    extraPrefsFirefox: { "intl.accept_languages": "en" },
    // It shares the machine with the other tests.
    timeout: 60_000,
  });
}
