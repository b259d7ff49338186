package home

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// A backup is a zip file of these two, and of the home's three files under their own names.
const manifestName, dumpName = "backup.json", "store.dump"

// Manifest says whose backup it is, and of when.
type Manifest struct {
	Address protocol.Address `json:"address"`
	Chain   protocol.ChainID `json:"chain_id"`
	Time    protocol.Time    `json:"time"`
	Format  int              `json:"store_format"`
}

// files has the key last, as that is what makes a folder a home.
func (h Home) files() []string { return []string{h.ConfigPath(), h.NetworkPath(), h.KeyPath()} }

// Backup writes the home to a new file that only its owner can read, and that is there only once it is whole.
func (h Home) Backup(path string, manifest Manifest, db *store.DB) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s is there already, and may hold more than this node does; name another file, or a folder", path)
	}
	if inside, err := filepath.Abs(h.StorePath()); err == nil && filepath.Dir(path) == inside {
		return errors.New("that is inside the node's store; name another place")
	}
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return fmt.Errorf("there is no folder %s to write in", filepath.Dir(path))
	}
	reader, writer := io.Pipe()
	defer func() { _ = reader.Close() }() // it only ends the writer
	go func() { writer.CloseWithError(h.archive(zip.NewWriter(writer), manifest, db)) }()
	return atomic.WriteFile(path, reader)
}

func (h Home) archive(archive *zip.Writer, manifest Manifest, db *store.DB) error {
	add := func(name string, write func(io.Writer) error) error {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Unix(int64(manifest.Time), 0).UTC()})
		if err != nil {
			return err
		}
		return write(entry)
	}
	err := add(manifestName, func(w io.Writer) error { return json.NewEncoder(w).Encode(manifest) })
	for _, path := range h.files() {
		data, unread := os.ReadFile(path)
		err = cmp.Or(err, unread, add(filepath.Base(path), func(w io.Writer) error { _, err := w.Write(data); return err }))
	}
	return cmp.Or(err, add(dumpName, db.Dump), archive.Close())
}

func openBackup(path string) (*zip.ReadCloser, Manifest, error) {
	var manifest Manifest
	archive, err := zip.OpenReader(path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		return nil, manifest, err
	}
	notOne := fmt.Errorf("%s is not a whole file from `credence backup`; for a keystore file, use `credence init --keystore`", path)
	if err != nil {
		return nil, manifest, notOne
	}
	if data, err := readEntry(archive, manifestName); err != nil || json.Unmarshal(data, &manifest) != nil {
		return nil, manifest, errors.Join(notOne, archive.Close())
	}
	return archive, manifest, nil
}

func readEntry(archive fs.FS, name string) ([]byte, error) {
	if file, err := fs.Stat(archive, name); err == nil && file.Size() > maxTOMLSize {
		return nil, fmt.Errorf("its %s is larger than the limit of %d bytes", name, maxTOMLSize)
	}
	return fs.ReadFile(archive, name)
}

// ReadManifest says what a backup is of.
func ReadManifest(path string) (Manifest, error) {
	archive, manifest, err := openBackup(path)
	if err != nil {
		return manifest, err
	}
	return manifest, archive.Close()
}

// Unpack puts a backup's store in a folder, and gives the call that then writes its other files into the home.
func (h Home) Unpack(path, storeDir string) (finish func() error, _ error) {
	archive, manifest, err := openBackup(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = archive.Close() }() // it was only read
	if err := store.CheckFormat(path, manifest.Format); err != nil {
		return nil, err
	}
	contents := map[string][]byte{}
	for _, file := range h.files() {
		if err == nil {
			contents[file], err = readEntry(archive, filepath.Base(file))
		}
	}
	if key, unread := parseKey(path, contents[h.KeyPath()]); err == nil && (unread != nil || key.address != manifest.Address) {
		err = errors.New("its key is not that of its store")
	}
	dump, missing := archive.Open(dumpName)
	if err = cmp.Or(err, missing); err == nil {
		err = errors.Join(store.Load(storeDir, dump), dump.Close())
	}
	if err != nil {
		return nil, fmt.Errorf("cannot unpack %s: %w; if it is damaged, use an older backup", path, err)
	}
	return func() error {
		for _, file := range h.files() {
			if err := atomic.WriteFile(file, bytes.NewReader(contents[file])); err != nil {
				return err
			}
		}
		return nil
	}, nil
}
