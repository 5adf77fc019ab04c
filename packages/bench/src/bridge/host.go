// Times web_fetch through the Go client. See run.ts.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"time"

	"webtools.invalid/webtool"
)

func main() {
	config := webtool.Config{Executable: os.Args[1]}
	check(json.Unmarshal([]byte(os.Args[2]), &config.Options))
	helper := webtool.NewWebHelper(config)
	defer helper.Close()
	tools, err := helper.Tools(context.Background())
	check(err)

	var round struct {
		Input json.RawMessage
		Calls int
	}
	for rounds := json.NewDecoder(os.Stdin); rounds.Decode(&round) == nil; {
		var text string
		durationsMs := make([]float64, round.Calls)
		for n := range durationsMs {
			start := time.Now()
			text, err = tools[0].Invoke(context.Background(), round.Input)
			durationsMs[n] = time.Since(start).Seconds() * 1000
			check(err)
		}
		check(json.NewEncoder(os.Stdout).Encode(map[string]any{"durationsMs": durationsMs, "text": text}))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
