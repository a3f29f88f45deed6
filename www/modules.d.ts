/** The engine, gzipped and in base64. The build supplies it. */
declare module "lifetank:wasm" {
  const packed: string;
  export default packed;
}
