// What esbuild makes of an imported file. A picture or a clip becomes a data URL.
declare module "*.css" {}
declare module "*.svg" {
  const url: string;
  export default url;
}
declare module "*.mp4" {
  const url: string;
  export default url;
}
