// Runs before the first paint, and in browsers too old for the rest: keep its syntax to ES5.
// `data-state` picks the message that index.html shows until the games are ready.
(function () {
  var root = document.documentElement;

  /** @param {string} name */
  function setting(name) {
    try {
      return localStorage.getItem("denkpause.1." + name);
    } catch (_blocked) {
      return null;
    }
  }

  var spoken = (navigator.languages || [navigator.language]).join();
  var preferred = /(?:^|,)(de|en)\b/.exec(spoken.toLowerCase() + ",en") || [];
  var chosen = setting("language");
  root.lang = chosen === "de" || chosen === "en" ? chosen : preferred[1];
  var words = setting("hangman.language");
  root.setAttribute("data-words", words ? (words === "German" ? "de" : "en") : root.lang);
  root.setAttribute("data-theme", setting("theme") || "system");

  var isRecent =
    window.WebAssembly &&
    window.DecompressionStream &&
    document.adoptedStyleSheets &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, red)");
  var needsHost = root.getAttribute("data-build") !== "inside";
  var state = needsHost && location.protocol === "file:" ? "file" : "loading";
  root.setAttribute("data-state", isRecent ? state : "outdated");
})();
