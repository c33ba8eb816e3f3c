import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { kindOf } from "../../page/lib/opening-files";

const FILES = {
  record: "tests/records/turkey-3.json",
  backup: "tests/releases/0f4a5eb/backup.json",
  progress: "tests/releases/0f4a5eb/progress.json",
};

test("each of our files is recognised, even when it is cut short or has been through an editor", async () => {
  for (const [kind, path] of Object.entries(FILES)) {
    const text = readFileSync(path, "utf-8");
    const edited = `\ufeff${JSON.stringify(JSON.parse(text), null, "\t").replaceAll("\n", "\r\n")}`;
    const wide = () => Buffer.from(edited, "utf16le");
    for (const content of [
      text,
      text.slice(0, 80),
      text.replace("/1", "/2"),
      edited,
      JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse())),
      wide(),
      wide().swap16(),
    ])
      assert.equal(await kindOf(new Blob([content])), kind);
  }
});

test("another file is of no kind", async () => {
  for (const content of ["", "{}", '{"format": "other/1"}', "1,happytable-backup/1"])
    assert.equal(await kindOf(new Blob([content])), null);
});
