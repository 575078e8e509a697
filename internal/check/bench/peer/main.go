// Command peer is a server to measure Lattice against. It gives one fixed
// reply through an MCP SDK or bare net/http, and checks no arguments.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strconv"

	mcpgo "github.com/mark3labs/mcp-go/mcp"
	mcpgoserver "github.com/mark3labs/mcp-go/server"
	official "github.com/modelcontextprotocol/go-sdk/mcp"
)

var anyObject = json.RawMessage(`{"type":"object"}`)

func main() {
	kind := flag.String("kind", "", "bare, mcp-go or go-sdk")
	name := flag.String("tool", "", "the tool's name")
	reply := flag.String("reply", "", "an SDK's tool result, or bare's whole body")
	flag.Parse()

	build := map[string]func(name, reply string) http.Handler{"bare": bare, "mcp-go": withMCPGo, "go-sdk": withOfficial}[*kind]
	if build == nil {
		log.Fatalf("unknown -kind %q", *kind)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("The peer is listening on", listener.Addr())
	log.Fatal(http.Serve(listener, build(*name, *reply)))
}

// bare is the ceiling for any server on net/http: it reads the body and parses nothing.
func bare(_, reply string) http.Handler {
	body := []byte(reply)
	contentType, length := []string{"application/json"}, []string{strconv.Itoa(len(body))}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, err := io.Copy(io.Discard, r.Body); err != nil {
			return
		}
		w.Header()["Content-Type"], w.Header()["Content-Length"] = contentType, length
		w.Write(body)
	})
}

// Each SDK is at its quickest: stateless, plain JSON replies, the untyped
// handler that skips validation, and a result that is already encoded.

func withMCPGo(name, reply string) http.Handler {
	structured := json.RawMessage(reply)
	server := mcpgoserver.NewMCPServer("peer", "1")
	tool := mcpgo.NewToolWithRawSchema(name, "", anyObject)
	server.AddTool(tool, func(context.Context, mcpgo.CallToolRequest) (*mcpgo.CallToolResult, error) {
		return mcpgo.NewToolResultStructured(structured, reply), nil
	})
	return mcpgoserver.NewStreamableHTTPServer(server, mcpgoserver.WithStateLess(true), mcpgoserver.WithDisableStreaming(true))
}

func withOfficial(name, reply string) http.Handler {
	structured := json.RawMessage(reply)
	server := official.NewServer(&official.Implementation{Name: "peer", Version: "1"}, nil)
	tool := &official.Tool{Name: name, InputSchema: anyObject}
	server.AddTool(tool, func(context.Context, *official.CallToolRequest) (*official.CallToolResult, error) {
		return &official.CallToolResult{Content: []official.Content{&official.TextContent{Text: reply}}, StructuredContent: structured}, nil
	})
	return official.NewStreamableHTTPHandler(func(*http.Request) *official.Server { return server },
		&official.StreamableHTTPOptions{Stateless: true, JSONResponse: true})
}
