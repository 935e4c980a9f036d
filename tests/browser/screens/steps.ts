// What the journeys through the screens are made of.
import { expect } from "../fixtures";

export const shows = (page, selector) => expect(page.locator(selector).first()).toBeVisible();

export async function open(page, route, thenShows) {
  await page.goto(route);
  await shows(page, thenShows);
}

export async function press(page, name, thenShows) {
  await page.getByRole("button", { name, exact: true }).first().click();
  await shows(page, thenShows);
}

export const openOptions = (page) => press(page, /, Options$/, "dialog[open] .choice");
