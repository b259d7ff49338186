package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/credence/credence/protocol/textfile"
)

const maxPassphraseSize = 4 << 10

var errNoPassphrase = errors.New("the key needs a passphrase and there is no terminal to ask on; set CREDENCE_PASSPHRASE, or pass --passphrase-file")

func (c *cli) passphrase(ctx context.Context) (string, error) {
	if passphrase, given, err := c.givenPassphrase(); given {
		return passphrase, err
	}
	return prompt(ctx, "Passphrase: ")
}

// newPassphrase asks twice, as a slip would lock the money away for good.
func (c *cli) newPassphrase(ctx context.Context) (string, error) {
	if passphrase, given, err := c.givenPassphrase(); given {
		return passphrase, err
	}
	first, err := prompt(ctx, "New passphrase: ")
	if err != nil || first == "" {
		return "", err
	}
	second, err := prompt(ctx, "The same again: ")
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
	return strings.TrimRight(string(text), "\r\n"), true, err
}

func prompt(ctx context.Context, question string) (string, error) {
	terminal := int(os.Stdin.Fd())
	before, err := term.GetState(terminal)
	if err != nil {
		return "", errNoPassphrase
	}
	fmt.Fprint(os.Stderr, question)
	defer fmt.Fprintln(os.Stderr)
	var typed []byte
	read := make(chan error, 1)
	go func() {
		var err error
		typed, err = term.ReadPassword(terminal)
		read <- err
	}()
	select {
	case err := <-read:
		return string(typed), err
	case <-ctx.Done():
		return "", errors.Join(ctx.Err(), term.Restore(terminal, before))
	}
}
