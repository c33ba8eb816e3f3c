// Where everything stands, in pixels. The farm is composed for four shapes of screen, and not stretched between them.

import type { Scene } from "./scene";

/** `text` is the player's size of text. */
export type Size = { width: number; height: number; text: number };

export type Box = { x: number; y: number; w: number; h: number };

/** Where someone's feet are, and how tall they stand. */
export type Spot = { x: number; y: number; size: number };

export type Shape = "upright" | "sideways" | "tablet" | "cinema";

export type Layout = ReturnType<typeof layoutOf>;

/** For each shape, the board that its pieces are sized for, and the shares of the height for the sky and the coops. */
const SHAPES = {
  upright: { w: 360, h: 520, sky: 0.13, coops: 0.49 },
  sideways: { w: 640, h: 276, sky: 0.02, coops: 0.5 },
  tablet: { w: 720, h: 500, sky: 0.16, coops: 0.38 },
  cinema: { w: 900, h: 460, sky: 0.12, coops: 0.35 },
};
const MIN_TEXT_PX = 12;
/** A board whose shorter side is under this is a phone's. */
const MAX_PHONE_PX = 500;
/** A tray this wide has the pile and the tokens side by side. */
const ONE_ROW_FROM_PX = 680;

function shapeOf({ width, height }: Size): Shape {
  if (width < height * 1.1) return "upright";
  if (height < 400) return "sideways";
  return width < height * 1.65 ? "tablet" : "cinema";
}

export function isAPhone({ width, height }: Size) {
  return Math.min(width, height) < MAX_PHONE_PX;
}

/** A puzzle's tray has only the `tokens`, and a `controller`'s takes most of the screen. */
export type TrayKind = "none" | "tokens" | "usual" | "controller";

/** `depth` is from the edge that it lies along. The `hand` holds the tokens, or whatever else is being asked. */
function trayOf({ width, height }: Size, shape: Shape, unit: number, kind: TrayKind) {
  const pile = kind === "tokens" ? 0 : Math.max(50 * unit ** 0.75, 50);
  const beside = kind === "usual" && shape !== "upright" && shape !== "sideways" && width >= ONE_ROW_FROM_PX;
  let [depth, token, hand] = [0, 0, 0];
  if (kind === "controller") {
    const across = shape === "sideways" ? width * 0.6 : width;
    token = Math.min(across / 3.5, (height - pile) * (shape === "sideways" ? 0.42 : 0.24));
    hand = token * 2.3;
    depth = shape === "sideways" ? across : hand + pile;
  } else if (kind !== "none" && shape === "sideways") {
    token = Math.max(46, 46 * unit);
    [hand, depth] = [token * 2.6, token * 3.3];
  } else if (kind !== "none") {
    token = Math.min(width / (beside ? 13 : 6.6), Math.max(56 * unit ** 0.75, 48));
    hand = token * 1.25;
    depth = beside ? hand : hand + pile;
  }
  return { depth, token, hand, pile: beside ? hand * 0.85 : pile, beside };
}

/**
 * A puzzle has `ledgers`: under each name, a pile counted food by food, with its weight and points. A `hint` takes
 * its room from the farm, so that it covers nothing.
 */
