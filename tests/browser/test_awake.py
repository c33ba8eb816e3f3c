"""Where there is no wake lock, a video plays that meets the browsers' rules for keeping the screen on."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import HOME_NETWORK
from tests.support.page import modules

PLAYING = "() => (window.video = document.querySelector('video'))?.videoWidth > 0 && !video.paused"
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
WAKE_LOCK = """
  window.locks = [];
  window.granting = true;
  navigator.wakeLock = { async request() {
    if (!granting) throw new DOMException("", "NotAllowedError");
    const lock = Object.assign(new EventTarget(), { released: false, async release() {
      lock.released = true;
      lock.dispatchEvent(new Event("release"));
    } });
    locks.push(lock);
    return lock;
  } };"""
SAFARI = """
  navigator.audioSession = { type: "auto" };
  const play = HTMLMediaElement.prototype.play;
  HTMLMediaElement.prototype.play = function () {
    const tapped = ["pointerup", "touchend"].includes(window.event?.type);
    return tapped ? play.call(this) : Promise.reject(new DOMException("", "NotAllowedError"));
  };"""


@pytest.fixture
def url(served):
    return served.url.replace("127.0.0.1", HOME_NETWORK)


def awake(person, url, browser_has=""):
    visitor = person()
    visitor.page.add_init_script(browser_has)
    visitor.page.goto(url)
    visitor.reads("turkey.name")
    visitor.page.evaluate(modules("lib/awake") + "window.letSleep = lib.keepAwake(); null")
    return visitor.page


def tap_nothing(page):
    page.touchscreen.tap(1, 1)


def test_a_game_on_plain_http_plays_a_video_that_is_in_nobodys_way(url, person):
    ada = person()
    ada.open_table(url, "turkey", "solo")
    page = ada.page
    page.wait_for_function(PLAYING)
    assert page.evaluate("[video.muted, video.srcObject.getAudioTracks().length]") == [True, 0]
    expect(page.locator("video")).to_be_in_viewport(ratio=1)
    expect(page.locator("video")).to_have_css("opacity", "0")
    expect(page.locator("video")).to_have_attribute("aria-hidden", "true")
    assert page.evaluate("document.elementsFromPoint(50, 50).includes(video)") is False
    page.go_back()
    expect(page.locator("video")).to_have_count(0)
    assert page.evaluate("[video.paused, video.srcObject]") == [True, None]


def test_it_rests_while_the_page_is_hidden_and_a_tap_does_not_bring_it_back_once_released(url, person):
    page = awake(person, url)
    page.wait_for_function(PLAYING)
    page.evaluate(SET_HIDDEN, True)
    assert page.evaluate("video.paused")
    page.evaluate(SET_HIDDEN, False)
    page.wait_for_function(PLAYING)
    page.evaluate("letSleep()")
    tap_nothing(page)
    assert page.locator("video").count() == 0


def test_the_video_stands_in_only_while_the_wake_lock_is_refused(url, person):
    page = awake(person, url, WAKE_LOCK)
    tap_nothing(page)
    assert (page.evaluate("locks.length"), page.locator("video").count()) == (1, 0)
    page.evaluate("granting = false; locks[0].release()")
    page.wait_for_function(PLAYING)
    page.evaluate("granting = true")
    tap_nothing(page)
    expect(page.locator("video")).to_have_count(0)
    page.evaluate("letSleep()")
    assert page.evaluate("locks.map((lock) => lock.released)") == [True, True]


def test_a_lock_that_arrives_after_the_table_has_closed_is_let_go(url, person):
    page = awake(person, url, WAKE_LOCK)
    page.evaluate("lib.keepAwake()()")
    assert page.evaluate("locks.map((lock) => lock.released)") == [False, True]


def test_safari_gets_a_clip_with_a_sound_track_that_mixes_with_music_and_never_ends(url, person):
    page = awake(person, url, SAFARI)
    if not page.evaluate(
        """document.createElement("video").canPlayType('video/mp4; codecs="avc1.42E01E"')"""
    ):
        pytest.skip("this Chromium has no H.264")
    assert page.evaluate("document.querySelector('video').paused")
    tap_nothing(page)
    page.wait_for_function(PLAYING)
    page.wait_for_function("() => video.webkitAudioDecodedByteCount > 0")
    assert page.evaluate("[video.muted, video.loop, navigator.audioSession.type]") == [
        False,
        False,
        "ambient",
    ]
    page.evaluate("video.currentTime = video.duration * 0.6")
    page.wait_for_function("() => video.currentTime < video.duration / 2 && !video.paused")
    page.evaluate("letSleep()")
    assert page.evaluate("[video.paused, navigator.audioSession.type]") == [True, "auto"]
