//go:build !unix

package hook

import (
	"os/exec"
)

// killWithChildren has no process groups here, so only the command itself is ended.
func killWithChildren(*exec.Cmd) {}
