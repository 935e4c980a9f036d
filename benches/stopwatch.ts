// Times what a user waits for: from an input until the frame that shows its outcome.
import type { Page } from "@playwright/test";

/** What shows once the work is done: an element, perhaps with a certain text. */
type Outcome = string | [selector: string, text: RegExp];

export const DOWNLOAD = "[data-downloaded]";
/** Longer work has to say that it is going on. */
const PATIENCE_MS = 500;

// Runs in the page.
function watch([selector, text = /^/]: [string, RegExp?]) {
  const { dataset } = document.documentElement;
  delete dataset.downloaded;
  HTMLAnchorElement.prototype.click = function () {
    dataset.downloaded = this.href;
  };
  const isDone = () =>
    [...document.querySelectorAll(selector)].some((one) => text.test(one.textContent));
  const time = async (start: number) => {
    let wasTold = false;
    do {
      await new Promise(requestAnimationFrame);
      wasTold ||= document.querySelector(".busy, .loading, .over-board progress") !== null;
    } while (!isDone());
    await new Promise((painted) => setTimeout(painted));
    return { millis: performance.now() - start, wasTold };
  };
  const input = new Promise<number>((done) => {
    for (const name of ["click", "change", "input", "keydown", "popstate"]) {
      addEventListener(name, () => done(performance.now()), { capture: true, once: true });
    }
  });
  Object.assign(window, { timing: input.then(time) });
}

/** Prints the time for `action`, which is a press, a choice of a file or a change of address. */
export async function time(
  page: Page,
  label: string,
  action: () => Promise<unknown>,
  outcome: Outcome,
) {
  await page.evaluate(watch, [outcome].flat());
  await action();
  const { millis, wasTold } = await page.evaluate(() => Reflect.get(window, "timing"));
  const silence = millis > PATIENCE_MS && !wasTold ? ", and nothing said so" : "";
  console.log(`${label}: ${millis.toFixed(0)} ms${silence}`);
}
