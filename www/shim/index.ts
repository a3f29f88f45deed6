// The shim: all that a page needs to show a `Universe`. The build writes it to dist/shim.js.

export { BoardCanvas } from "./board-canvas.js";
export { connectPointer } from "./pointer.js";
export { startWasm } from "./wasm.js";
