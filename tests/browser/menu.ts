// The menu in the bar, in either language.
import { expect } from "./fixtures";

export async function inMenu(page, use) {
  await page.getByRole("button", { name: /^Men[uü]$/ }).click();
  const menu = page.getByRole("dialog");
  await use(menu);
  await page.keyboard.press("Escape");
  await expect(menu).toBeHidden();
}

// A language or a theme.
export const chooseInMenu = (page, name) =>
  inMenu(page, (menu) => menu.getByRole("radio", { name }).check());

export async function loadNewVersion(page) {
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Load the new version" }).click();
}

export const expectTheme = (page, theme) =>
  expect(page.locator("html")).toHaveAttribute("data-theme", theme);

// For when a dialog covers the menu, or opening it would pause the game.
export const chooseAsAnotherTab = (page, name, value) =>
  page.evaluate(
    ([name, value]) => {
      localStorage.setItem(`denkpause.1.${name}`, value);
      dispatchEvent(new StorageEvent("storage"));
    },
    [name, value],
  );
