// Matas over gRPC, for Node.js. grpc-js balances and retries by the service config.
import { type DescMethod, fromBinary, type Message, toBinary } from "@bufbuild/protobuf";
import { ConnectError } from "@connectrpc/connect";
import grpc from "@grpc/grpc-js";
import { StatusSchema } from "./gen/google/rpc/details_pb.js";
import { serviceConfig } from "./gen/service_config.js";
import { type Call, type Matas, stubs } from "./stubs.js";

export * from "./common.js";
/** For TLS: `credentials.createSsl(authorities, key, certificate)`. */
export const credentials: typeof grpc.credentials = grpc.credentials;

export interface ConnectOptions {
  credentials?: grpc.ChannelCredentials;
  /** gRPC's channel options, in addition to the defaults or in their place. */
  channel?: grpc.ChannelOptions;
}

const DEFAULT_CHANNEL_OPTIONS: grpc.ChannelOptions = {
  // The calls carry the timeouts. Here they would allow no caller a longer one.
  "grpc.service_config": JSON.stringify(serviceConfig, (key, value) =>
    key === "timeout" ? undefined : value,
  ),
  // A node that vanishes resets no connection. The server allows a ping every 10 s.
  "grpc.keepalive_time_ms": 20_000,
  "grpc.keepalive_timeout_ms": 10_000,
};

/**
 * Returns at once; calls wait until a server can be reached or their deadline passes.
 * @param address HOST:PORT. Calls are spread over all the addresses that HOST has.
 */
export function connect(
  address = "127.0.0.1:50051",
  options: ConnectOptions = {},
): Matas & { close(): void } {
  const client = new grpc.Client(address, options.credentials ?? credentials.createInsecure(), {
    ...DEFAULT_CHANNEL_OPTIONS,
    ...options.channel,
  });
  return { ...stubs((...call) => send(client, ...call)), close: () => client.close() };
}

async function* send(
  client: grpc.Client,
  method: DescMethod,
  request: Message,
  { deadline, signal, headers = {} }: Call,
): AsyncGenerator<Message> {
  // grpc-js ignores the service config's waitForReady.
  const metadata = new grpc.Metadata({ waitForReady: true });
  for (const [name, value] of Object.entries(headers)) metadata.set(name, value);
  // On the wire, a unary call is a stream of one reply.
  const call = client.makeServerStreamRequest(
    `/${method.parent.typeName}/${method.name}`,
    (bytes: Buffer) => bytes,
    (bytes) => fromBinary(method.output, bytes),
    Buffer.from(toBinary(method.input, request)),
    metadata,
    { deadline },
  );
  const cancel = () => call.cancel();
  signal?.addEventListener("abort", cancel);
  call.on("error", () => {}); // Cancelling is an error, which may come after the loop has ended.
  try {
    yield* call;
  } catch (error) {
    throw toConnectError(error as grpc.ServiceError);
  } finally {
    signal?.removeEventListener("abort", cancel);
    cancel();
  }
}

function toConnectError({ code, details, metadata }: grpc.ServiceError): ConnectError {
  const error = new ConnectError(details, code as number);
  for (const status of metadata.get("grpc-status-details-bin") as Buffer[]) {
    for (const { typeUrl, value } of fromBinary(StatusSchema, status).details) {
      error.details.push({ type: typeUrl.slice(typeUrl.lastIndexOf("/") + 1), value });
    }
  }
  return error;
}
