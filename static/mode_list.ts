// The looks of the modes that no puzzle lists, each under its mode's name. They come with the extras.
export { memory } from "./features/memory/look.tsx";
