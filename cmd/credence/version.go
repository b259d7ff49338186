package main

import (
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/credence/credence/store"
)

func buildVersion() string {
	if build, known := debug.ReadBuildInfo(); known {
		return build.Main.Version
	}
	return "unknown"
}

func (c *cli) version() *cobra.Command {
	type version struct {
		Version string `json:"version"`
		Go      string `json:"go"`
		Format  int    `json:"store_format"`
	}
	return &cobra.Command{Use: "version", Short: "Print the program's version", Args: cobra.NoArgs, RunE: func(*cobra.Command, []string) error {
		return show(c, version{buildVersion(), runtime.Version(), store.Format}, func(p *page, v version) {
			p.line("credence %s, built with %s; store format %d", v.Version, v.Go, v.Format)
		})
	}}
}
