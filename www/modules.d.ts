/** The engine, in LZMA and then base64. The build supplies it. */
declare module "lifetank:wasm" {
  const packed: string;
  export default packed;
}

/** The compact player's style sheet. The build supplies it. */
declare module "lifetank:embed-styles" {
  const styles: string;
  export default styles;
}
