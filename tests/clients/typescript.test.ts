// Uses the installed npm package, as tests/clients/run sets it up.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { after, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import * as api from "matas-client";
import { connect as connectByFetch } from "matas-client/fetch";

const { MATAS_ADDRESS, MATAS_HTTP_URL = "", MATAS_METRICS_URL = "" } = process.env;
const ENDLESS = { game: {}, limits: { depth: 60 } };
const TWO_GAMES = { pgn: new TextEncoder().encode("1. e4 *\n\n1. d4 *\n") };

async function failure(call: Promise<unknown>): Promise<api.MatasError> {
  const error = await call.then(() => "no error").catch((error: unknown) => error);
  assert(error instanceof api.MatasError, String(error));
  return error;
}

async function cancelledAnalyses(): Promise<number> {
  const page = await (await fetch(MATAS_METRICS_URL)).text();
  return Number(/matas_calls_total{code="CANCELLED",method="Analyze"} (\d+)/.exec(page)?.[1] ?? 0);
}

async function cancelsAnAnalysis(action: () => Promise<void>) {
  const before = await cancelledAnalyses();
  await action();
  const deadline = Date.now() + 20_000; // Sooner than the call's own deadline would cancel it.
  while ((await cancelledAnalyses()) === before) {
    assert(Date.now() < deadline, "the server saw no cancellation");
    await sleep(20);
  }
}

/** An HTTP server that is always unavailable, and the headers of its requests. */
async function busyServer() {
  const requests: IncomingHttpHeaders[] = [];
  const server = createServer((request, response) => {
    requests.push(request.headers);
    response.writeHead(503, { connection: "close" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, requests, address: `127.0.0.1:${(server.address() as AddressInfo).port}` };
}

const byGrpc = api.connect(MATAS_ADDRESS);
after(() => byGrpc.close());

const clients = { gRPC: byGrpc, fetch: connectByFetch(MATAS_HTTP_URL) };
for (const [name, { rules, engine }] of Object.entries(clients)) {
  describe(name, () => {
    test("plays a game", async () => {
      let game: api.Game | undefined = api.create(api.GameSchema);
      let status: api.PositionStatus | undefined;
      while (!status?.outcome) {
        const level = status?.turn === api.Color.BLACK ? 8 : 1;
        const best: api.FindBestMoveResponse = await engine.findBestMove({ game, level });
        const value = best.move?.uci ?? "";
        ({ game, status } = await rules.applyMove({ game, input: { case: "move", value } }));
      }
      assert(game && game.moves.length > 3 && status.outcome.message);
    });

    test("an illegal move has its rejection", async () => {
      const input = { case: "move", value: "a1a3" } as const;
      const error = await failure(rules.applyMove({ game: {}, input }));
      assert.deepEqual([error.code, error.reason], [api.Code.InvalidArgument, "ILLEGAL_MOVE"]);
      assert.equal(error.rejection?.reason, api.RejectionReason.PATH_BLOCKED);
      assert.equal(error.localizedMessage, error.rejection.message);
    });

    test("a missing field is an error of types and of the server", async () => {
      // @ts-expect-error The field is `game`.
      assert.equal((await failure(rules.getStatus({ gmae: {} }))).field, "game");
    });

    test("reads a stream to its end", async () => {
      const moves = [];
      for await (const { pgnGame } of rules.importPgn(TWO_GAMES)) moves.push(pgnGame?.game?.moves);
      assert.deepEqual(moves, [["e2e4"], ["d2d4"]]);
    });

    test("a stream's error names the field", async () => {
      const error = await failure(engine.analyze({ game: { moves: ["e4", "e4"] } }).next());
      assert.deepEqual([error.field, error.metadata], ["game.moves[1]", { move_index: "1" }]);
      assert.equal(error.rejection, undefined);
    });

    test("leaving a stream cancels it", () =>
      cancelsAnAnalysis(async () => {
        for await (const update of engine.analyze(ENDLESS)) if (update.lines.length > 0) break;
      }));

    test("a signal cancels a call", () =>
      cancelsAnAnalysis(async () => {
        const user = new AbortController();
        const read = async () => {
          for await (const _ of engine.analyze(ENDLESS, { signal: user.signal })) user.abort();
        };
        assert.equal((await failure(read())).code, api.Code.Canceled);
        const late = rules.getStatus({ game: {} }, { signal: user.signal });
        assert.equal((await failure(late)).code, api.Code.Canceled);
      }));
  });
}

test("gRPC waits for a server until the deadline", async () => {
  const { server, address } = await busyServer(); // It speaks no HTTP/2.
  const { rules, close } = api.connect(address, { channel: { "grpc.enable_retries": 0 } });
  const error = await failure(rules.getStatus({ game: {} }, { timeoutMs: 500 }));
  close();
  server.close().closeAllConnections();
  assert.deepEqual([error.code, error.reason], [api.Code.DeadlineExceeded, undefined]);
});

test("fetch tries five times, within one deadline and with the headers", async () => {
  const { server, requests, address } = await busyServer();
  const { rules } = connectByFetch(`http://${address}`);
  const error = await failure(rules.getStatus({}, { headers: { traceparent: "t" } }));
  server.close();
  assert.equal(error.code, api.Code.Unavailable);
  assert.equal(requests.map(({ traceparent }) => traceparent).join(""), "ttttt");
  const left = requests.map((headers) => Number(headers["connect-timeout-ms"]));
  assert(left[0] <= 60_000 && left[4] < left[0], String(left));
});

test("fetch tries again when the network fails", async () => {
  let attempts = 0;
  const flaky: typeof fetch = (...request) =>
    ++attempts === 1 ? Promise.reject(new TypeError("fetch failed")) : fetch(...request);
  const { rules } = connectByFetch(MATAS_HTTP_URL, { fetch: flaky });
  assert.equal((await rules.getStatus({ game: {} })).status?.turn, api.Color.WHITE);
  assert.equal(attempts, 2);
});

test("fetch refuses an address that is no URL", () => {
  assert.throws(() => connectByFetch("127.0.0.1:8080"), /baseUrl: .* http:\/\//);
});

test("Connect's own client works in JSON", async () => {
  const transport = createConnectTransport({ baseUrl: MATAS_HTTP_URL });
  const rules = createClient(api.RulesService, transport);
  const moves = [];
  for await (const { pgnGame } of rules.importPgn(TWO_GAMES)) moves.push(pgnGame?.game?.moves);
  assert.deepEqual(moves, [["e2e4"], ["d2d4"]]);
  const { game } = await rules.applyMove({ game: {}, input: { case: "move", value: "e4" } });
  const refused = rules.applyMove({ game, input: { case: "move", value: "a8a6" } });
  const error = new api.MatasError(await refused.catch((error: unknown) => error));
  assert.equal(error.rejection?.reason, api.RejectionReason.PATH_BLOCKED);
});
