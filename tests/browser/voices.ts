// Gives the browser these voices. What it then speaks is in `said`, in the page.
export function mockVoices(page, voices) {
  return page.addInitScript((voices) => {
    window.said = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) =>
      text && said.push({ text, voice: voice.name, at: performance.now() });
  }, voices);
}
