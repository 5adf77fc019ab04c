// Command testhost is the Go program that the conformance suite drives. See startProgram in
// packages/bridge/src/testing.
package main

import (
	"context"
	"encoding/json"
	"os"

	"webtools.invalid/webtool"
	"webtools.invalid/webtool/internal/testregistry"
)

type object = map[string]any

var answers = make(chan any, 1)

func main() {
	var setup struct {
		Options object
		Approve bool
	}
	check(json.Unmarshal([]byte(os.Args[2]), &setup))
	config := webtool.Config{Executable: os.Args[1], Options: setup.Options}
	config.Ask = func(_ context.Context, question string, choices []string) (string, error) {
		return askSuite(object{"ask": question, "choices": choices}).(string), nil
	}
	if setup.Approve {
		config.ConfirmApproval = func(message string) (bool, error) { return askSuite(object{"approve": message}).(bool), nil }
	}
	helper := webtool.NewWebHelper(config)
	defer helper.Close()
	tools, err := helper.Tools(context.Background())
	check(err)
	registry := &testregistry.ToolRegistry{}
	check(webtool.Register(registry, tools...))
	obey(registry)
}

func obey(registry *testregistry.ToolRegistry) {
	cancelRun := func() {}
	for commands := json.NewDecoder(os.Stdin); ; {
		var command struct {
			List, Cancel bool
			Scope        string
			Calls        []testregistry.ToolCall
			Answer       any
		}
		switch {
		case commands.Decode(&command) != nil:
			return
		case command.List:
			var schemas []object
			for _, s := range registry.Schemas {
				schemas = append(schemas, object{"name": s.Name, "description": s.Description, "parameters": s.Parameters})
			}
			send(object{"done": schemas})
		case command.Cancel:
			cancelRun()
		case command.Calls != nil:
			ctx, cancel := context.WithCancel(webtool.WithScope(context.Background(), command.Scope))
			cancelRun = cancel
			go func() {
				defer cancel()
				contents, err := registry.ExecuteToolCalls(ctx, command.Calls)
				if ctx.Err() == nil {
					check(err)
				}
				send(object{"done": append([]string{}, contents...)})
			}()
		default:
			answers <- command.Answer
		}
	}
}

func askSuite(message object) any {
	send(message)
	return <-answers
}

func send(message object) { check(json.NewEncoder(os.Stdout).Encode(message)) }

func check(err error) {
	if err != nil {
		panic(err)
	}
}
