// Package bridge speaks the protocol of the webtools-ds4 executable, and keeps one running.
package bridge

import (
	"context"
	"fmt"
	"sync"
)

// Error is a failure with one of webtools' error codes.
type Error struct {
	// Code is for programs, such as "blocked_by_policy" or "timeout".
	Code string
	// Message names the cause and the next step.
	Message string
}

func (e *Error) Error() string { return e.Message }

func errorf(code, format string, values ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, values...)}
}

var errClosed = errorf("internal", "The web helper was closed.")

// Setup is what every start of the bridge needs.
type Setup struct {
	Executable        string
	Options, Settings map[string]any
	Callbacks         map[string]Callback
	OnProgress        func(message string)
}

// Callback is a function of the application's that the bridge may call.
type Callback struct {
	Run         func(context.Context, CallbackParams) (any, error)
	ResultField string
	Settings    CallbackSettings
}

// CallbackSettings is what the handshake says about a callback.
type CallbackSettings struct {
	BatchSize int `json:"batchSize,omitempty"`
}

// CallbackParams has the parameters of all callbacks. Each sets its own.
type CallbackParams struct {
	Question, Message, System, Prompt, Kind string
	Choices, Texts                          []string
}

// Client starts the bridge on first use, and again after it has died or been closed.
type Client struct {
	Setup   Setup
	mu      sync.Mutex
	current *connection
}

// Request decodes the answer into result. It fails with an *Error, or with the context's cause.
func (c *Client) Request(ctx context.Context, method string, params map[string]any, result any) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	c.mu.Lock()
	if c.current == nil || c.current.life.Err() != nil {
		c.current = connect(c.Setup)
	}
	current := c.current
	c.mu.Unlock()

	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-current.ready:
	}
	if current.refusal != nil {
		return current.refusal
	}
	params["events"] = c.Setup.OnProgress != nil
	return current.request(ctx, method, params, result)
}

// Close ends the bridge, if one is running.
func (c *Client) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.current != nil {
		c.current.close()
		c.current = nil
	}
}
