// The connection to Matas, set up for a player who is waiting, and its messages as the page's JSON.
import { connect, toJson } from "matas-client";

/** @import { Matas } from "matas-client" */

/**
 * A message as JSON, with none of its fields left out for being empty, and only finite numbers.
 * @template T
 * @typedef {T extends object ? { [K in keyof T]-?: Whole<NonNullable<T[K]>> } : Finite<T>} Whole
 */

/**
 * @template T
 * @typedef {Exclude<T, "NaN" | "Infinity" | "-Infinity">} Finite
 */

// By default, gRPC waits up to two minutes before it tries a lost server again.
const RECONNECT_MS = 1000;

/**
 * @param {string} [address]
 * @param {number} timeoutMs For each call that names no other. A search ends in time to meet it.
 * @returns {Matas & { close(): void }}
 */
export function connectForPlay(address, timeoutMs = 4000) {
  const channel = {
    "grpc.max_reconnect_backoff_ms": RECONNECT_MS,
    "grpc.dns_min_time_between_resolutions_ms": RECONNECT_MS,
  };
  const { rules, engine, close } = connect(address, { channel });
  return { rules: withTimeout(rules, timeoutMs), engine: withTimeout(engine, timeoutMs), close };
}

/**
 * @template {Record<string, Function>} Methods
 * @param {Methods} stub
 * @param {number} timeoutMs
 * @returns {Methods}
 */
function withTimeout(stub, timeoutMs) {
  const methods = Object.entries(stub).map(([name, method]) => [
    name,
    (request = {}, options = {}) => method(request, { timeoutMs, ...options }),
  ]);
  return Object.fromEntries(methods);
}

/**
 * @template {Parameters<typeof toJson>[0]} Schema
 * @param {Schema} schema
 * @param {Parameters<typeof toJson<Schema>>[1]} message
 */
export function forPage(schema, message) {
  const json = toJson(schema, message, { alwaysEmitImplicit: true });
  return /** @type {Whole<ReturnType<typeof toJson<Schema>>>} */ (json);
}
