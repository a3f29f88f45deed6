import { createContext } from "preact";
import type { Query } from "../../shim/protocol.js";

type LossQuery = Extract<
  Query,
  { cells_lost_by_setting: unknown } | { cells_lost_by_defaults: unknown }
>;

/** Makes a change now or later, or never if the user would rather keep the cells that it drops. */
export type ConfirmCrop = (loss: LossQuery, change: () => void) => void;

/** Only the app's panel asks first. Elsewhere a change is made at once. */
export const CropContext = createContext<ConfirmCrop>((_loss, change) => change());