export function layoutOf(
  size: Size,
  players: number,
  {
    tray: kind,
    openPiles,
    finale,
    ledgers,
    hint,
    coops = 5,
  }: {
    tray: TrayKind;
    openPiles: boolean;
    finale: boolean;
    ledgers?: boolean;
    hint?: boolean;
    coops?: number;
  },
) {
  const shape = shapeOf(size);
  const [plan, sideways] = [SHAPES[shape], shape === "sideways"];
  const unit = Math.min(size.width / plan.w, size.height / plan.h);
  const text = Math.max(MIN_TEXT_PX, size.text * 0.82, 13 * unit ** (ledgers ? 1.1 : 0.75));
  const tray = trayOf(size, shape, unit, kind);
  const w = size.width - (sideways ? tray.depth : 0);
  const hintDepth = hint ? text * (0.5 + 1.25 * Math.ceil((text * 62) / w)) : 0;
  const h = size.height - (sideways ? 0 : tray.depth) - hintDepth;

  // On a phone on its side the barn and the diet flank the turkeys, and on a television the coops.
  const flank = finale ? 0 : sideways ? text * 5.8 : 0;
  const slot = (w - 2 * flank) / players;
  const roomy = slot > text * (ledgers ? 13 : 10.5);
  const morsel = ledgers ? Math.min(text * 2.1, (slot - 8) / 5) : Math.min(text * 1.7, (slot - 10) / 3);
  const pile = openPiles ? morsel * (slot - 30 > morsel * 5 ? 1 : 2) : 0;
  const plate = ledgers ? morsel + text * (roomy ? 5 : 6) : text * (roomy ? 2.5 : 3.1) + pile;
  const perch = h - plate - text * 1.25 - 4 * unit;
  const margin = shape === "cinema" ? w * 0.135 : 0;
  const coopWidth = (w - 2 * margin) / coops;
  const coopHeight = Math.min(perch * plan.coops, coopWidth * 2.45);
  const sky = sideways ? 4 : Math.max(perch * (plan.sky + plan.coops) - coopHeight, text * 3.4);
  const yard = sky + coopHeight;
  const ground = perch - yard;
  const bird = Math.min(
    slot * 1.22,
    finale ? h * (sideways ? 0.21 : 0.24) : ground * (shape === "upright" ? 0.56 : 0.6),
    // On a phone nobody is taller than a card.
    shape === "upright" && !finale ? coopWidth * 1.1 : Infinity,
  );

  const [deck, diet] = [0, 1].map((right) => {
    if (sideways) return { x: right * (w - flank), y: yard + 4, w: flank, h: h - yard - 8 };
    if (margin) return { x: right * (w - margin), y: sky * 0.3, w: margin, h: yard - sky * 0.3 };
    return { x: (right * w) / 2, y: 0, w: w / 2, h: sky };
  });
  // The scales stand clear of the onlookers' heads.
  const heads = perch - bird * (sideways ? 0.6 : 0.85);
  const onTheScales = Math.max(ground * 0.66, shape === "upright" ? Math.min(w * 0.36, yard * 0.62) : 0);
  const star = finale ? Math.min(w * 0.54, (heads - text * 3) * 0.72) : onTheScales;
  const centreFloor = finale
    ? Math.min(heads - star * 0.38, h * 0.27 + star)
    : Math.min(yard + star * 0.1, heads - star * 0.2);
  return {
    shape,
    w,
    h,
    unit,
    text,
    tray,
    flank,
    slot,
    roomy,
    /** The size of a food in a pile that everyone may see, and the height of that pile. */
    morsel,
    pile,
    bird,
    /** The top of the fence, which has the order of ties and the names. */
    perch,
    /** The line on which the turkeys stand at home, behind their plates. */
    feet: perch - (finale ? 0 : bird * 0.22),
    /** The line at which the coops end and the yard begins. */
    yard,
    horizon: sideways ? yard * 0.5 : margin ? sky + coopHeight * 0.5 : sky * 1.05,
    coops: { x: margin, y: sky, w: w - 2 * margin, h: coopHeight },
    coopWidth,
    roof: Math.min(coopWidth * 0.42, coopHeight * 0.28),
    deck,
    diet,
    hint: { x: 0, y: h, w, h: hintDepth },
    /** On the scales, or on the dish. */
    centre: {
      x: w * (finale && shape === "upright" ? 0.63 : finale ? 0.53 : 0.5),
      y: centreFloor,
      size: star,
    } as Spot,
  };
}

/** The largest cards that fit a coop, in a row or a column. */
export function cardSize({ coops, coopWidth, roof }: Layout, count: number) {
  const [w, h, n] = [coopWidth * 0.9, coops.h - roof * 1.36 - 6, Math.max(count, 1)];
  const stacked = h > w * 1.2;
  const [across, down] = stacked ? [w * 0.98, (h / n) * 0.98] : [(w / n) * 0.96, h];
  return { stacked, w: Math.min(across, down * (n > 1 ? 1.15 : 0.9)), h: Math.min(down, across * 1.42) };
}

export function homeOf({ flank, slot, feet, bird }: Layout, seat: number): Spot {
  return { x: flank + slot * (seat + 0.5), y: feet, size: bird };
}

function doorOf({ coops, coopWidth, yard, perch, bird }: Layout, coop: number): Spot {
  const size = Math.min(bird, (perch - yard) * 0.56);
  return { x: coops.x + coopWidth * (coop - 0.5), y: yard + size * 0.88, size };
}

