package mcp

import (
	"bytes"
	"errors"
	"net/http"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/platform/wire"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

func (x *exchange) callTool() {
	name := unquote(x.name)
	if name == nil {
		x.fail(http.StatusBadRequest, errorf(CodeInvalidParams, "params.name must be a string."))
		return
	}
	request := tool.Request{Via: tool.ViaMCP, Name: string(name), Arguments: x.arguments, Buffer: x.result}
	switch result, err := wire.Call(x.r.Context(), x.session, request); {
	case err == nil:
		if len(x.result.Escaped) == 0 {
			x.result.Escaped = tool.AppendEscaped(x.result.Escaped, result)
		}
		x.sendToolResult(result, x.result.Escaped, false)
	case isRefusal(err):
		x.edge.Refuse(x.w, x.r, err)
	case errors.Is(err, tool.ErrUnknownTool):
		x.fail(http.StatusOK, errorf(CodeInvalidParams, "Unknown tool %.100q. %s gives the names.", request.Name, MethodListTools))
	default:
		x.sendProblem(x.edge.Problem(x.w, x.r, err))
	}
}

func (x *exchange) sendProblem(p *problem.Problem) {
	structured := wire.Marshal(struct {
		Error *problem.Problem `json:"error"`
	}{p})
	text := []byte(structured)
	if x.endpoint.ProblemSentences {
		text = bytes.ToValidUTF8([]byte(p.Sentence()), []byte("\uFFFD"))
	}
	x.sendToolResult(structured, tool.AppendEscaped(nil, text), true)
}

// sendToolResult is the hot path, so it splices JSON that is known to be good
// rather than have an encoder check it again.
func (x *exchange) sendToolResult(structured jsontext.Value, escapedText []byte, isError bool) {
	reply := x.begin("result")
	reply.WriteByte('{')
	if x.modern {
		reply.WriteString(x.stampMembers)
	}
	reply.WriteString(`"content":[{"type":"text","text":"`)
	reply.Write(escapedText)
	reply.WriteString(`"}],"structuredContent":`)
	reply.Write(structured)
	reply.WriteString(`,"isError":`)
	reply.WriteString(strconv.FormatBool(isError))
	reply.WriteByte('}')
	x.finish(http.StatusOK, reply)
}
