"""The page's sounds, played through its own mixer into a recording instead of a speaker."""

import pytest

from tests.support.page import modules

RECORD_INSTEAD = """
window.AudioContext = class extends OfflineAudioContext {
  constructor() {
    super(1, 22050 * 100, 22050);
    window.recorder = this;
  }
  get state() {
    return "running";
  }
};
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...when) {
  window.heard ||= this.context === window.recorder;
  start.apply(this, when);
};
"""

# Gives each take three seconds, and measures its peak, its loudest fifth of a second and its length.
RECORD = """async (takes) => {
  const { sound, setPref } = lib;
  while (!window.heard) {
    await new Promise(requestAnimationFrame);
    sound("tick");
  }
  for (const [index, { names, prefs }] of takes.entries())
    recorder.suspend(3 * (index + 1)).then(() => {
      for (const [name, value] of Object.entries(prefs)) setPref(name, value);
      for (const name of names) sound(name);
      recorder.resume();
    });
  const recording = (await recorder.startRendering()).getChannelData(0);
  const rate = recorder.sampleRate;
  return takes.map((_, index) => {
    const samples = recording.subarray(3 * rate * (index + 1), 3 * rate * (index + 2));
    let [peak, energy, most, last] = [0, 0, 0, 0];
    for (let at = 0; at < samples.length; at++) {
      peak = Math.max(peak, Math.abs(samples[at]));
      energy += samples[at] ** 2 - (at < rate / 5 ? 0 : samples[at - rate / 5] ** 2);
      most = Math.max(most, energy);
      if (Math.abs(samples[at]) > 0.002) last = at;
    }
    return { peak, loudness: Math.sqrt(most / (rate / 5)), seconds: last / rate };
  });
}"""
LONGEST = {"tap": 0.15, "tick": 0.08, "card": 0.15, "pop": 0.15, "drumroll": 1.3, "fanfare": 2.5}


def test_each_sound_is_audible_and_brief_and_follows_the_volume_without_clipping(served, person):
    page = person().page
    page.add_init_script(RECORD_INSTEAD)
    # A page that plays no sounds of its own.
    page.route(
        served.url,
        lambda route: route.fulfill(body='<link rel="icon" href="data:,">', content_type="text/html"),
    )
    page.goto(served.url)
    page.evaluate(
        modules("lib/prefs", "lib/sound/index", "lib/sound/recipes") + "lib.unlockSoundOnFirstTap()"
    )
    page.keyboard.press("Shift")
    names = page.evaluate("Object.keys(lib.RECIPES)")
    assert len(names) > 20
    takes = {
        "default": {"names": ["till"], "prefs": {}},
        **{name: {"names": [name], "prefs": {"volume": 100}} for name in names},
        "all at once": {"names": names, "prefs": {}},
        "five tills": {"names": ["till"] * 5, "prefs": {}},
        "half": {"names": ["till"], "prefs": {"volume": 50}},
        "out of range": {"names": ["till"], "prefs": {"volume": 900}},
        "zero": {"names": ["till"], "prefs": {"volume": 0}},
        "muted": {"names": ["till"], "prefs": {"volume": 100, "muted": True}},
    }
    heard = dict(zip(takes, page.evaluate(RECORD, list(takes.values())), strict=True))

    for name in names:
        assert 0.025 < heard[name]["loudness"] < 0.22, name
        assert 0.02 < heard[name]["seconds"] < LONGEST.get(name, 1.25), name
    assert max(take["peak"] for take in heard.values()) < 1
    for take, gain in {"default": 0.64, "half": 0.25, "out of range": 1, "zero": 0, "muted": 0}.items():
        assert heard[take]["loudness"] == pytest.approx(gain * heard["till"]["loudness"], rel=0.05), take