/** Turkeys in one place stand side by side. */
export function turkeySpot(layout: Layout, at: Scene["at"], seat: number): Spot {
  const place = at[seat];
  if (place === null) return homeOf(layout, seat);
  if (place === "away") {
    const { x, y, size } = layout.centre;
    return { x: x + size * 0.1, y: y - size * 0.46, size: size * 0.4 };
  }
  const crowd = [...at.keys()].filter((each) => at[each] === place);
  const spot = place === "centre" ? layout.centre : doorOf(layout, place);
  const size =
    place === "centre"
      ? Math.min(spot.size, (layout.w * 0.8) / crowd.length)
      : spot.size * crowd.length ** -0.15;
  const step = size * (place === "centre" ? 0.8 : 0.55);
  const reach = ((crowd.length - 1) / 2) * step;
  const edge = layout.flank + reach + size * 0.42;
  const middle = Math.max(edge, Math.min(spot.x, layout.w - edge));
  return { x: middle - reach + crowd.indexOf(seat) * step, y: spot.y, size };
}

/** At home he stands by his holder: behind if there is no room, and in their place while they are out. */
export function farmerSpot(layout: Layout, { farmerAt, farmer, at }: Scene): Spot {
  const { w, slot, bird, perch, yard, centre, flank } = layout;
  if (farmerAt === "centre") {
    const size = Math.min(centre.size * 1.15, w * 0.5);
    const left = Math.min(
      ...at.map((place, seat) => (place === "centre" ? turkeySpot(layout, at, seat).x : centre.x)),
    );
    return { x: Math.max(left - size * 0.85, size * 0.33), y: centre.y + centre.size * 0.36, size };
  }
  const beside = slot > bird * 1.7;
  const size = Math.min(
    bird * (layout.shape === "upright" ? 1.05 : 1.4),
    (perch - yard) * (beside || flank ? 0.85 : 0.66),
  );
  if (typeof farmerAt === "number") {
    const { x } = doorOf(layout, farmerAt);
    return { x: x + size * (x > w * 0.6 ? -0.65 : 0.65), y: yard + size * 0.7, size };
  }
  const { x } = homeOf(layout, farmer);
  if (at[farmer] !== null)
    return { x: Math.max(x - slot * 0.2, size * 0.3), y: perch, size: Math.min(size, bird) };
  if (beside) return { x: Math.max(x - bird * 0.66, flank + size * 0.28), y: perch - bird * 0.1, size };
  const y = Math.max(perch - bird * 0.85, Math.min(yard + size, perch - bird * 0.55));
  return { x: x + slot * (x > w / 2 ? -0.3 : 0.3), y, size: Math.min(size, (y - yard) * 1.12) };
}

/** A laid token is held out to one side, raised for the count, and left behind by a turkey that runs off. */
export function tokenSpot(layout: Layout, { count, at }: Scene, seat: number): Spot {
  const { x, y, size } = homeOf(layout, seat);
  if (count !== null) return { x, y: y - size * 0.86, size: Math.min(layout.slot * 0.9, size * 0.85) };
  const small = Math.max(size * 0.42, MIN_TEXT_PX * 2);
  if (at[seat] !== null) return { x, y: y - size * 0.22, size: small };
  return { x: x + Math.min(size * 0.42, (layout.slot - small) / 2), y: y - size * 0.66, size: small };
}

/** As a style. */
export function pixels(lengths: Record<string, number>) {
  return Object.fromEntries(Object.entries(lengths).map(([name, n]) => [name, `${n.toFixed(1)}px`]));
}

/** As a style. */
export function placed({ x, y, w, h }: Box) {
  return pixels({ left: x, top: y, width: w, height: h });
}

/** For the element that holds the farm and the tray. */
export function sceneProps({ shape, text, unit, perch, tray }: Layout) {
  const { depth, token, hand, pile, beside } = tray;
  return {
    class: `farm-scene shape-${shape}${beside ? " one-row" : ""}`,
    style: pixels({
      "--text": text,
      "--unit": unit,
      "--perch": perch,
      "--tray": depth,
      "--token": token,
      "--hand": hand,
      "--own": pile,
    }),
  };
}
