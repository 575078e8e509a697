// Package interop holds no product code. Its tests put outside MCP clients and
// the official conformance suite in front of the real server. package.json pins
// those that run on Node.js, and .ci/setup installs them.
package interop
