package hook

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/credence/credence/protocol"
)

// Program finds one, and gives the way to start it in dir with no shell. It ends, with its children, when the context does.
func Program(argv []string, dir string) (func(context.Context) *exec.Cmd, error) {
	program := argv[0]
	if filepath.Base(program) != program && !filepath.IsAbs(program) {
		program = cmp.Or(dir, ".") + string(filepath.Separator) + program // Join would drop a leading dot
	}
	program, err := exec.LookPath(program)
	if err == nil {
		program, err = filepath.Abs(program)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot run %q; command takes a program and then each argument, like [\"python3\", \"model.py\"]: %w", argv[0], cmp.Or(errors.Unwrap(err), err))
	}
	return func(ctx context.Context) *exec.Cmd {
		command := exec.CommandContext(ctx, program, argv[1:]...)
		command.Dir = dir
		// The passphrase and our API keys are none of its business.
		command.Env = slices.DeleteFunc(command.Environ(), func(v string) bool { return strings.HasPrefix(strings.ToUpper(v), "CREDENCE_") })
		command.WaitDelay = time.Second // for a child that it leaves holding the pipes
		killWithChildren(command)
		return command
	}, nil
}

// Command starts a program for each brief. The brief is its standard input, and the reply its standard output.
func Command(argv []string, dir string, timeout time.Duration, now func() protocol.Time) (*Model, error) {
	start, err := Program(argv, dir)
	if err != nil {
		return nil, err
	}
	return newModel(timeout, now, func(ctx context.Context, brief []byte) ([]byte, error) {
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		command, stdout, stderr := start(ctx), &bounded{overflow: stop}, &bounded{overflow: func() {}}
		command.Stdin, command.Stdout, command.Stderr = bytes.NewReader(brief), stdout, stderr
		switch err := command.Run(); {
		case stdout.overflowed:
			return nil, fmt.Errorf("it printed more than the limit of %d bytes", maxReply)
		case err != nil && !errors.Is(err, exec.ErrWaitDelay):
			return nil, fmt.Errorf("%w%s", err, lastWords(stderr.kept))
		}
		return stdout.kept, nil
	}), nil
}

// bounded keeps the last maxReply bytes written to it.
type bounded struct {
	kept       []byte
	overflow   func()
	overflowed bool
}

func (b *bounded) Write(data []byte) (int, error) {
	if b.kept = append(b.kept, data...); len(b.kept) > maxReply {
		b.kept, b.overflowed = b.kept[len(b.kept)-maxReply:], true
		b.overflow()
	}
	return len(data), nil
}

// lastWords is the end of a program's standard error, where most say what went wrong.
func lastWords(stderr []byte) string {
	const most = 300
	words := []rune(protocol.OneLine(string(stderr)))
	if len(words) == 0 {
		return ""
	}
	return ", after saying: " + string(words[max(len(words)-most, 0):])
}
