//go:build unix

package hook

import (
	"os/exec"
	"syscall"
)

// killWithChildren gives a command a process group, so that a script's children end with it.
func killWithChildren(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}
