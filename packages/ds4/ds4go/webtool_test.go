package webtool_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/NimbleMarkets/ds4go"

	"webtools.invalid/ds4go/webtool"
)

type object = map[string]any

func TestAProgramWrittenForDs4goNeedsOnlyItsImportChanged(t *testing.T) {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/search" {
			fmt.Fprintf(w, `{"results": [{"url": "http://%s/ferry", "title": "Ferry times"}]}`, r.Host)
			return
		}
		fmt.Fprint(w, "<html><title>Ferry</title><p>It leaves the north quay every hour.</p>")
	}))
	defer site.Close()
	t.Setenv("WEBTOOLS_DS4_BIN", "../dist/bin.js")

	helper := webtool.NewWebHelper(webtool.Config{
		HomeDir:         t.TempDir(),
		ConfirmApproval: func(string) (bool, error) { return true, nil },
		// These keep the test on loopback.
		Options: object{
			"browser": false,
			"network": object{"allowPrivate": true, "allowHosts": []string{"127.0.0.1"}, "proxy": false},
			"search":  object{"provider": "searxng", "baseUrl": site.URL},
		},
	})
	defer helper.Close()
	reg := ds4.NewToolRegistry()
	reg.MustRegister(helper.GoogleSearchTool())
	reg.MustRegister(ds4.Tool{
		ToolSchema: ds4.ToolSchema{Name: "read", Parameters: json.RawMessage(webtool.VisitPageParametersSchema)},
		Handler:    helper.VisitPageTool().Handler,
	})
	own, err := helper.Tools(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	reg.MustRegister(own[0])

	page := fmt.Sprintf(`{"url": "%s/ferry"}`, site.URL)
	messages, err := reg.ExecuteToolCalls(context.Background(), []ds4.ToolCall{
		{Name: "google_search", Arguments: `{"query": "ferry"}`},
		{Name: "read", Arguments: page},
		{Name: "web_fetch", Arguments: page},
		{Name: "read", Arguments: `{}`},
	})
	if err != nil {
		t.Fatal(err)
	}
	for i, wanted := range []string{"- [Ferry times](", "# Ferry\n", "north quay", "visit_page requires url"} {
		if !strings.Contains(messages[i].Content, wanted) {
			t.Errorf("%q is not in %q", wanted, messages[i].Content)
		}
	}
	if schema := string(helper.GoogleSearchTool().Parameters); schema != webtool.GoogleSearchParametersSchema {
		t.Errorf("google_search has the schema %s", schema)
	}
}
