// Package testregistry stands in for ds4go's registry in tests. It has the documented types and rules: names are
// unique, calls run in order, and an unknown name or a handler's error drops the whole batch.
package testregistry

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
)

type ToolSchema struct {
	Name        string
	Description string
	Parameters  json.RawMessage
}

type ToolFunc func(ctx context.Context, args json.RawMessage) (string, error)

type ToolCall struct{ ID, Name, Arguments string }

type ToolRegistry struct {
	Schemas  []ToolSchema
	handlers []ToolFunc
}

func (r *ToolRegistry) RegisterFunc(schema ToolSchema, handler ToolFunc) error {
	if schema.Name == "" || r.indexOf(schema.Name) >= 0 {
		return fmt.Errorf("the name %q is empty or taken", schema.Name)
	}
	r.Schemas, r.handlers = append(r.Schemas, schema), append(r.handlers, handler)
	return nil
}

// ExecuteToolCalls returns the content of each call's message.
func (r *ToolRegistry) ExecuteToolCalls(ctx context.Context, calls []ToolCall) (contents []string, err error) {
	for _, call := range calls {
		index := r.indexOf(call.Name)
		if index < 0 {
			return nil, fmt.Errorf("no tool is named %q", call.Name)
		}
		content, err := r.handlers[index](ctx, json.RawMessage(call.Arguments))
		if err != nil {
			return nil, err
		}
		contents = append(contents, content)
	}
	return contents, nil
}

func (r *ToolRegistry) indexOf(name string) int {
	return slices.IndexFunc(r.Schemas, func(schema ToolSchema) bool { return schema.Name == name })
}
