// The build puts the library in this file's place.
export { encode } from "fast-png";
