import { type Code, ConnectError } from "@connectrpc/connect";
import {
  BadRequestSchema,
  ErrorInfoSchema,
  LocalizedMessageSchema,
} from "./gen/google/rpc/details_pb.js";
import { type MoveRejection, MoveRejectionSchema } from "./gen/index.js";

/** A call that failed. Its message names the field and the cause, in English. */
export class MatasError extends Error {
  override readonly name = "MatasError";
  /** gRPC's status code. */
  readonly code: Code;
  /** Such as "ILLEGAL_MOVE". Undefined for the transport's errors, such as a passed deadline. */
  readonly reason: string | undefined;
  /** What goes with the reason, such as `move_index`. */
  readonly metadata: Record<string, string>;
  /** Why a move was refused, if one was. */
  readonly rejection: MoveRejection | undefined;
  /** The request's field that is at fault, if one is. */
  readonly field: string | undefined;
  /** A sentence for the player, if there is one. */
  readonly localizedMessage: string | undefined;

  constructor(failure: unknown) {
    const cause = ConnectError.from(failure);
    super(cause.rawMessage, { cause });
    const [info] = cause.findDetails(ErrorInfoSchema);
    this.code = cause.code;
    this.reason = info?.reason;
    this.metadata = info?.metadata ?? {};
    this.rejection = cause.findDetails(MoveRejectionSchema)[0];
    this.field = cause.findDetails(BadRequestSchema)[0]?.fieldViolations[0]?.field;
    this.localizedMessage = cause.findDetails(LocalizedMessageSchema)[0]?.message;
  }
}
