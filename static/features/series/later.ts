// What a series fetches after its lobby: at once for its owner, and for anyone else when they open a sheet.
export { ConsoleScreen } from "./console/console.tsx";
export { Sheets } from "./console/sheets.tsx";
