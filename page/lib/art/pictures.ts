// The pictures of the ways to play and of the presets, by their names.

import box from "./home/box.svg";
import child from "./home/child.svg";
import grandparents from "./home/grandparents.svg";
import phones from "./home/phones.svg";
import quick from "./home/quick.svg";
import screen from "./home/screen.svg";
import shared from "./home/shared.svg";
import solo from "./home/solo.svg";

export const PICTURES = { box, child, grandparents, phones, quick, screen, shared, solo };
