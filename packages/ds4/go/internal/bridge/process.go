package bridge

import (
	"bytes"
	"fmt"
	"io"
	"os/exec"
	"sync"
	"time"
)

// exitTimeout is longer than the bridge allows itself for finishing calls and closing its browser.
const exitTimeout = 10 * time.Second

const lastWordsBytes = 2000

// process is a child that exits when its stdin closes, so it cannot outlive this program however that ends.
type process struct {
	command *exec.Cmd
	stdin   io.WriteCloser
	// lastWrite is closed when all that was queued for stdin has been done.
	lastWrite chan struct{}
	queueing  sync.Mutex
	// exited is closed once ending is set.
	exited chan struct{}
	ending string
}

// startProcess calls onLine with each line of output, one at a time.
func startProcess(executable string, onLine func([]byte)) (*process, error) {
	command, err := findCommand(executable)
	if err != nil {
		return nil, err
	}
	lastWords := &tailWriter{}
	command.Stdout, command.Stderr = &lineWriter{onLine: onLine}, lastWords
	// A grandchild that keeps the pipes open must not hide the child's death.
	command.WaitDelay = time.Second
	stdin, err := command.StdinPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return nil, errorf("invalid_config", "Could not start %s: %v. %s", command.Path, err, requirements)
	}
	p := &process{command: command, stdin: stdin, exited: make(chan struct{})}
	go func() {
		_ = command.Wait() // ProcessState says the same.
		p.ending = fmt.Sprintf("ended (%v). ", command.ProcessState)
		if output := bytes.TrimSpace(lastWords.tail); len(output) > 0 {
			p.ending = fmt.Sprintf("ended (%v) after printing:\n%s\n", command.ProcessState, output)
		}
		close(p.exited)
	}()
	return p, nil
}

// write returns at once, so that a full pipe cannot keep a caller past its context. It ignores a failure: that means
// that the child has ended, which exited reports with the cause.
func (p *process) write(line []byte) {
	p.enqueue(func() { _, _ = p.stdin.Write(line) })
}

// enqueue runs a step after those that came before it.
func (p *process) enqueue(step func()) {
	p.queueing.Lock()
	defer p.queueing.Unlock()
	previous, done := p.lastWrite, make(chan struct{})
	p.lastWrite = done
	go func() {
		defer close(done)
		if previous != nil {
			<-previous
		}
		step()
	}()
}

func (p *process) stop() {
	p.enqueue(func() { _ = p.stdin.Close() })
	timer := time.AfterFunc(exitTimeout, func() { _ = p.command.Process.Kill() })
	defer timer.Stop()
	<-p.exited
}

type lineWriter struct {
	onLine  func([]byte)
	partial []byte
}

func (w *lineWriter) Write(data []byte) (int, error) {
	for rest, found := data, true; found; {
		var part []byte
		part, rest, found = bytes.Cut(rest, []byte("\n"))
		w.partial = append(w.partial, part...)
		if found {
			w.onLine(w.partial)
			w.partial = nil
		}
	}
	return len(data), nil
}

type tailWriter struct{ tail []byte }

func (w *tailWriter) Write(data []byte) (int, error) {
	w.tail = append(w.tail, data...)
	w.tail = w.tail[max(0, len(w.tail)-lastWordsBytes):]
	return len(data), nil
}
