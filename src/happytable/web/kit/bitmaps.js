// A browser lays out and paints an SVG background afresh for every use, which on a slow phone took several
// frames after each tap. So each picture is drawn once, and the style sheets are pointed at the drawing.

const [SMALLEST, LARGEST] = [160, 512];

/** A picture that cannot be drawn simply stays an SVG. */
export async function drawArtOnce() {
  const side = (Math.min(innerWidth, innerHeight) * devicePixelRatio) / 4;
  const pixels = Math.max(SMALLEST, Math.min(side, LARGEST));
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  await Promise.allSettled(
    rules.filter((rule) => rule instanceof CSSStyleRule).map((rule) => replace(rule, pixels)),
  );
}

/** @param {CSSStyleRule} rule @param {number} pixels For 64 units of the picture. */
async function replace(rule, pixels) {
  const path = /^url\("?([^")]+\.svg)"?\)$/.exec(rule.style.backgroundImage)?.[1];
  if (!path) return;
  const picture = new Image();
  picture.src = new URL(path, rule.parentStyleSheet?.href ?? location.href).href;
  await picture.decode();
  const canvas = document.createElement("canvas");
  canvas.width = (picture.naturalWidth * pixels) / 64;
  canvas.height = (picture.naturalHeight * pixels) / 64;
  canvas
    .getContext("2d", { willReadFrequently: true })
    ?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const drawing = new Image();
  drawing.src = canvas.toDataURL();
  await drawing.decode();
  rule.style.backgroundImage = `url("${drawing.src}")`;
}
