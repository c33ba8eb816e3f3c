// The Python that runs the table, and how far it has got with starting. pocket/table_worker.py is the other side.

import { redraw } from "../../lib/store";
import type { Failure } from "./python";
import { Python } from "./python";

export const PACKS = ["wasm", "pyodide", "library", "happytable"];

let becomeReady: (python: Python) => void;

export const tableWorker = {
  /** It never fails. After a failure it waits for another `startTableWorker`. */
  ready: new Promise((resolve) => {
    becomeReady = resolve;
  }) as Promise<Python>,
  downloaded: 0,
  started: false,
  failure: null as Failure | null,
  /** The open table's listener. */
  hear(_event: string, ..._details: any[]) {},
};

let running = false;

/** Unless it is starting or has started. */
export function startTableWorker() {
  if (running) return;
  running = true;
  const change = (changes: Partial<typeof tableWorker>) => {
    Object.assign(tableWorker, changes);
    redraw();
  };
  change({ downloaded: 0, failure: null });
  const python = new Python("happytable.pocket.table_worker:TableWorker", PACKS, (event, ...details) => {
    if (event === "downloaded") change({ downloaded: details[0] });
    else if (event === "failed") {
      running = tableWorker.started;
      change({ failure: details[0] });
    } else if (event !== "started") tableWorker.hear(event, ...details);
    else {
      change({ started: true });
      becomeReady(python);
    }
  });
}
