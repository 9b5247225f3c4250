// The build copies this package in under this name.
export * from "idb";
