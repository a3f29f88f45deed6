// The one place where a control changes a setting.

import { useContext, useRef } from "preact/hooks";
import type { Universe } from "../../../dist/lifetank.js";
import type { Setting, Value, ViewState } from "../../shim/protocol.js";
import { usePlayer, useRerender } from "../common/index.js";
import { CropContext } from "./crop-context.js";

/** Each press of an arrow key releases a slider, but presses this close together are one edit. */
const KEY_GAP_MS = 800;

export interface SettingChange {
  /** Sets the value as an edit of its own, and returns whether it was accepted. */
  commit(value: Value): boolean;
  /** Sets the value while a slider moves. The whole move is one step for Undo. */
  drag(value: Value): void;
  /** Sets the value at which a slider was let go. */
  release(value: Value): void;
}

export function useSettingChange(setting: Setting): SettingChange {
  const { view, dispatch } = usePlayer();
  const confirmCrop = useContext(CropContext);
  const rerender = useRerender();
  const finishTimer = useRef(0);
  const { name } = setting;

  function set(value: Value, isFinished: boolean): boolean {
    clearTimeout(finishTimer.current);
    rerender();
    return dispatch(
      { edit: { use_control: name } },
      (universe) => callSetter(universe, setting, value, view),
      ...(isFinished ? [{ edit: "finish" } as const] : []),
    );
  }

  return {
    commit(value) {
      if (!view.settings[name].may_crop) return set(value, true);
      confirmCrop({ cells_lost_by_setting: { name, value } }, () => set(value, true));
      rerender();
      return view.settings[name].value === value;
    },
    drag: (value) => set(value, false),
    release(value) {
      set(value, false);
      finishTimer.current = setTimeout(() => dispatch({ edit: "finish" }), KEY_GAP_MS);
    },
  };
}

/** The classic controls call the library's own members, and all others its `set`. */
function callSetter(universe: Universe, setting: Setting, value: Value, view: ViewState): void {
  const { name, effect } = setting;
  const { width, height } = view.settings;
  // A size that restarts the run sets both sides itself, which `set_size` would undo.
  if (effect === "restart") universe.set(name, value);
  else if (name === "speed") universe.set_speed(value as number);
  else if (name === "density") universe.set_density(value as number);
  else if (name === "wrap") universe.set_wrap(value as boolean);
  else if (name === "width") universe.set_size(value as number, Number(height.value));
  else if (name === "height") universe.set_size(Number(width.value), value as number);
  else universe.set(name, value);
}
