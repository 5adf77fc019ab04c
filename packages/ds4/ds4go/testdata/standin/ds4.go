// Package ds4 stands in for ds4go in tests. It has the documented types of its tools and registry.
package ds4

import (
	"context"
	"encoding/json"
)

type ToolSchema struct {
	Name, Description string
	Parameters        json.RawMessage
}

type ToolFunc func(ctx context.Context, args json.RawMessage) (string, error)

type ToolHandler interface {
	Schema() ToolSchema
	Invoke(ctx context.Context, args json.RawMessage) (string, error)
}

type Tool struct {
	ToolSchema
	Handler ToolFunc
}

func (t Tool) Schema() ToolSchema { return t.ToolSchema }

func (t Tool) Invoke(ctx context.Context, args json.RawMessage) (string, error) {
	return t.Handler(ctx, args)
}

type ToolCall struct{ ID, Name, Arguments string }

type ChatMessage struct{ Role, Content, ToolCallID string }

type ToolRegistry struct{ tools map[string]ToolHandler }

func NewToolRegistry() *ToolRegistry { return &ToolRegistry{map[string]ToolHandler{}} }

func (r *ToolRegistry) MustRegister(tool ToolHandler) { r.tools[tool.Schema().Name] = tool }

// ExecuteToolCalls drops the whole batch when a handler fails.
func (r *ToolRegistry) ExecuteToolCalls(ctx context.Context, calls []ToolCall) (messages []ChatMessage, err error) {
	for _, call := range calls {
		content, err := r.tools[call.Name].Invoke(ctx, json.RawMessage(call.Arguments))
		if err != nil {
			return nil, err
		}
		messages = append(messages, ChatMessage{"tool", content, call.ID})
	}
	return messages, nil
}
