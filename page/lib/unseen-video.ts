// A video that nobody sees or hears, but that browsers keep the screen on for. Each has its own rule:
//
// - Chromium (VideoWakeLock::ShouldBeActive) wants a muted video to be in the viewport, and to be a stream or
//   to cover a fifth of it. Opacity does not count.
// - Firefox (HTMLVideoElement::ShouldCreateVideoWakeLock) wants a stream, or a sound track.
// - WebKit (HTMLMediaElement::shouldDisableSleep) wants a sound track that is not muted, and no `loop`.

import clip from "./awake.mp4";

const STYLE = "position: fixed; top: 0; left: 0; width: 50%; height: 50%; opacity: 0; pointer-events: none";

/** Safari's, from 16.4. */
const audioSession = (): { type: string } | undefined => (navigator as any).audioSession;

export class UnseenVideo {
  #video: HTMLVideoElement | undefined;

  play() {
    this.#video ??= document.body.appendChild(newVideo());
    this.resume();
  }

  /** A browser may refuse until the page is tapped. */
  resume() {
    if (this.#video?.paused) this.#video.play().catch(() => {});
  }

  pause() {
    this.#video?.pause();
  }

  remove() {
    const video = this.#video;
    if (!video) return;
    this.#video = undefined;
    video.pause();
    video.remove();
    video.removeAttribute("src");
    video.srcObject = null;
    video.load();
    const session = audioSession();
    if (session) session.type = "auto";
  }
}

function newVideo() {
  const video = document.createElement("video");
  Object.assign(video, { playsInline: true, disablePictureInPicture: true, disableRemotePlayback: true });
  video.inert = true;
  video.setAttribute("aria-hidden", "true");
  video.style.cssText = STYLE;
  const session = audioSession();
  if (session) {
    // Otherwise even a silent track would stop the music of other apps.
    session.type = "ambient";
    useSilentClip(video);
  } else {
    useStillStream(video);
  }
  return video;
}

function useSilentClip(video: HTMLVideoElement) {
  video.src = clip;
  video.addEventListener("timeupdate", () => {
    if (video.currentTime > video.duration / 2) video.currentTime = 0;
  });
}

/** One frame and no sound, so there is nothing to decode. */
function useStillStream(video: HTMLVideoElement) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  // Firefox captures only a canvas that already has a context.
  const pen = canvas.getContext("2d");
  video.muted = true;
  video.srcObject = canvas.captureStream();
  pen?.fillRect(0, 0, 2, 2);
}
