import type { SettingChange } from "./use-setting-change.js";

/** What every kind of input gets from its `SettingControl`. */
export interface InputProps {
  /** These attributes tie the input to its label and its help. */
  attributes: { id: string; "aria-describedby": string; disabled?: boolean };
  change: SettingChange;
}
