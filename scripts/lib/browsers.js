// The oldest browsers that Lifetank works in. The build writes for them, and lint checks against them.

export const OLDEST_BROWSERS = { Chrome: 114, Firefox: 125, Safari: 17 };

export const BUILD_TARGET = [
  "es2022",
  ...Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name.toLowerCase()}${version}`),
];
