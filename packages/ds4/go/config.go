package webtool

import (
	"context"
	"maps"

	"webtools.invalid/webtool/internal/bridge"
)

// Config configures a WebHelper. The fields down to AllowPrivateFetch are those of ds4go's webtool.Config.
type Config struct {
	// HomeDir holds the kept browser profile, in .ds4/browser. Default: $HOME.
	HomeDir string
	// Port is the browser's debugging port. A browser that already listens there is used. Default: 9333.
	Port int
	// ChromePath is the browser to launch. By default DS4_CHROME, the usual places and PATH decide.
	ChromePath string
	// ConfirmApproval is asked before the first launch. While it is nil, no browser is launched.
	ConfirmApproval func(message string) (bool, error)
	// Log receives progress lines. It must not block, and must not call the helper.
	Log func(message string)
	// SearchProvider is "google", "bing", "duckduckgo", "brave" or another provider of webtools. By default Google is
	// asked, and webtools' usual chain when Google does not answer.
	SearchProvider string
	// AllowPrivateFetch lets the tools reach loopback and private addresses.
	AllowPrivateFetch bool

	// Headless hides the browser's window.
	Headless bool
	// Options are those of createWebTools, spelled as in JSON, such as {"limits": {"maxChars": 8000}}.
	Options map[string]any
	// Ask puts a question to the person, and adds ask_user to Tools.
	Ask func(ctx context.Context, question string, choices []string) (string, error)
	// Generate is a model for summaries.
	Generate func(ctx context.Context, system, prompt string) (string, error)
	// Embed gives a vector for each text, for ranking. Kind is "query" or "passage".
	Embed func(ctx context.Context, texts []string, kind string) ([][]float32, error)
	// EmbedBatchSize is the most texts that Embed takes at once.
	EmbedBatchSize int
	// Executable is the path of webtools-ds4. By default WEBTOOLS_DS4_BIN, node_modules and PATH decide.
	Executable string
}

func (c Config) setup() bridge.Setup {
	// Never null, which would leave the options to the executable's environment.
	options := map[string]any{}
	maps.Copy(options, c.Options)
	return bridge.Setup{
		Executable: c.Executable,
		Options:    options,
		Settings: map[string]any{
			"homeDir":           c.HomeDir,
			"port":              c.Port,
			"chromePath":        c.ChromePath,
			"searchProvider":    c.SearchProvider,
			"allowPrivateFetch": c.AllowPrivateFetch,
			"headless":          c.Headless,
		},
		Callbacks:  c.callbacks(),
		OnProgress: c.Log,
	}
}

func (c Config) callbacks() map[string]bridge.Callback {
	type params = bridge.CallbackParams
	callbacks := map[string]bridge.Callback{}
	if c.ConfirmApproval != nil {
		run := func(_ context.Context, p params) (any, error) { return c.ConfirmApproval(p.Message) }
		callbacks["approve"] = bridge.Callback{Run: run, ResultField: "approved"}
	}
	if c.Ask != nil {
		run := func(ctx context.Context, p params) (any, error) { return c.Ask(ctx, p.Question, p.Choices) }
		callbacks["ask"] = bridge.Callback{Run: run, ResultField: "answer"}
	}
	if c.Generate != nil {
		run := func(ctx context.Context, p params) (any, error) { return c.Generate(ctx, p.System, p.Prompt) }
		callbacks["generate"] = bridge.Callback{Run: run, ResultField: "text"}
	}
	if c.Embed != nil {
		run := func(ctx context.Context, p params) (any, error) { return c.Embed(ctx, p.Texts, p.Kind) }
		settings := bridge.CallbackSettings{BatchSize: c.EmbedBatchSize}
		callbacks["embed"] = bridge.Callback{Run: run, ResultField: "vectors", Settings: settings}
	}
	return callbacks
}
