// Stubs for Matas, loaded from proto/. The types in gen/ are written by `npm run types`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import grpc from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";

/** @import { ProtoGrpcType as EngineProto } from "./gen/engine_service.js" */
/** @import { ProtoGrpcType as RulesProto } from "./gen/rules_service.js" */
/** @import { ProtoGrpcType as StatusProto } from "./gen/status.js" */

const ROOT = join(import.meta.dirname, "../..");
const TIMEOUT_MS = 30_000;

const definitions = loadSync(
  ["matas/v1/rules_service.proto", "matas/v1/engine_service.proto", "status.proto"],
  { includeDirs: [join(ROOT, "proto"), import.meta.dirname], enums: String, defaults: true },
);
const { matas, google } = /** @type {RulesProto & EngineProto & StatusProto} */ (
  /** @type {unknown} */ (grpc.loadPackageDefinition(definitions))
);

/** @param {string} address */
export function connect(address = "127.0.0.1:50051") {
  const credentials = grpc.credentials.createInsecure();
  const options = {
    "grpc.service_config": readFileSync(join(ROOT, "deploy/service_config.json"), "utf8"),
  };
  return {
    rules: new matas.v1.RulesService(address, credentials, options),
    engine: new matas.v1.EngineService(address, credentials, options),
  };
}

/**
 * Makes a call with a deadline: `await call(rules, "getStatus", { game })`.
 * @template {Record<Method, Function>} Stub
 * @template {string} Method
 * @param {Stub} stub
 * @param {Method} method
 * @param {Stub[Method] extends (request: infer Request, done: never) => unknown ? Request : never} request
 * @returns {Promise<Stub[Method] extends (request: never, done: grpc.requestCallback<infer Reply>) => unknown ? Whole<Reply> : never>}
 */
export function call(stub, method, request) {
  return new Promise((resolve, reject) => {
    /** @type {grpc.requestCallback<any>} */
    const done = (error, reply) => (error ? reject(error) : resolve(reply));
    stub[method](request, { deadline: Date.now() + TIMEOUT_MS }, done);
  });
}

/**
 * A reply whose own message fields are set. That holds for each one that these examples read.
 * @template Reply
 * @typedef {{ [Field in keyof Reply]-?: NonNullable<Reply[Field]> }} Whole
 */

/**
 * Returns why a move was refused, or undefined if the call failed for another reason.
 * @param {unknown} error
 */
export function rejectionIn(error) {
  const trailers = /** @type {Partial<grpc.ServiceError>} */ (error).metadata;
  const [status] = trailers?.get("grpc-status-details-bin") ?? [];
  if (!Buffer.isBuffer(status)) return undefined;
  const { details } = google.rpc.Status.deserialize(status);
  const detail = details.find(({ type_url }) => type_url.endsWith("/matas.v1.MoveRejection"));
  return detail && matas.v1.MoveRejection.deserialize(detail.value);
}
