// What the screens and sheets of a class are handed: the class's latest view, and the ways to act on it.

import type { Connection } from "../../editions/connection";
import type { Child } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { refusalText, toast } from "../../lib/messages";
import { noteChildAtTheTable } from "../../lib/prefs";
import type { Invitation, Reason } from "../../lib/protocol";
import { redraw, type Screen, simple } from "../../lib/store";
import type { Command, Overview, PupilView } from "./protocol";

/** `screen` says whether this page is the projector. */
export type ClassLink = { code: string; screen: boolean; connection: Connection };

export type Session<View, State> = ClassLink & {
  readonly view: View;
  /** What this page adds to the view. */
  readonly state: State;
  change(changes: Partial<State>): void;
  /** Calls `changed` after each new view. */
  watch(changed: (view: View) => void, closed: AbortSignal): void;
  /** Resolves to whether it was done, and says why if not. */
  ask(command: Command): Promise<boolean>;
};

export type TeacherState = {
  reporting: boolean;
  damageSeen: boolean;
  /** As the projector shows them. */
  rankings: Overview["rankings"];
  invitations: Invitation[];
  chosenInvitation: number;
  /** The room that the projector has for pupils or tables. */
  floor: { width: number; height: number };
};

export type Teacher = Session<Overview, TeacherState>;
export type Pupil = Session<PupilView, object>;

const REWORDED = ["no_such_table", "damaged", "too_many_pages"];

export function reasonText(reason: Reason) {
  return REWORDED.includes(reason.code) ? t(`classroom.refused.${reason.code}`) : refusalText(reason);
}

/** The teacher's screen or a pupil's. It follows the views that are of the same type as its first. */
export function sessionScreen<View extends Overview | PupilView, State>(
  link: ClassLink,
  start: { view: View; state: State },
  parts: {
    open(session: Session<View, State>, closed: AbortSignal): void;
    inner(session: Session<View, State>): [key: string, make: () => Screen];
    view(session: Session<View, State>, inner: Child): Child;
  },
): Screen {
  const { connection } = link;
  return simple<typeof start & { session?: Session<View, State> }>({
    start,
    inner: ({ session }) => (session ? parts.inner(session) : null),
    view: ({ session }, _, inner) => session && parts.view(session, inner),

    open(store, closed) {
      const session: Session<View, State> = {
        ...link,
        get view() {
          return store.state.view;
        },
        get state() {
          return store.state.state;
        },
        change: (changes) => store.dispatch({ state: { ...session.state, ...changes } }),
        watch: (changed, until) =>
          connection.listen<View>((heard) => heard.type === start.view.type && changed(heard), until),
        ask: (command) => ask(connection, command),
      };
      session.watch((view) => {
        store.dispatch({ view });
        // A table takes this back as it closes.
        noteChildAtTheTable(true, false);
      }, closed);
      noteChildAtTheTable(true, false);
      closed.addEventListener("abort", () => noteChildAtTheTable(false));
      store.dispatch({ session });
      parts.open(session, closed);
    },
  });
}

async function ask(connection: Connection, command: Command) {
  const refused = await connection.sendOnce(command);
  if (refused) toast(reasonText(refused));
  // A switch that was refused goes back.
  redraw();
  return !refused;
}

/** Calls `changed` whenever the teacher pauses or resumes, and at once if the class is paused now. */
export function watchPause(pupil: Pupil, changed: (paused: boolean) => void, closed: AbortSignal) {
  let paused = false;
  const check = ({ activity }: PupilView) => {
    if (paused === Boolean(activity?.paused)) return;
    paused = !paused;
    changed(paused);
  };
  check(pupil.view);
  pupil.watch(check, closed);
}
