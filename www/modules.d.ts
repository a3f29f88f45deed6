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
