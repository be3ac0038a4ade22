// Command dist builds the release archives of paravent, with their checksums.
// It is written in Go so that any host can make both tar and zip files.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const versionVariable = "github.com/paravent-rpg/paravent/internal/cli.stampedVersion"

func main() {
	root := flag.String("root", "..", "the checkout")
	out := flag.String("out", "../dist", "the folder for the archives")
	version := flag.String("version", "dev", "the version to stamp")
	flag.Parse()
	if err := release(context.Background(), *root, *out, *version, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func release(ctx context.Context, root, out, version string, platforms []string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, platform := range platforms {
		name, archive, err := pack(ctx, root, version, platform)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o644)
}

// pack returns one platform's archive: a folder with the binary, the licence, the manual and the contracts.
func pack(ctx context.Context, root, version, platform string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "paravent-dist")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	system, processor, _ := strings.Cut(platform, "/")
	name = strings.Join([]string{"paravent", version, system, processor}, "_")
	folder := filepath.Join(stage, name)

	build := exec.CommandContext(ctx, "go", "build", "-trimpath", "-ldflags", "-s -w -X "+versionVariable+"="+version,
		"-o", folder+string(filepath.Separator), "./cmd/paravent")
	build.Dir = root
	build.Stderr = os.Stderr
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOWORK=off", "GOOS="+system, "GOARCH="+processor)
	if err := build.Run(); err != nil {
		return "", nil, err
	}
	if err := copyShipped(root, folder); err != nil {
		return "", nil, err
	}
	if system == "windows" {
		archive, err = zipped(os.DirFS(stage))
		return name + ".zip", archive, err
	}
	archive, err = tarred(os.DirFS(stage))
	return name + ".tar.gz", archive, err
}

// shipped holds each file of an archive besides the binary and docs/, by its path in the checkout.
var shipped = map[string]string{
	"LICENSE":                        "LICENSE",
	"README.md":                      "README.md",
	"gen/descriptors/files.txt":      "contracts/files.txt",
	"gen/descriptors/paravent.binpb": "contracts/paravent.binpb",
	"gen/openapi/paravent.json":      "contracts/openapi.json",
	"gen/typescript/paravent.d.ts":   "contracts/paravent.d.ts",
}

func copyShipped(root, folder string) error {
	if err := os.Mkdir(filepath.Join(folder, "contracts"), 0o755); err != nil {
		return err
	}
	for from, to := range shipped {
		data, err := os.ReadFile(filepath.Join(root, from))
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, to), data, 0o644); err != nil {
			return err
		}
	}
	return os.CopyFS(filepath.Join(folder, "docs"), os.DirFS(filepath.Join(root, "docs")))
}

func zipped(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	err := errors.Join(writer.AddFS(files), writer.Close())
	return archive.Bytes(), err
}

func tarred(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	compressor := gzip.NewWriter(&archive)
	writer := tar.NewWriter(compressor)
	err := errors.Join(writer.AddFS(files), writer.Close(), compressor.Close())
	return archive.Bytes(), err
}
