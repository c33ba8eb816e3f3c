import assert from "node:assert/strict";
import { test } from "node:test";
import { request } from "../../page/editions/server/requests";
import { socketTo } from "../../page/editions/server/socket";
import { Refused } from "../../page/lib/messages";
import { MAX_UPLOAD_BYTES } from "../../page/lib/protocol";
import { clock } from "./browser.js";

/** The server refuses with each of these codes in turn, and then answers. Returns the requests made. */
function refusing(...codes) {
  const requests = [];
  globalThis.fetch = async (_, request) => {
    const code = codes[requests.push(request) - 1];
    return { ok: !code, json: async () => (code ? { code, params: {} } : { fine: true }) };
  };
  return requests;
}

async function outcome(asking) {
  const settled = asking.catch((error) => error);
  await clock.runAllAsync();
  return settled;
}

test("a request is made again while the server is busy", async () => {
  const requests = refusing("busy", "too_fast", "busy");
  assert.deepEqual(await outcome(request("replay", {})), { fine: true });
  assert.equal(requests.length, 4);
});

test("but not for ever, and not after any other refusal", async () => {
  refusing(...Array(100).fill("busy"));
  assert.ok((await outcome(request("replay", {}))) instanceof Refused);
  const requests = refusing("no_such_game");
  assert.ok((await outcome(request("record", { id: "x" }))) instanceof Refused);
  assert.equal(requests.length, 1);
});

/** The connection is lost this many times, and then the server answers. Returns the requests made. */
function hangingUp(times) {
  const requests = [];
  globalThis.fetch = async (_, request) => {
    if (requests.push(request) <= times) throw new TypeError("Failed to fetch");
    return { ok: true, json: async () => ({ fine: true }) };
  };
  return requests;
}

test("a request that waits for a worker is made again if its connection is lost", async () => {
  for (const path of ["replay", "invitations", "review"]) {
    hangingUp(2);
    assert.deepEqual(await outcome(request(path, {})), { fine: true });
  }
  hangingUp(100);
  assert.ok((await outcome(request("replay", {}))) instanceof Refused);
});

test("a request for a new table is not, since the table may have been made", async () => {
  const requests = hangingUp(1);
  assert.ok((await outcome(request("new_table", {}))) instanceof Refused);
  assert.equal(requests.length, 1);
});

test("of a huge file, only enough is sent to be told that it is too large", async () => {
  const requests = refusing();
  await request("replay", new Blob([new Uint8Array(5_000_000)]));
  assert.ok(requests[0].body.size > MAX_UPLOAD_BYTES && requests[0].body.size < 1_000_000);
});

test("a page's sockets share an id that no other page has", () => {
  const ids = [];
  globalThis.location = { href: "http://127.0.0.1/" };
  globalThis.WebSocket = class {
    constructor(address) {
      ids.push(new URL(address).searchParams.get("page"));
    }
  };
  const [one, another] = [socketTo("XEDR7"), socketTo("XEDR7")];
  for (const open of [one, one, another]) open({});
  assert.equal(ids[0], ids[1]);
  assert.notEqual(ids[0], ids[2]);
});
