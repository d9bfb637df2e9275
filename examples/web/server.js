import { parseArgs } from "node:util";
import { createApp } from "./app.js";
import { connectForPlay } from "./matas.js";

const { matas, host, port } = parseArgs({
  options: {
    matas: { type: "string" },
    host: { type: "string", default: "127.0.0.1" },
    port: { type: "string", default: "8080" },
  },
}).values;

const server = createApp(connectForPlay(matas)).listen(Number(port), host, (error) => {
  if (error) {
    console.error(`Cannot serve the app: ${error.message}. Choose another --port or --host.`);
    process.exit(1);
  }
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Play at http://${host}:${bound.port}/`);
});
