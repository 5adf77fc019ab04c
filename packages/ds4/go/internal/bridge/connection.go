package bridge

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"sync/atomic"
	"time"
)

const (
	protocolVersion  = 1
	handshakeTimeout = time.Minute
	restartAdvice    = "The next call starts a new one, without the old browser tabs."
)

type object = map[string]any

type message struct {
	ID     int64
	Method string
	Params json.RawMessage
	Result json.RawMessage
	Error  *struct {
		Message string
		Data    struct{ Code string }
	}
}

// pending is a request that the bridge has yet to answer.
type pending struct {
	ctx    context.Context
	answer chan message
}

// connection is JSON-RPC with one bridge process.
type connection struct {
	setup Setup
	// ready is closed when the handshake has ended. From then on the next three fields do not change.
	ready        chan struct{}
	refusal      error
	process      *process
	maxLineBytes int

	// silentSeconds is how long requests have waited since the bridge last wrote a line.
	silentSeconds atomic.Int64

	lastID    atomic.Int64
	requests  sync.Map // id to pending
	callbacks sync.Map // id to context.CancelFunc
	// life ends when the connection is closed or the process has gone, with the reason as its cause.
	life context.Context
	end  context.CancelCauseFunc
}

// connect returns at once, so that each caller can wait for the handshake under its own context.
func connect(setup Setup) *connection {
	c := &connection{setup: setup, ready: make(chan struct{})}
	c.life, c.end = context.WithCancelCause(context.Background())
	go func() {
		defer close(c.ready)
		if c.refusal = c.shakeHands(); c.refusal != nil {
			c.end(c.refusal)
			c.stopProcess()
			return
		}
		go c.watch()
	}()
	return c
}

func (c *connection) shakeHands() (err error) {
	started := make(chan struct{})
	c.process, err = startProcess(c.setup.Executable, func(line []byte) { <-started; c.receive(line) })
	close(started)
	if err != nil {
		return err
	}
	go func() {
		<-c.process.exited
		advice := requirements
		select {
		case <-c.ready:
			advice = restartAdvice
		default:
		}
		c.end(errorf("internal", "The webtools bridge %s%s", c.process.ending, advice))
	}()

	offered := object{}
	for name, callback := range c.setup.Callbacks {
		offered[name] = callback.Settings
	}
	params := object{
		"protocol": protocolVersion, "options": c.setup.Options, "settings": c.setup.Settings, "callbacks": offered,
	}
	silence := errorf("timeout", "The webtools bridge did not answer. %s", requirements)
	ctx, cancel := context.WithTimeoutCause(context.Background(), handshakeTimeout, silence)
	defer cancel()
	var bridge struct{ Protocol, MaxLineBytes int }
	if err := c.request(ctx, "initialize", params, &bridge); err != nil {
		return err
	}
	if bridge.Protocol != protocolVersion {
		return errorf("invalid_config", "The bridge speaks protocol %d and this client %d. "+
			"Install matching versions of @webtools/ds4 and this module.", bridge.Protocol, protocolVersion)
	}
	c.maxLineBytes = bridge.MaxLineBytes
	return nil
}

func (c *connection) request(ctx context.Context, method string, params object, result any) error {
	id, answer := c.lastID.Add(1), make(chan message, 1)
	c.requests.Store(id, pending{ctx, answer})
	defer c.requests.Delete(id)
	if err := c.send(object{"id": id, "method": method, "params": params}); err != nil {
		return err
	}
	select {
	case response := <-answer:
		if response.Error == nil {
			return json.Unmarshal(response.Result, result)
		}
		if c.life.Err() != nil {
			return context.Cause(c.life)
		}
		return &Error{Code: cmp.Or(response.Error.Data.Code, "internal"), Message: response.Error.Message}
	case <-ctx.Done():
		c.cancel(id)
		return context.Cause(ctx)
	case <-c.life.Done():
		return context.Cause(c.life)
	}
}

func (c *connection) cancel(id any) {
	_ = c.send(object{"method": "cancel", "params": object{"id": id}}) // A short line of plain values cannot fail.
}

func (c *connection) send(fields object) error {
	fields["jsonrpc"] = "2.0"
	line, err := json.Marshal(fields)
	if err != nil {
		return errorf("invalid_input", "Only JSON values can be sent to the bridge: %v", err)
	}
	// The bridge could not say whose line it had dropped, so the caller would wait for good.
	if c.maxLineBytes > 0 && len(line) > c.maxLineBytes {
		return errorf("too_large", "The message is over %d bytes. Send less.", c.maxLineBytes)
	}
	c.process.write(append(line, '\n'))
	return nil
}

func (c *connection) receive(line []byte) {
	c.silentSeconds.Store(0)
	var m message
	var params struct {
		ID, Request int64
		Event       struct{ Type, Message string }
	}
	// A wrapper script's banner is no message, and only a message with a method has parameters.
	if json.Unmarshal(line, &m) != nil || (m.Method != "" && json.Unmarshal(m.Params, &params) != nil) {
		return
	}
	switch {
	case m.Method == "":
		if request, found := c.requests.LoadAndDelete(m.ID); found {
			request.(pending).answer <- m
		}
	case m.ID != 0:
		c.startCallback(m, params.Request)
	case m.Method == "cancel":
		if cancel, found := c.callbacks.Load(params.ID); found {
			cancel.(context.CancelFunc)()
		}
	case m.Method == "event" && params.Event.Type == "progress" && c.setup.OnProgress != nil:
		c.setup.OnProgress(params.Event.Message)
	}
}

// startCallback gives the callback the values of its caller's context. The bridge decides when it is cancelled,
// because one callback, such as an approval, may serve several calls.
func (c *connection) startCallback(m message, requestID int64) {
	ctx := context.Background()
	if request, found := c.requests.Load(requestID); found {
		ctx = context.WithoutCancel(request.(pending).ctx)
	}
	ctx, cancel := context.WithCancel(ctx)
	c.callbacks.Store(m.ID, cancel)
	unlink := context.AfterFunc(c.life, cancel)
	go func() {
		defer func() { unlink(); cancel(); c.callbacks.Delete(m.ID) }()
		if err := c.answer(ctx, m); err != nil {
			_ = c.send(object{"id": m.ID, "error": object{"code": -32603, "message": err.Error()}})
		}
	}()
}

func (c *connection) answer(ctx context.Context, m message) (err error) {
	// The application cannot recover from a panic on a goroutine that it did not start.
	defer func() {
		if reason := recover(); reason != nil {
			err = fmt.Errorf("panic: %v", reason)
		}
	}()
	callback, offered := c.setup.Callbacks[m.Method]
	if !offered {
		return fmt.Errorf("this host does not offer %q", m.Method)
	}
	var params CallbackParams
	if err := json.Unmarshal(m.Params, &params); err != nil {
		return err
	}
	value, err := callback.Run(ctx, params)
	if err != nil {
		return err
	}
	return c.send(object{"id": m.ID, "result": object{callback.ResultField: value}})
}

// close fails waiting requests, and returns when the bridge and its browser have gone.
func (c *connection) close() {
	var running []any
	c.requests.Range(func(id, _ any) bool { running = append(running, id); return true })
	c.end(errClosed)
	<-c.ready
	if c.refusal == nil {
		for _, id := range running {
			c.cancel(id)
		}
		c.stopProcess()
	}
}

func (c *connection) stopProcess() {
	if c.process != nil {
		c.process.stop()
	}
}
