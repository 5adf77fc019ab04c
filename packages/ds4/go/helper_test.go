package webtool

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"webtools.invalid/webtool/internal/testregistry"
)

type object = map[string]any

var background = context.Background()

// fixture is a loopback site, and a config whose bridge can reach nothing else.
type fixture struct {
	Config
	origin          string
	waiting, hungUp chan struct{}
}

func newFixture(t *testing.T) *fixture {
	f := &fixture{waiting: make(chan struct{}, 1), hungUp: make(chan struct{}, 1)}
	site := httptest.NewServer(http.HandlerFunc(f.serve))
	t.Cleanup(site.Close)
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	listener.Close()
	folder := t.TempDir()
	script := fmt.Sprintf("#!/bin/sh\necho $$ > \"$0.pid\"\necho banner\nexec node %q\n", must(filepath.Abs("../dist/bin.js")))
	f.origin = site.URL
	f.Config = Config{
		Executable:        writeScript(filepath.Join(folder, "bridge.sh"), script),
		HomeDir:           folder,
		Port:              listener.Addr().(*net.TCPAddr).Port,
		Headless:          true,
		AllowPrivateFetch: true,
		Options: object{
			"network": object{"allowHosts": []string{"127.0.0.1"}, "proxy": false},
			"search":  object{"provider": "searxng", "baseUrl": site.URL},
		},
	}
	return f
}

