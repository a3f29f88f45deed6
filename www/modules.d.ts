/** The engine's wasm, gzipped, for embed.js. The build supplies it. */
declare module "lifetank:wasm" {
  const gzipped: Uint8Array<ArrayBuffer>;
  export default gzipped;
}

/** The compact player's style sheet. The build supplies it. */
declare module "lifetank:embed-styles" {
  const styles: string;
  export default styles;
}

/** The worlds and the names of their settings. The build supplies them. */
declare module "lifetank:catalogue" {
  const catalogue: import("./shim/protocol.js").Catalogue;
  export default catalogue;
}

/** The script of an experiment's worker. The build supplies it. */
declare module "lifetank:worker" {
  const script: string;
  export default script;
}

/** The text of a lesson that comes with Lifetank. */
declare module "*.lesson" {
  const text: string;
  export default text;
}
