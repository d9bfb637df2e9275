// What both entry points export.
export { create, fromBinary, fromJson, toBinary, toJson } from "@bufbuild/protobuf";
export { durationFromMs, durationMs } from "@bufbuild/protobuf/wkt";
export { Code } from "@connectrpc/connect";
export { MatasError } from "./error.js";
export * from "./gen/index.js";
export type { CallOptions, Matas, Stub } from "./stubs.js";
