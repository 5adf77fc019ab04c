// Package webtool takes the place of ds4go's package of the same name: a program changes only its import. It is
// webtools.invalid/webtool with ds4go's own types.
package webtool

import (
	"context"

	ds4 "github.com/NimbleMarkets/ds4go"

	base "webtools.invalid/webtool"
)

// The JSON Schemas of the arguments of google_search and visit_page.
const (
	GoogleSearchParametersSchema = base.GoogleSearchParametersSchema
	VisitPageParametersSchema    = base.VisitPageParametersSchema
)

// Config has the fields of ds4go's, and more.
type Config = base.Config

// Error is how the helper's methods fail, unless their context has ended.
type Error = base.Error

// WebHelper also has Search, GoogleSearch, VisitPage and Close.
type WebHelper struct{ *base.WebHelper }

// NewWebHelper starts nothing, so a fault in the config shows at the first call.
func NewWebHelper(config Config) *WebHelper { return &WebHelper{base.NewWebHelper(config)} }

// GoogleSearchTool returns the google_search tool.
func (w *WebHelper) GoogleSearchTool() ds4.Tool { return toDs4(w.WebHelper.GoogleSearchTool()) }

// VisitPageTool returns the visit_page tool.
func (w *WebHelper) VisitPageTool() ds4.Tool { return toDs4(w.WebHelper.VisitPageTool()) }

// Tools returns webtools' own tools: web_fetch, web_search, and others as the Config asks.
func (w *WebHelper) Tools(ctx context.Context) ([]ds4.Tool, error) {
	tools, err := w.WebHelper.Tools(ctx)
	var converted []ds4.Tool
	for _, tool := range tools {
		converted = append(converted, toDs4(tool))
	}
	return converted, err
}

// WithScope names the conversation of the calls made under the returned context.
func WithScope(ctx context.Context, scope string) context.Context { return base.WithScope(ctx, scope) }

// Fields are set by name, so that any which ds4go adds do no harm.
func toDs4(tool base.Tool) ds4.Tool {
	schema := ds4.ToolSchema{Name: tool.Name, Description: tool.Description, Parameters: tool.Parameters}
	return ds4.Tool{ToolSchema: schema, Handler: tool.Handler}
}
