package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/credence/credence/protocol/textfile"
)

const maxPassphraseSize = 4 << 10

var errNoPassphrase = errors.New("the key needs a passphrase and there is no terminal to ask on; set CREDENCE_PASSPHRASE, or pass --passphrase-file")

func (c *cli) passphrase() (string, error) {
	if passphrase, given, err := c.givenPassphrase(); given {
		return passphrase, err
	}
	if c.unattended {
		return "", errors.New("the key needs a passphrase; the operator can start the node with `credence run`, or give this server --passphrase-file")
	}
	return prompt("Passphrase: ")
}

// newPassphrase asks twice, as a slip would lock the money away for good.
func (c *cli) newPassphrase() (string, error) {
	if passphrase, given, err := c.givenPassphrase(); given {
		return passphrase, err
	}
	first, err := prompt("New passphrase: ")
	if err != nil || first == "" {
		return "", err
	}
	second, err := prompt("The same again: ")
	if err == nil && first != second {
		err = errors.New("the two passphrases differ; run init again")
	}
	return first, err
}

func (c *cli) givenPassphrase() (passphrase string, given bool, err error) {
	if c.passphraseFile == "" {
		passphrase, given = os.LookupEnv("CREDENCE_PASSPHRASE")
		return passphrase, given, nil
	}
	text, err := textfile.Read(c.passphraseFile, maxPassphraseSize)
	if err != nil {
		return "", true, fmt.Errorf("%w; correct --passphrase-file", err)
	}
	return strings.TrimRight(string(text), "\r\n"), true, nil
}

func prompt(question string) (passphrase string, err error) {
	terminal := int(os.Stdin.Fd())
	before, err := term.MakeRaw(terminal)
	if err != nil {
		return "", errNoPassphrase
	}
	defer func() { err = errors.Join(err, term.Restore(terminal, before)) }()
	passphrase, err = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{os.Stdin, os.Stderr}, "").ReadPassword(question)
	if errors.Is(err, io.EOF) { // Ctrl-C or Ctrl-D
		fmt.Fprint(os.Stderr, "\r\n")
		return "", errors.New("no passphrase was typed")
	}
	return passphrase, err
}
