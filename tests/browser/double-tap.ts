// Two presses at one spot, as a finger or a mouse makes them. They carry their own time stamps, so
// that a busy machine cannot stretch the gap between them.

export async function pressTwice(page, { x, y }, between = async () => {}) {
  const devtools = await page.context().newCDPSession(page);
  const isTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const start = Date.now() / 1000;
  const send = (isDown, after, clickCount) =>
    isTouch
      ? devtools.send("Input.dispatchTouchEvent", {
          type: isDown ? "touchStart" : "touchEnd",
          touchPoints: isDown ? [{ x, y }] : [],
          timestamp: start + after,
        })
      : devtools.send("Input.dispatchMouseEvent", {
          type: isDown ? "mousePressed" : "mouseReleased",
          ...{ x, y, button: "left", clickCount, timestamp: start + after },
        });
  await send(true, 0, 1);
  await send(false, 0.03, 1);
  if ((await between()) !== false) {
    await send(true, 0.15, 2);
    await send(false, 0.18, 2);
  }
  await devtools.detach();
}

export async function doubleTap(control, between?) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await pressTwice(control.page(), { x: x + width / 2, y: y + height / 2 }, between);
}
