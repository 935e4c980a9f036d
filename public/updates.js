// Finds new versions. The app hears `denkpause-update-ready`, and answers `denkpause-update` when
// the player agrees.

function offerUpdate() {
  dispatchEvent(new Event("denkpause-update-ready"));
}

/**
 * An installed app stays open for weeks, and browsers only look for updates on a page load.
 * @param {() => Promise<unknown>} look
 */
function onEachReturn(look) {
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) look().catch(() => {});
  });
}

async function keepOffline() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("sw.js", { updateViaCache: "none" });
  const offer = () => registration.waiting && registration.active && offerUpdate();
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  registration.active?.postMessage("fill gaps");
  addEventListener("denkpause-update", () => {
    // Nothing is waiting if another tab has taken the update already.
    if (!registration.waiting) return location.reload();
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  });
  onEachReturn(() => registration.update());
}

// Over plain HTTP there is no service worker, and a browser may show a page that it has kept for
// weeks without asking the host.
function watchHostedPage() {
  const look = async () => {
    const html = await (await fetch("", { cache: "no-cache" })).text();
    const build = /<html[^>]* data-build="?([\w-]+)/.exec(html)?.[1];
    if (build && build !== page.build) offerUpdate();
  };
  addEventListener("denkpause-update", () => location.reload());
  onEachReturn(look);
  return look();
}

async function watchForUpdates() {
  if (!isOneFile) await (navigator.serviceWorker ? keepOffline() : watchHostedPage());
}
