// Serves the app on a free port, in front of the Matas at MATAS_ADDRESS.
import { once } from "node:events";
import { after } from "node:test";
import { connect } from "../../node/matas.js";
import { createApp } from "../app.js";

export const PROMOTION_MATES = "k7/4P3/1K6/8/8/8/8/8 w - - 0 1";

const matas = connect(process.env.MATAS_ADDRESS);
const server = createApp(matas).listen(0, "127.0.0.1");
await once(server, "listening");
after(() => {
  server.close();
  server.closeAllConnections();
  matas.rules.close();
  matas.engine.close();
});

export const origin = `http://127.0.0.1:${server.address().port}`;

/** Gets, or posts if there is a body. */
export async function send(path, body) {
  const headers = { "content-type": "application/json", connection: "close" };
  const options = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(origin + path, { headers, ...options });
  return { code: response.status, body: await response.json() };
}

export async function newGame(settings) {
  const { body } = await send("/games", { player: "COLOR_WHITE", level: 1, ...settings });
  return body.id;
}
