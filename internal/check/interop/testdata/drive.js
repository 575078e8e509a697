// Takes a client through visits to an endpoint, and reports what it saw.
//
//   node drive.js CLIENT < visits.json > reports.json
//
// The shapes are visit and report in clients_test.go, which does the judging.
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { json } from "node:stream/consumers";

const identity = { name: "interop", version: "1" };
const isModern = (version) => version >= "2026";

function transportFor(visit, HTTP, Stdio) {
  if (visit.command) {
    const [command, ...args] = visit.command;
    return new Stdio({ command, args, env: { LATTICE_API_KEY: visit.bearer } });
  }
  const headers = visit.bearer ? { Authorization: `Bearer ${visit.bearer}` } : {};
  return new HTTP(new URL(visit.url), { requestInit: { headers } });
}

// Each returns a connected client, and the version that it settled on if it tells.
const clients = {
  async sdk(visit) {
    const { Client } = await import("@modelcontextprotocol/sdk/client/index.js");
    const { StreamableHTTPClientTransport } = await import("@modelcontextprotocol/sdk/client/streamableHttp.js");
    const { StdioClientTransport } = await import("@modelcontextprotocol/sdk/client/stdio.js");
    const client = new Client(identity);
    const transport = transportFor(visit, StreamableHTTPClientTransport, StdioClientTransport);
    await client.connect(transport);
    return { client, version: transport.protocolVersion };
  },

  async client(visit) {
    const { Client, StreamableHTTPClientTransport } = await import("@modelcontextprotocol/client");
    const { StdioClientTransport } = await import("@modelcontextprotocol/client/stdio");
    const options = isModern(visit.version)
      ? { versionNegotiation: { mode: "auto" } }
      : { supportedProtocolVersions: [visit.version] };
    const client = new Client(identity, options);
    await client.connect(transportFor(visit, StreamableHTTPClientTransport, StdioClientTransport));
    return { client, version: client.getNegotiatedProtocolVersion() };
  },

  // The command line does one thing a run. Calling its entry point spares a start of Node.js for each.
  async inspector(visit) {
    const { runCli } = await import("@modelcontextprotocol/inspector/clients/cli/build/index.js");
    const output = join(process.env.HOME, "inspector.json");
    const target = visit.command ?? [visit.url, "--transport", "http"];
    if (visit.bearer) {
      target.push(...(visit.command ? ["-e", `LATTICE_API_KEY=${visit.bearer}`] : ["--header", `Authorization: Bearer ${visit.bearer}`]));
    }
    const era = isModern(visit.version) ? "modern" : "legacy";

    async function run(method, ...flags) {
      await rm(output, { force: true });
      const argv = [...target, "--protocol-era", era, "--stored-auth-only", "--output", output, "--method", method, ...flags];
      await runCli(["node", "inspector", ...argv]).catch((error) => {
        if (error.envelope?.code !== "tool_is_error") throw error;
      });
      return JSON.parse(await readFile(output, "utf8"));
    }

    const client = {
      listTools: () => run("tools/list", "--strict"),
      callTool: (call) => run("tools/call", "--tool-name", call.name, "--tool-args-json", JSON.stringify(call.arguments)),
      listResources: () => run("resources/list"),
      readResource: ({ uri }) => run("resources/read", "--uri", uri),
      close() {},
    };
    return { client, version: (await run("initialize")).protocolVersion };
  },
};

async function make(visit) {
  const { client, version } = await clients[process.argv[2]](visit);
  try {
    // Listing comes first: it is what makes a client check results against their schemas.
    const { tools } = await client.listTools();
    const results = [];
    for (const call of visit.calls) {
      results.push(await client.callTool(call));
    }
    if (!visit.resource) return { version, tools, results };
    const { resources } = await client.listResources();
    const { contents } = await client.readResource({ uri: visit.resource });
    return { version, tools, results, resources, contents };
  } finally {
    await client.close();
  }
}

const reports = [];
for (const visit of await json(process.stdin)) {
  reports.push(await make(visit));
}
console.log(JSON.stringify(reports));
