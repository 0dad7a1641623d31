// The oldest browsers that the page's script and styles are built for.

export const BROWSERS = ["safari15.4", "chrome90", "firefox102"];
