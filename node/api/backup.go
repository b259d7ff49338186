package api

import (
	"context"
	"os"
	"time"

	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// BackupResult is a backup that is on disk.
type BackupResult struct {
	home.Manifest
	File  string `json:"file"`
	Bytes int64  `json:"bytes"`
}

// Backup writes the home to a file, named by its whole path. It is for the
// operator alone: no door that an agent or a web page can use may offer it.
var Backup = Op[string, BackupResult]{Name: "backup", do: func(_ context.Context, b *Backend, path string) (BackupResult, error) {
	manifest := home.Manifest{Address: b.Address, Chain: b.Network.ChainID, Time: b.Follower.Now(), Format: store.Format}
	if b.Offline != nil {
		manifest.Time = protocol.Time(time.Now().Unix())
	}
	if err := b.Home.Backup(path, manifest, b.DB); err != nil {
		return BackupResult{}, err
	}
	file, err := os.Stat(path)
	if err != nil {
		return BackupResult{}, err
	}
	return BackupResult{manifest, path, file.Size()}, nil
}}
