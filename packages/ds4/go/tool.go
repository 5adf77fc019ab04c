package webtool

import (
	"context"
	"encoding/json"
)

// ToolSchema has the fields of ds4.ToolSchema, so each converts to the other.
type ToolSchema struct {
	Name        string
	Description string
	// Parameters is the JSON Schema of the arguments.
	Parameters json.RawMessage
}

// Tool has the fields and methods of ds4.Tool.
type Tool struct {
	ToolSchema
	// Handler returns a failure as text for the model, because an error would end ds4's loop. Its only error is that
	// of a context that has ended.
	Handler func(ctx context.Context, args json.RawMessage) (string, error)
}

// Schema returns what the model is shown.
func (t Tool) Schema() ToolSchema { return t.ToolSchema }

// Invoke calls the Handler.
func (t Tool) Invoke(ctx context.Context, args json.RawMessage) (string, error) {
	return t.Handler(ctx, args)
}

// Register adds tools to a *ds4.ToolRegistry. The type parameters are inferred: they stand for ds4.ToolSchema and
// ds4.ToolFunc, which spares this module a dependency on any one version of ds4go.
func Register[
	Schema ~struct {
		Name        string
		Description string
		Parameters  json.RawMessage
	},
	Func ~func(context.Context, json.RawMessage) (string, error),
](registry interface{ RegisterFunc(Schema, Func) error }, tools ...Tool) error {
	for _, tool := range tools {
		if err := registry.RegisterFunc(Schema(tool.ToolSchema), Func(tool.Handler)); err != nil {
			return err
		}
	}
	return nil
}

type scopeKey struct{}

// WithScope names the conversation of the calls made under the returned context. Browser tabs and cookies never cross
// scopes. Calls without one share the helper's kept profile.
func WithScope(ctx context.Context, scope string) context.Context {
	return context.WithValue(ctx, scopeKey{}, scope)
}
