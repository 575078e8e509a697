package mcp

import (
	"errors"
	"net/http"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/version"
	"example.com/lattice/internal/platform/wire"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/decode"
)

// Mount serves endpoint at its MCPPath on mux, with or without a final slash.
func Mount(mux *http.ServeMux, edge *wire.Edge, endpoint *tool.Endpoint, service tool.Service) {
	h := &handler{edge: edge, endpoint: endpoint, service: service}
	h.stamp = stamp{
		ResultType: "complete",
		Meta:       resultMeta{ServerInfo: implementation{Name: endpoint.Name, Version: version.Number}},
	}
	object := wire.Marshal(h.stamp)
	h.stampMembers = string(object[1:len(object)-1]) + ","
	mux.Handle(endpoint.MCPPath, h)
	mux.Handle(endpoint.MCPPath+"/{$}", h)
}

type handler struct {
	edge     *wire.Edge
	endpoint *tool.Endpoint
	service  tool.Service
	stamp    stamp
	// stampMembers is stamp ready to splice into a tool's result.
	stampMembers string
}

// exchange is one message and the means to answer it.
type exchange struct {
	*handler
	message
	w       http.ResponseWriter
	r       *http.Request
	session tool.Dispatcher
	// result is lent to the tool that is called.
	result *tool.Prepared
	modern bool
}

// ServeHTTP refuses with a problem whatever is wrong before there is a
// message to answer: origin, credentials, rate, method, media types and size.
func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !h.edge.Screen(w, r, http.MethodPost) {
		return
	}
	session, err := h.service.Admit(r)
	if err != nil {
		h.edge.Refuse(w, r, err)
		return
	}
	if r.Method != http.MethodPost {
		h.edge.RefuseMethod(w, r, http.MethodPost)
		return
	}
	if err := wire.CheckAccept(r.Header); err != nil {
		h.edge.Refuse(w, r, err)
		return
	}
	buffer := wire.NewBuffer()
	defer buffer.Release()
	body, err := buffer.ReadJSON(w, r, h.endpoint.MaxBody)
	if err != nil {
		h.edge.Refuse(w, r, err)
		return
	}
	x := exchange{handler: h, w: w, r: r, session: session, result: &buffer.Result}
	if failure := x.read(body); failure != nil {
		x.fail(http.StatusBadRequest, failure)
		return
	}
	x.answer()
}

// read parses body, and returns what stops it from being a well-formed message.
func (x *exchange) read(body []byte) (failure *Error) {
	if err := decode.CheckDepth(body); err != nil {
		failure = x.carrying(CodeInvalidRequest, err)
	} else {
		x.message, failure = parse(body)
	}
	x.modern = isModern(&x.message, x.r.Header)
	switch {
	case failure != nil:
		return failure
	case given(x.oddParams):
		return errorf(CodeInvalidParams, "params must be an object.")
	case x.modern && x.id != nil:
		return checkModern(&x.message, x.r.Header)
	}
	return nil
}

func (x *exchange) answer() {
	method := unquote(x.method)
	if string(method) == MethodCallTool && x.id != nil {
		x.callTool()
		return
	}
	catalog, err := x.session.Catalog(x.r.Context())
	switch {
	case err != nil:
		x.edge.Refuse(x.w, x.r, err)
	case x.id == nil:
		x.w.WriteHeader(http.StatusAccepted)
	default:
		x.describe(string(method), catalog)
	}
}

// isRefusal reports whether err is to be an HTTP status rather than a result.
func isRefusal(err error) bool {
	_, ok := errors.AsType[*tool.Refusal](err)
	return ok || errors.Is(err, problems.ErrOverloaded)
}

// carrying returns a JSON-RPC error whose data is the problem err.
func (x *exchange) carrying(code int, err error) *Error {
	p := x.edge.Problem(x.w, x.r, err)
	return &Error{Code: code, Message: p.Sentence(), Data: wire.Marshal(p)}
}

// fail sends a JSON-RPC error. A legacy client sees the error only under
// HTTP 200, and then only if it has its id: without one it would wait for ever.
func (x *exchange) fail(status int, failure *Error) {
	switch {
	case x.modern:
	case x.id != nil:
		status = http.StatusOK
	default:
		x.id = jsontext.Value("null")
	}
	x.send(status, "error", wire.Marshal(failure))
}

func (x *exchange) send(status int, member string, value jsontext.Value) {
	reply := x.begin(member)
	reply.Write(value)
	x.finish(status, reply)
}

// begin starts a reply, up to the value of its result or error. The id is
// copied rather than encoded, so that it goes back byte for byte.
func (x *exchange) begin(member string) *wire.Buffer {
	reply := wire.NewBuffer()
	reply.WriteString(`{"jsonrpc":"2.0",`)
	if x.id != nil {
		reply.WriteString(`"id":`)
		reply.Write(x.id)
		reply.WriteByte(',')
	}
	reply.WriteByte('"')
	reply.WriteString(member)
	reply.WriteString(`":`)
	return reply
}

func (x *exchange) finish(status int, reply *wire.Buffer) {
	reply.WriteByte('}')
	wire.SendJSON(x.w, x.r, status, reply.Bytes())
	reply.Release()
}
