// A research agent that cites its sources, with the tools for ds4.
//
// ds4go runs a model of its own, and there webtool.Register(registry, tools...) and its ToolLoop take the place of
// loop.go, which lets the same tools serve any OpenAI-compatible endpoint.
package main

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"os/signal"
	"strings"

	"webtools.invalid/webtool"
)

//go:embed instructions.txt
var instructions string

func research(ctx context.Context, model endpoint, prompt string) (string, error) {
	var options map[string]any
	if err := json.Unmarshal([]byte(cmp.Or(os.Getenv("WEBTOOLS_OPTIONS"), "{}")), &options); err != nil {
		return "", fmt.Errorf("WEBTOOLS_OPTIONS is not a JSON object: %w", err)
	}
	helper := webtool.NewWebHelper(webtool.Config{Options: options})
	defer helper.Close()
	tools, err := helper.Tools(ctx)
	if err != nil {
		return "", err
	}
	return model.toolLoop(ctx, instructions, prompt, tools)
}

func main() {
	model := endpoint{
		baseURL: cmp.Or(os.Getenv("OPENAI_BASE_URL"), "https://api.openai.com/v1"),
		apiKey:  cmp.Or(os.Getenv("OPENAI_API_KEY"), "none"),
		model:   os.Getenv("OPENAI_MODEL"),
	}
	prompt := strings.TrimSpace(strings.Join(os.Args[1:], " "))
	if model.model == "" || prompt == "" {
		fmt.Fprintln(os.Stderr, "Set OPENAI_MODEL, and OPENAI_BASE_URL or OPENAI_API_KEY. Give a question as the argument.")
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	text, err := research(ctx, model, prompt)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Println(text)
}