func (f *fixture) serve(w http.ResponseWriter, r *http.Request) {
	switch r.URL.Path {
	case "/silent":
		f.waiting <- struct{}{}
		<-r.Context().Done()
		f.hungUp <- struct{}{}
	case "/search":
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"results": [{"url": "%s/ferry", "title": "Ferry times", "content": "Hourly."}]}`, f.origin)
	default:
		fmt.Fprintf(w, "<html><title>Page %s</title><main>", r.URL.Path)
		for n := range 60 {
			fmt.Fprintf(w, "<p>Crossing %d leaves the north quay at %d past noon.</p>", n, n)
		}
		fmt.Fprint(w, `<p id=x></p><script>x.append("Written by " + "a script.")</script></main>`)
	}
}

func (f *fixture) start(t *testing.T) *WebHelper {
	helper := NewWebHelper(f.Config)
	t.Cleanup(func() { helper.Close() })
	return helper
}

func (f *fixture) bridgeProcess() *os.Process {
	return must(os.FindProcess(must(strconv.Atoi(strings.TrimSpace(string(must(os.ReadFile(f.Executable + ".pid"))))))))
}

// hang starts a call that the site never answers, and gives the way to its outcome.
func (f *fixture) hang(ctx context.Context, t *testing.T, helper *WebHelper) func() (string, error) {
	var text string
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		text, err = helper.VisitPageTool().Invoke(ctx, urlArgs(f.origin+"/silent"))
	}()
	await(t, f.waiting)
	return func() (string, error) { await(t, done); return text, err }
}

func TestAProgramWrittenForDs4goWorks(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	var approvals, logged atomic.Int32
	f.ConfirmApproval = func(string) (bool, error) { approvals.Add(1); return true, nil }
	f.Log = func(string) { logged.Add(1) }
	helper := f.start(t)
	registry := &testregistry.ToolRegistry{}
	if err := Register(registry, helper.GoogleSearchTool(), helper.VisitPageTool()); err != nil {
		t.Fatal(err)
	}
	if Register(registry, helper.VisitPageTool()) == nil {
		t.Error("The registry's refusal of a taken name was lost.")
	}

	texts := must(registry.ExecuteToolCalls(background, []testregistry.ToolCall{
		{Name: "google_search", Arguments: `{"query": "ferry"}`},
		{Name: "visit_page", Arguments: string(urlArgs(f.origin + "/ferry"))},
		{Name: "visit_page", Arguments: `{"url": "file:///nonexistent"}`},
		{Name: "visit_page", Arguments: `{"url": `},
		{Name: "google_search", Arguments: `{}`},
	}))
	contains(t, texts[0], "# Search results", "- [Ferry times]("+f.origin+"/ferry)")
	contains(t, texts[1], "# Page /ferry\n\nURL: "+f.origin+"/ferry\n\n## Content", "Written by a script.")
	contains(t, texts[2], "Error (")
	contains(t, texts[3], "Error (invalid_input)")
	contains(t, texts[4], "search requires query")
	contains(t, must(helper.VisitPage(background, f.origin+"/again")), "# Page /again")
	contains(t, must(helper.Search(background, "ferry", "SearXNG")), "Ferry times")
	if approvals.Load() != 1 || logged.Load() == 0 {
		t.Errorf("%d approvals and %d log lines", approvals.Load(), logged.Load())
	}
	var failure *Error
	if _, err := helper.Search(background, "ferry", "yandex"); !errors.As(err, &failure) || failure.Code != "invalid_config" {
		t.Errorf("An unknown provider gave %v", err)
	}
}

func TestTheTwoSchemasAreTheBridges(t *testing.T) {
	t.Parallel()
	decoded := func(schemas ...ToolSchema) (value any) {
		must(0, json.Unmarshal(must(json.Marshal(schemas)), &value))
		return value
	}
	listed := must(newFixture(t).start(t).list(background))
	if theirs, ours := decoded(listed[:2]...), decoded(googleSearch, visitPage); !reflect.DeepEqual(theirs, ours) {
		t.Errorf("The bridge has\n%v\nand this package\n%v", theirs, ours)
	}
}

func TestConcurrentCallsAndCallbacks(t *testing.T) {
	t.Parallel()
	type key struct{}
	f := newFixture(t)
	f.Generate = func(ctx context.Context, _, _ string) (string, error) { return fmt.Sprint(ctx.Value(key{})), nil }
	f.Ask = func(context.Context, string, []string) (string, error) { panic("nobody is there") }
	f.EmbedBatchSize = 1
	f.Embed = func(_ context.Context, texts []string, _ string) ([][]float32, error) {
		if strings.Contains(texts[0], "vessel") || strings.Contains(texts[0], "Crossing 47") {
			return [][]float32{{1, 0}}, nil
		}
		return [][]float32{{0, 1}}, nil
	}
	tools := must(f.start(t).Tools(background))
	fetch, ask := tools[0], tools[2]

	var calls sync.WaitGroup
	for n := range 20 {
		calls.Add(1)
		go func() {
			defer calls.Done()
			ctx := context.WithValue(background, key{}, fmt.Sprintf("Written for caller %d.", n))
			args := must(json.Marshal(object{"url": fmt.Sprintf("%s/%d", f.origin, n), "view": "summary"}))
			contains(t, must(fetch.Invoke(ctx, args)), fmt.Sprintf("Page /%d\n", n), fmt.Sprintf("caller %d.", n))
		}()
	}
	calls.Wait()
	question := must(json.Marshal(object{"url": f.origin, "query": "vessel", "max_chars": 700}))
	contains(t, must(fetch.Invoke(background, question)), "Crossing 47")
	contains(t, must(ask.Invoke(background, []byte(`{"question": "Hello?"}`))), "nobody is there")
}

func TestCancellationDeathAndClosing(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	helper := f.start(t)

	ctx, cancel := context.WithCancel(background)
	outcome := f.hang(ctx, t, helper)
	cancel()
	if _, err := outcome(); !errors.Is(err, context.Canceled) {
		t.Errorf("A cancelled call gave %v", err)
	}
	await(t, f.hungUp)

	outcome = f.hang(background, t, helper)
	must(0, f.bridgeProcess().Kill())
	contains(t, must(outcome()), "Error (internal): The webtools bridge ended (signal: killed)", "next call starts")
	await(t, f.hungUp)

	outcome = f.hang(background, t, helper)
	process := f.bridgeProcess()
	helper.Close()
	contains(t, must(outcome()), "was closed")
	if process.Kill() == nil {
		t.Error("The bridge outlived Close.")
	}
}

func TestAStalledBridgeIsEnded(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.Options["limits"] = object{"timeoutMs": 900}
	helper := f.start(t)
	must(helper.Tools(background))
	must(0, f.bridgeProcess().Signal(syscall.SIGSTOP))

	ctx, cancel := context.WithTimeout(background, 100*time.Millisecond)
	defer cancel()
	// Far more than a pipe holds.
	if _, err := helper.VisitPage(ctx, strings.Repeat("x", 1<<20)); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("A full pipe kept the call past its context: %v", err)
	}
	contains(t, must(helper.VisitPageTool().Invoke(background, nil)), "Error (timeout)", "did not answer for 5 s")
	contains(t, must(helper.VisitPageTool().Invoke(background, []byte("{}"))), "visit_page requires url")
}

func TestAPersonWhoTakesLongIsNoStall(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.Options["limits"] = object{"timeoutMs": 900}
	f.Ask = func(context.Context, string, []string) (string, error) {
		time.Sleep(7 * time.Second)
		return "Sunday", nil
	}
	tools := must(f.start(t).Tools(background))
	contains(t, must(tools[len(tools)-1].Invoke(background, []byte(`{"question": "Which day?"}`))), "Sunday")
}

func TestAFaultyConfigIsNamed(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	contains(t, must(f.start(t).VisitPageTool().Invoke(background, urlArgs(f.origin))), "not_approved", "ConfirmApproval")
	f.SearchProvider = "baidu"
	contains(t, must(f.start(t).GoogleSearchTool().Invoke(background, nil)), "invalid_config", `"baidu"`, "duckduckgo")
}

func TestFindingTheExecutable(t *testing.T) {
	folder, node, before := t.TempDir(), must(exec.LookPath("node")), must(os.Getwd())
	t.Cleanup(func() { os.Chdir(before) })
	must(0, os.MkdirAll(folder+"/project/src", 0o755))
	must(0, os.Chdir(folder+"/project/src"))
	t.Setenv("PATH", folder)
	t.Setenv("WEBTOOLS_DS4_BIN", "")
	impostor := func(path, words string) string {
		return writeScript(folder+path, fmt.Sprintf("#!/usr/bin/env node\nconsole.error(%q); process.exit(3);\n", words))
	}
	refusal := func(executable string) string {
		_, err := NewWebHelper(Config{Executable: executable}).Tools(background)
		return fmt.Sprint(err)
	}

	contains(t, refusal(""), "npm install @webtools/core @webtools/ds4")
	contains(t, refusal(impostor("/b c.js", "as an argument")), "Install Node.js 20.19 or later")
	must(0, os.Symlink(node, folder+"/node"))
	impostor("/webtools-ds4", "on the path")
	contains(t, refusal(""), "(exit status 3) after printing:\non the path\nThe bridge needs Node.js")
	impostor("/project/node_modules/webtools/dist/ds4/bin.js", "from git")
	contains(t, refusal(""), "from git")
	impostor("/project/node_modules/@webtools/ds4/dist/bin.js", "installed")
	contains(t, refusal(""), "\ninstalled\n")
	t.Setenv("WEBTOOLS_DS4_BIN", impostor("/a.js", "from the environment"))
	contains(t, refusal(""), "from the environment")
	contains(t, refusal(folder+"/b c.js"), "as an argument")
	contains(t, refusal("nowhere"), "Config.Executable names nowhere")
	newer := `process.stdin.on("data", () => console.log('{"id": 1, "result": {"protocol": 2}}'))`
	contains(t, refusal(writeScript(folder+"/newer.js", newer)), "Install matching versions")
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("Expected %q in:\n%s", part, text)
		}
	}
}

func await(t *testing.T, event <-chan struct{}) {
	t.Helper()
	select {
	case <-event:
	case <-time.After(time.Minute):
		t.Fatal("It did not happen in time.")
	}
}

func urlArgs(url string) json.RawMessage { return must(json.Marshal(object{"url": url})) }

func writeScript(path, content string) string {
	must(0, os.MkdirAll(filepath.Dir(path), 0o755))
	must(0, os.WriteFile(path, []byte(content), 0o755))
	return path
}
