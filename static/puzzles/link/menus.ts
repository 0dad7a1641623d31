// Lianliankan's parts of the page that are fetched when a set-up or Help is first shown.
export { LinkHelp } from "./help.tsx";
export { LinkSetupFields } from "./setup_fields.tsx";
