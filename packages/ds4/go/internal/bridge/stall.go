package bridge

import (
	"encoding/json"
	"time"
)

// A bridge has stalled when it answers no ping for this long, or for a call's deadline and the grace if that is shorter.
const (
	stallSeconds      = 30
	stallGraceSeconds = 5
)

// watch ends a bridge that has stalled. A call has no deadline while a person is asked, so it is pings that show
// whether the bridge still works.
func (c *connection) watch() {
	limit := stallLimit(c.setup.Options)
	// Counting ticks, and not reading the clock, keeps a machine that slept from passing for a stall.
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-c.life.Done():
			return
		case <-ticker.C:
		}
		if !c.isWaiting() {
			continue
		}
		switch silent := c.silentSeconds.Add(1); {
		case silent > limit:
			c.end(errorf("timeout", "The webtools bridge did not answer for %d s and was ended. %s", limit, restartAdvice))
			_ = c.process.command.Process.Kill()
		case silent == 2:
			_ = c.send(object{"id": 0, "method": "ping"}) // A short line of plain values cannot fail.
		}
	}
}

func (c *connection) isWaiting() (waiting bool) {
	c.requests.Range(func(_, _ any) bool { waiting = true; return false })
	return waiting
}

func stallLimit(options object) int64 {
	var parsed struct{ Limits struct{ TimeoutMs float64 } }
	// The handshake has shown that the options are valid JSON.
	text, _ := json.Marshal(options)
	_ = json.Unmarshal(text, &parsed)
	if parsed.Limits.TimeoutMs == 0 {
		return stallSeconds
	}
	return min(stallSeconds, int64(parsed.Limits.TimeoutMs/1000)+stallGraceSeconds)
}
