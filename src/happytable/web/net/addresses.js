// The addresses at which other devices can reach this page.

import { api } from "./api.js";

/** @typedef {{ page: string, url: string, reach: string, qr: string[] }} Address */

function here() {
  return location.origin + location.pathname;
}

/** Best first. @param {string} code @returns {Promise<Address[]>} */
export function invitationsTo(code) {
  return api("invitations", { code, page: here() });
}

/** For a link to be opened elsewhere, which "localhost" would not be. */
export function bestAddress() {
  return invitationsTo("A").then(([best]) => best.page, here);
}
