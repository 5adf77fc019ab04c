// Package webtool gives ds4go programs web tools, in place of ds4go's package of the same name. The work is done by
// the webtools-ds4 executable, which starts on first use and exits with this program.
package webtool

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"webtools.invalid/webtool/internal/bridge"
)

// Error is how the helper's methods fail, unless their context has ended.
type Error = bridge.Error

// The JSON Schemas of the arguments of google_search and visit_page.
const (
	GoogleSearchParametersSchema = `{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}`
	VisitPageParametersSchema    = `{"type":"object","properties":{"url":{"type":"string"},` +
		`"offset":{"type":"integer","minimum":0,"description":"Continues a page that was cut."}},"required":["url"]}`
)

// These two are known here because their constructors can neither wait nor fail. A test holds them to the bridge's.
var (
	googleSearch = ToolSchema{
		Name:        "google_search",
		Description: "Search the web. Returns result links and a short text snapshot, as Markdown.",
		Parameters:  json.RawMessage(GoogleSearchParametersSchema),
	}
	visitPage = ToolSchema{
		Name:        "visit_page",
		Description: "Open a URL in the browser. Returns the rendered page's content and links, as Markdown.",
		Parameters:  json.RawMessage(VisitPageParametersSchema),
	}
)

// WebHelper owns one bridge and its browser. It is safe for concurrent use, and its calls run in parallel.
type WebHelper struct{ client bridge.Client }

// NewWebHelper starts nothing, so a fault in the config shows at the first call.
func NewWebHelper(config Config) *WebHelper {
	return &WebHelper{bridge.Client{Setup: config.setup()}}
}

// GoogleSearchTool returns the google_search tool.
func (w *WebHelper) GoogleSearchTool() Tool { return w.tool(googleSearch) }

// VisitPageTool returns the visit_page tool.
func (w *WebHelper) VisitPageTool() Tool { return w.tool(visitPage) }

// Tools returns webtools' own tools: web_fetch, web_search, and others as the Config asks.
func (w *WebHelper) Tools(ctx context.Context) ([]Tool, error) {
	schemas, err := w.list(ctx)
	var tools []Tool
	for _, schema := range schemas {
		if schema.Name != googleSearch.Name && schema.Name != visitPage.Name {
			tools = append(tools, w.tool(schema))
		}
	}
	return tools, err
}

// Search returns what google_search would, from the given provider or, if that is empty, the configured one.
func (w *WebHelper) Search(ctx context.Context, query, provider string) (string, error) {
	return textOrError(w.request(ctx, "search", map[string]any{"query": query, "provider": provider}))
}

// GoogleSearch searches with the configured provider.
func (w *WebHelper) GoogleSearch(ctx context.Context, query string) (string, error) {
	return w.Search(ctx, query, "")
}

// VisitPage returns what visit_page would.
func (w *WebHelper) VisitPage(ctx context.Context, url string) (string, error) {
	return textOrError(w.call(ctx, visitPage.Name, map[string]any{"url": url}))
}

// Close ends the bridge and the browser that it launched, and fails running calls. A later call starts afresh.
func (w *WebHelper) Close() error {
	w.client.Close()
	return nil
}

type result struct {
	Text  string
	Error *Error
}

func (w *WebHelper) list(ctx context.Context) ([]ToolSchema, error) {
	var listing struct {
		Tools []struct {
			Name, Description string
			InputSchema       json.RawMessage
		}
	}
	err := w.client.Request(ctx, "list", map[string]any{}, &listing)
	var schemas []ToolSchema
	for _, tool := range listing.Tools {
		schemas = append(schemas, ToolSchema{tool.Name, tool.Description, tool.InputSchema})
	}
	return schemas, err
}

func (w *WebHelper) tool(schema ToolSchema) Tool {
	return Tool{schema, func(ctx context.Context, args json.RawMessage) (string, error) {
		var input any = args
		if !json.Valid(args) {
			// As text, it gets the same message for the model as in every other host.
			input = string(args)
		}
		r, err := w.call(ctx, schema.Name, input)
		if err == nil || ctx.Err() != nil {
			return r.Text, err
		}
		failure := &Error{Code: "internal"}
		errors.As(err, &failure)
		return fmt.Sprintf("Error (%s): %v", failure.Code, err), nil
	}}
}

func (w *WebHelper) call(ctx context.Context, name string, input any) (result, error) {
	return w.request(ctx, "call", map[string]any{"name": name, "input": input, "data": false})
}

func (w *WebHelper) request(ctx context.Context, method string, params map[string]any) (r result, err error) {
	params["scope"] = ctx.Value(scopeKey{})
	err = w.client.Request(ctx, method, params, &r)
	return r, err
}

func textOrError(r result, err error) (string, error) {
	if r.Error != nil {
		return "", r.Error
	}
	return r.Text, err
}
