// Hangman's words: the host's list in `words/` where there is one, and else the built-in list.

/** @type {Map<string, Promise<ArrayBuffer>>} */
const earlyWords = new Map();

/** @param {string} language */
async function hostedWords(language) {
  // Without `no-cache` a browser may go on using its cached copy after the host has replaced it.
  const address = `words/${language}.csv`;
  const { status, body } = await download(address, { cache: "no-cache", redirect: "manual" });
  if (status >= 500) throw new Error(`Failed to fetch ${address}: status ${status}`);
  const bytes = await new Response(body).arrayBuffer();
  // Some hosts answer for a missing file with a page of theirs, and call that a success.
  const isPage = /^\s*</.test(new TextDecoder().decode(bytes.slice(0, 1000)));
  return status === 200 && !isPage ? bytes : undefined;
}

/**
 * @param {string} language
 * @param {boolean} isSample Whether a few of the built-in words will do.
 */
async function fetchWords(language, isSample) {
  const builtIn = isSample ? `${language}-sample.csv` : `${language}.csv`;
  return (!isOneFile && (await hostedWords(language))) || builtFile(builtIn);
}

/**
 * Starts the download of a sample before the app asks for it.
 * @param {string} language
 */
function prepareWords(language) {
  const list = fetchWords(language, true);
  earlyWords.set(language, list);
  list.catch(() => earlyWords.delete(language));
}

/**
 * @param {string} language
 * @param {boolean} isSample
 */
function words(language, isSample) {
  const early = isSample && earlyWords.get(language);
  earlyWords.delete(language);
  return early || fetchWords(language, isSample);
}
