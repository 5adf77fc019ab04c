package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"

	"webtools.invalid/webtool"
)

const maxTurns = 10

// endpoint is an OpenAI-compatible server, and the model to ask for.
type endpoint struct{ baseURL, apiKey, model string }

type message struct {
	Role       string     `json:"role"`
	Content    string     `json:"content"`
	ToolCalls  []toolCall `json:"tool_calls,omitempty"`
	ToolCallID string     `json:"tool_call_id,omitempty"`
}

type toolCall struct {
	ID       string `json:"id"`
	Type     string `json:"type"`
	Function struct {
		Name      string `json:"name"`
		Arguments string `json:"arguments"`
	} `json:"function"`
}

// toolLoop lets the model call tools until it answers.
func (e endpoint) toolLoop(ctx context.Context, system, prompt string, tools []webtool.Tool) (string, error) {
	messages := []message{{Role: "system", Content: system}, {Role: "user", Content: prompt}}
	for range maxTurns {
		reply, err := e.complete(ctx, messages, tools)
		if err != nil || len(reply.ToolCalls) == 0 {
			return reply.Content, err
		}
		messages = append(messages, reply)
		for _, call := range reply.ToolCalls {
			text, err := invoke(ctx, tools, call)
			if err != nil {
				return "", err
			}
			messages = append(messages, message{Role: "tool", Content: text, ToolCallID: call.ID})
		}
	}
	return "", fmt.Errorf("the model had not answered after %d turns", maxTurns)
}

func invoke(ctx context.Context, tools []webtool.Tool, call toolCall) (string, error) {
	for _, tool := range tools {
		if tool.Name == call.Function.Name {
			return tool.Invoke(ctx, json.RawMessage(call.Function.Arguments))
		}
	}
	return fmt.Sprintf("There is no tool %q.", call.Function.Name), nil
}

func (e endpoint) complete(ctx context.Context, messages []message, tools []webtool.Tool) (message, error) {
	type object = map[string]any
	var definitions []object
	for _, tool := range tools {
		function := object{"name": tool.Name, "description": tool.Description, "parameters": tool.Parameters}
		definitions = append(definitions, object{"type": "function", "function": function})
	}
	body, err := json.Marshal(object{"model": e.model, "messages": messages, "tools": definitions})
	if err != nil {
		return message{}, err
	}
	url := strings.TrimSuffix(e.baseURL, "/") + "/chat/completions"
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return message{}, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Authorization", "Bearer "+e.apiKey)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return message{}, err
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if err != nil {
		return message{}, err
	}
	var completion struct{ Choices []struct{ Message message } }
	if json.Unmarshal(reply, &completion) != nil || len(completion.Choices) == 0 {
		return message{}, fmt.Errorf("the model's server answered %s: %.500s", response.Status, reply)
	}
	return completion.Choices[0].Message, nil
}
