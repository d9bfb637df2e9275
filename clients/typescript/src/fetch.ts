// Matas over HTTP by the Connect protocol, for any runtime that has `fetch`. Connect does not
// retry, so this applies the service config's policy.
import type { DescMethod, DescMethodStreaming, DescMethodUnary, Message } from "@bufbuild/protobuf";
import { durationMs } from "@bufbuild/protobuf/wkt";
import { Code, ConnectError, type Transport } from "@connectrpc/connect";
import { type ConnectTransportOptions, createConnectTransport } from "@connectrpc/connect-web";
import { createAsyncIterable } from "@connectrpc/connect/protocol";
import { RetryInfoSchema } from "./gen/google/rpc/details_pb.js";
import { configOf, toMs } from "./settings.js";
import { type Call, type CallOptions, type Matas, stubs } from "./stubs.js";

export * from "./common.js";

/** Connect's own options, such as `fetch` and `interceptors`. */
export type ConnectOptions = Omit<ConnectTransportOptions, "baseUrl" | "defaultTimeoutMs">;

/** @param baseUrl Where the server's `--http_listen` is reached. */
export function connect(baseUrl = "http://127.0.0.1:8080", options: ConnectOptions = {}): Matas {
  if (!/^(https?:)?\//.test(baseUrl)) {
    throw new TypeError(`baseUrl: "${baseUrl}" must begin with http:// or https://`);
  }
  const transport = createConnectTransport({ useBinaryFormat: true, ...options, baseUrl });
  return stubs((...call) => sendWithRetries(transport, ...call));
}

async function* sendWithRetries(
  transport: Transport,
  method: DescMethod,
  request: Message,
  { deadline, ...options }: Call,
): AsyncGenerator<Message> {
  const policy = configOf(method).retryPolicy;
  let backoff = toMs(policy.initialBackoff);
  for (let attempt = 1; ; ++attempt) {
    let replied = false;
    try {
      // Connect takes 0 for no deadline, and the protocol allows no fraction.
      const timeoutMs = Math.max(1, Math.ceil(deadline - Date.now()));
      for await (const reply of send(transport, method, request, { ...options, timeoutMs })) {
        replied = true;
        yield reply;
      }
      return;
    } catch (failure) {
      const error = toConnectError(failure);
      const pushback = error.findDetails(RetryInfoSchema)[0]?.retryDelay;
      const wait = pushback ? durationMs(pushback) : backoff * (0.8 + 0.4 * Math.random());
      const mayRetry = error.code === Code.Unavailable && !replied && attempt < policy.maxAttempts;
      if (!mayRetry || Date.now() + wait >= deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, wait));
      options.signal?.throwIfAborted();
      backoff = Math.min(backoff * policy.backoffMultiplier, toMs(policy.maxBackoff));
    }
  }
}

async function* send(
  transport: Transport,
  method: DescMethod,
  request: Message,
  { timeoutMs, signal, headers }: CallOptions,
): AsyncGenerator<Message> {
  if (method.methodKind === "unary") {
    const unary = method as DescMethodUnary;
    yield (await transport.unary(unary, signal, timeoutMs, headers, request)).message;
    return;
  }
  const left = new AbortController();
  const either = signal ? AbortSignal.any([signal, left.signal]) : left.signal;
  const streaming = method as DescMethodStreaming;
  const requests = createAsyncIterable([request]);
  try {
    yield* (await transport.stream(streaming, either, timeoutMs, headers, requests)).message;
  } finally {
    left.abort();
  }
}

// `fetch` throws a TypeError when the network fails, which Connect reports as an unknown error.
function toConnectError(failure: unknown): ConnectError {
  const error = ConnectError.from(failure);
  return error.code === Code.Unknown && error.cause instanceof TypeError
    ? ConnectError.from(error.cause, Code.Unavailable)
    : error;
}
