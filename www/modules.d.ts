/** The engine's wasm, gzipped. The build supplies it. */
declare module "lifetank:wasm" {
  const gzipped: Uint8Array<ArrayBuffer>;
  export default gzipped;
}

/** The compact player's style sheet. The build supplies it. */
declare module "lifetank:embed-styles" {
  const styles: string;
  export default styles;
}

/** The settings that the element takes as attributes. The build supplies them. */
declare module "lifetank:settings" {
  const names: string[];
  export default names;
}
