// Every screen at every size, in both languages. With SCREENSHOTS=folder it also saves each of them.
import { expect, test } from "./fixtures";
import { chooseAsAnotherTab } from "./menu";
import { JOURNEYS } from "./screens";

const SIZES = [
  [360, 640],
  [390, 844],
  [667, 375],
  [844, 390],
  [820, 1180],
  [1180, 820],
  [1440, 900],
  [1920, 1080],
];

test.use({ viewport: { width: 390, height: 844 }, contextOptions: { reducedMotion: "reduce" } });

// Runs in the page.
async function faults() {
  await new Promise(requestAnimationFrame);
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility() && !element.closest(".visually-hidden"),
    );
  const name = (element) => element.ariaLabel ?? (element.textContent || element.className);
  const isHidden = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const middle = (left + right) / 2;
    const points = [top + 2, bottom - 2].map((y) => document.elementFromPoint(middle, y));
    return left < 0 || right > innerWidth || !points.every((found) => element.contains(found));
  };
  const breaksAWord = (element) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const range = new Range();
    while (texts.nextNode()) {
      if (texts.currentNode.parentElement.closest(".visually-hidden")) continue;
      for (const word of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
        range.setStart(texts.currentNode, word.index);
        range.setEnd(texts.currentNode, word.index + word[0].length);
        if (range.getClientRects().length > 1) return true;
      }
    }
  };
  const isCut = (menu) => {
    const width = menu.offsetWidth;
    Object.assign(menu.style, { maxWidth: "none", width: "max-content", flex: "none" });
    const wanted = menu.offsetWidth;
    Object.assign(menu.style, { maxWidth: "", width: "", flex: "" });
    return wanted > width + 1;
  };
  const needed = `.bar :is(a, button), .head > *, .game [role=status], .game .primary, .game .result h2,
    .thumb :is(button, input), .keys button, .word, .pad`;
  const scrolls = (box) => box.scrollWidth > box.clientWidth;
  const main = document.querySelector("main");
  const isTall = main.querySelector(".game") && main.scrollHeight > main.clientHeight;
  const isTooTall = (bar) =>
    bar.offsetHeight > 3.5 * parseFloat(getComputedStyle(document.body).fontSize);
  const needsScrolling = main.scrollTop > 0 && !main.querySelector(".game");
  return [
    ...(isTall ? ["the game scrolls"] : []),
    ...(document.documentElement.scrollHeight > innerHeight ? ["the window scrolls"] : []),
    ...(needsScrolling ? [] : shown(needed).filter(isHidden)).map(
      (one) => `out of sight: ${name(one)}`,
    ),
    ...shown("main, .side, .dialog-body")
      .filter(scrolls)
      .map((one) => `too wide: ${one.className}`),
    ...shown(".bar")
      .filter(isTooTall)
      .map(() => "the bar has two rows"),
    ...shown("button, .button, .choice label, h1, h2")
      .filter(breaksAWord)
      .map((one) => `broken: ${name(one)}`),
    ...shown("select")
      .filter(isCut)
      .map((one) => `cut: ${name(one)}`),
  ];
}

for (const [name, journey] of Object.entries(JOURNEYS)) {
  test(`${name}: all that a move needs shows at every size`, async ({ page }) => {
    test.slow();
    await journey(page, async (screen) => {
      const usual = page.viewportSize();
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        for (const language of ["de", "en"]) {
          await chooseAsAnotherTab(page, "language", language);
          const where = `${screen} ${width}x${height} ${language}`;
          expect.soft(await page.evaluate(faults), where).toEqual([]);
          if (process.env.SCREENSHOTS && language === "de") {
            await page.screenshot({
              path: `${process.env.SCREENSHOTS}/${where.replace(/\W+/g, "-")}.png`,
            });
          }
        }
      }
      await page.setViewportSize(usual);
    });
  });
}
