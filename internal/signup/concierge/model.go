package concierge

import (
	"cmp"
	"context"
	stdjson "encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http"
	"net/url"
	"time"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// model asks the Messages API, within the time-out and the budget.
type model struct {
	Config
	messages anthropic.MessageService
}

func newModel(c Config) (*model, error) {
	// Without this the SDK takes a key, an address and headers from the environment.
	options := []option.RequestOption{option.WithoutEnvironmentDefaults(), option.WithAPIKey(c.APIKey), option.WithMaxRetries(1)}
	switch base, err := url.Parse(c.BaseURL); {
	case c.APIKey == "" || c.Model == "":
		return nil, errors.New("the concierge's model mode needs an API key and a model")
	case !(c.InputPrice > 0 && c.OutputPrice > 0) || c.Budget == nil:
		return nil, errors.New("the concierge's model mode needs the model's input and output prices, and a daily spending cap")
	case c.BaseURL == "":
	case err != nil || base.Host == "" || base.Scheme != "https" && base.Scheme != "http":
		return nil, errors.New("the model's base URL must be an http or https address")
	default:
		options = append(options, option.WithBaseURL(c.BaseURL))
	}
	// A redirect would carry the owner's words to another host.
	client := &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	c.Timeout = cmp.Or(c.Timeout, time.Minute)
	return &model{Config: c, messages: anthropic.NewClient(append(options, option.WithHTTPClient(client))...).Messages}, nil
}

// task is a prompt, and the one tool through which the model answers it. The
// tool does nothing: its input is the answer.
type task struct {
	prompt, tool, description string
	// properties is that member of the tool's JSON Schema.
	properties jsontext.Value
	required   []string
	// maxTokens leaves room for a model that thinks first.
	maxTokens int64
}

// ask returns the input that the model gave the task's tool.
func (m *model) ask(ctx context.Context, t task, b brief) (jsontext.Value, error) {
	ctx, cancel := context.WithTimeout(ctx, m.Timeout)
	defer cancel()
	data, err := json.Marshal(b, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return nil, err
	}
	// No token is shorter than a byte. The API adds a prompt of its own about tools.
	const toolPrompt = 1000
	most := m.cost(int64(len(t.prompt)+len(t.description)+len(t.properties)+len(data)+toolPrompt), t.maxTokens)
	meter := meter{Budget: m.Budget, most: most}
	// The tool is not forced, because a model that thinks refuses that.
	message, err := m.messages.New(ctx, anthropic.MessageNewParams{
		Model: m.Model, MaxTokens: t.maxTokens,
		System:   []anthropic.TextBlockParam{{Text: t.prompt}},
		Messages: []anthropic.MessageParam{anthropic.NewUserMessage(anthropic.NewTextBlock(string(data)))},
		Tools: []anthropic.ToolUnionParam{{OfTool: &anthropic.ToolParam{
			Name: t.tool, Description: anthropic.String(t.description),
			InputSchema: anthropic.ToolInputSchemaParam{Properties: stdjson.RawMessage(t.properties), Required: t.required},
		}}},
	}, option.WithMiddleware(meter.attempt), option.WithRequestTimeout(m.Timeout))
	if err == nil && message.Usage.JSON.OutputTokens.Valid() {
		u := message.Usage
		meter.settle(ctx, m.cost(u.InputTokens+u.CacheCreationInputTokens+u.CacheReadInputTokens, u.OutputTokens))
	}
	if meter.err != nil && !errors.Is(meter.err, ErrOverBudget) {
		m.Log.Error("the concierge's spending could not be recorded", "error", meter.err)
	}
	if err != nil {
		return nil, cmp.Or(meter.err, withoutBody(err))
	}
	if message.StopReason != anthropic.StopReasonToolUse {
		return nil, fmt.Errorf("the model stopped for the reason %q", message.StopReason)
	}
	for _, block := range message.Content {
		if block.Type == "tool_use" && block.Name == t.tool {
			return jsontext.Value(block.Input), nil
		}
	}
	return nil, errors.New("the model called a tool that it was not given")
}

// withoutBody keeps an API error's status alone, since its body can quote the request.
func withoutBody(err error) error {
	if refusal, ok := errors.AsType[*anthropic.Error](err); ok {
		return fmt.Errorf("the Messages API answered HTTP %d", refusal.StatusCode)
	}
	return err
}

// cost is in millionths of a dollar.
func (m *model) cost(input, output int64) int64 {
	return int64(math.Ceil(float64(max(input, 0))*m.InputPrice + float64(max(output, 0))*m.OutputPrice))
}
