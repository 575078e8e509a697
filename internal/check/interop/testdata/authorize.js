// Connects a TypeScript client that knows nothing but the endpoint's URL.
//
//   node authorize.js CLIENT URL CALLBACK TOOL
//
// It writes the address for the person to open, and reads the one that they were sent back to.
// Each further line then calls the tool, and is answered with one line: its text, or "failed: " and why.
import { createInterface } from "node:readline";

const [name, url, callback, tool] = process.argv.slice(2);
const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

const clients = {
  // This one registers as a public client, and the other with a secret.
  async sdk() {
    return {
      ...(await import("@modelcontextprotocol/sdk/client/index.js")),
      ...(await import("@modelcontextprotocol/sdk/client/streamableHttp.js")),
      method: "none",
      finish: (transport, answer) => transport.finishAuth(answer.get("code")),
    };
  },
  async client() {
    return {
      ...(await import("@modelcontextprotocol/client")),
      method: "client_secret_basic",
      options: { versionNegotiation: { mode: "auto" } },
      finish: (transport, answer) => transport.finishAuth(answer),
    };
  },
};
const { Client, StreamableHTTPClientTransport, method, options, finish } = await clients[name]();

const kept = {};
const authProvider = {
  redirectUrl: callback,
  clientMetadata: { client_name: "interop", redirect_uris: [callback], token_endpoint_auth_method: method },
  clientInformation: () => kept.client,
  saveClientInformation: (client) => void (kept.client = client),
  tokens: () => kept.tokens,
  saveTokens: (tokens) => void (kept.tokens = tokens),
  codeVerifier: () => kept.verifier,
  saveCodeVerifier: (verifier) => void (kept.verifier = verifier),
  discoveryState: () => kept.discovery,
  saveDiscoveryState: (discovery) => void (kept.discovery = discovery),
  invalidateCredentials: (what) => void delete kept[what],
  redirectToAuthorization: (address) => void (kept.address = address.href),
};
const newTransport = () => new StreamableHTTPClientTransport(new URL(url), { authProvider });
const newClient = () => new Client({ name: "interop", version: "1" }, options);

const first = newTransport();
await newClient()
  .connect(first)
  .catch((error) => {
    if (!kept.address) throw error;
  });
console.log(kept.address);
await finish(first, new URL((await lines.next()).value).searchParams);

const client = newClient();
await client.connect(newTransport());
while (!(await lines.next()).done) {
  await client.callTool({ name: tool, arguments: {} }).then(
    (result) => console.log(result.content[0].text),
    (error) => console.log("failed: " + JSON.stringify(error.message)),
  );
}
await client.close();
