// Typed methods over either transport. Unlike Connect's own stubs, these cancel a stream when its
// reader leaves the loop, which frees the server's worker.
import {
  create,
  type DescMethod,
  type DescMethodServerStreaming,
  type DescMethodUnary,
  type DescService,
  type Message,
  type MessageInitShape,
  type MessageShape,
} from "@bufbuild/protobuf";
import { MatasError } from "./error.js";
import { EngineService, RulesService } from "./gen/index.js";
import { configOf, toMs } from "./settings.js";

// The longest that a timer can wait.
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

export interface CallOptions {
  /** By default 60 s, or 600 s for `importPgn` and `reviewGame`. */
  timeoutMs?: number;
  /** Cancels the call. */
  signal?: AbortSignal;
  /** Such as `traceparent`. */
  headers?: Record<string, string>;
}

/** A call's options, with its deadline in milliseconds since the epoch. */
export type Call = CallOptions & { deadline: number };

type Method<Desc> =
  Desc extends DescMethodUnary<infer In, infer Out>
    ? (request: MessageInitShape<In>, options?: CallOptions) => Promise<MessageShape<Out>>
    : Desc extends DescMethodServerStreaming<infer In, infer Out>
      ? (request: MessageInitShape<In>, options?: CallOptions) => AsyncGenerator<MessageShape<Out>>
      : never;

/** A service's methods. Each fails with a `MatasError`. A stream starts with its first read. */
export type Stub<Service extends DescService> = {
  [Name in keyof Service["method"]]: Method<Service["method"][Name]>;
};

export interface Matas {
  rules: Stub<typeof RulesService>;
  engine: Stub<typeof EngineService>;
}

/** Makes a call and yields its replies. It cancels the call if it is closed before their end. */
export type Transport = (
  method: DescMethod,
  request: Message,
  call: Call,
) => AsyncIterable<Message>;

function stub<Service extends DescService>(service: Service, transport: Transport): Stub<Service> {
  const methods = service.methods.map((method) => {
    const defaultTimeoutMs = toMs(configOf(method).timeout);
    async function* stream(request: Record<string, unknown>, options: CallOptions = {}) {
      try {
        options.signal?.throwIfAborted();
        const deadline =
          Date.now() + Math.min(options.timeoutMs ?? defaultTimeoutMs, MAX_TIMEOUT_MS);
        yield* transport(method, create(method.input, request), { ...options, deadline });
      } catch (error) {
        throw new MatasError(error);
      }
    }
    async function unary(request: Record<string, unknown>, options?: CallOptions) {
      let only;
      for await (const reply of stream(request, options)) only = reply;
      return only;
    }
    return [method.localName, method.methodKind === "unary" ? unary : stream];
  });
  return Object.fromEntries(methods);
}

export function stubs(transport: Transport): Matas {
  return { rules: stub(RulesService, transport), engine: stub(EngineService, transport) };
}
