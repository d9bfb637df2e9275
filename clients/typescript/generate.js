// Writes src/gen from the repository's protos and service config. `npm run build` runs it.
import { execSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
execSync("buf generate", { stdio: "inherit" });

const modules = readdirSync("src/gen/matas/v1").map((file) => file.replace(/ts$/, "js"));
writeFileSync(
  "src/gen/index.ts",
  modules.map((file) => `export * from "./matas/v1/${file}";\n`).join(""),
);

const config = readFileSync("../../deploy/service_config.json", "utf8");
writeFileSync("src/gen/service_config.ts", `export const serviceConfig = ${config}`);
