// Package lab builds the shipped binaries, runs them on loopback, and reads what they use.
package lab

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	module    = "github.com/paravent-rpg/paravent"
	anyPort   = "127.0.0.1:0"
	startTime = time.Minute
)

// Lab is a scratch folder with the binaries in it.
type Lab struct {
	Root string // of the repository
	Dir  string

	log io.Writer
}

// Open builds the binaries into a new folder under parent, which also holds
// their databases. What the processes log goes to log.
func Open(ctx context.Context, parent string, log io.Writer) (*Lab, error) {
	l := &Lab{log: log}
	root, err := l.Go(ctx, "list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		return nil, err
	}
	l.Root = strings.TrimSpace(root)
	parent, err = filepath.Abs(parent)
	if err != nil {
		return nil, err
	}
	l.Dir, err = os.MkdirTemp(parent, "lab-")
	if err != nil {
		return nil, err
	}
	if _, err := l.Go(ctx, "build", "-o", l.Dir, "./cmd/paravent", "./gateway/cmd/gateway",
		"./services/shadowrun/cmd/shadowrun", "./e2e/load/cmd/baseline"); err != nil {
		return nil, errors.Join(err, l.Close())
	}
	return l, nil
}

// Close removes the folder.
func (l *Lab) Close() error { return os.RemoveAll(l.Dir) }

// Go runs the go command at the root of the repository, and returns what it printed.
func (l *Lab) Go(ctx context.Context, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir, command.Stderr = l.Root, l.log
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, out)
	}
	return string(out), nil
}

// Process is a server that is listening.
type Process struct {
	GRPC  string `json:"grpc"`
	HTTP  string `json:"http"`
	Admin string `json:"admin"`

	// Stop ends the process, and waits for it.
	Stop func() `json:"-"`
}

// Baseline starts the server that does nothing.
func (l *Lab) Baseline(ctx context.Context) (*Process, error) { return l.start(ctx, "baseline") }

// Serve starts "paravent serve" on a database, or with "" on a new SQLite file. Each setting is NAME=VALUE.
func (l *Lab) Serve(ctx context.Context, database string, settings ...string) (*Process, error) {
	if database == "" {
		dir, err := os.MkdirTemp(l.Dir, "")
		if err != nil {
			return nil, err
		}
		database = filepath.Join(dir, "paravent.db")
	}
	return l.start(ctx, "paravent", append([]string{"PARAVENT_DATABASE=" + database}, settings...)...)
}

// Split starts the Shadowrun service, and a gateway in front of it.
func (l *Lab) Split(ctx context.Context) (gateway, service *Process, err error) {
	service, err = l.start(ctx, "shadowrun")
	if err != nil {
		return nil, nil, err
	}
	// The other services get an address too, or the gateway would look their names up.
	var backends []string
	for _, name := range []string{"magic", "mounted", "astrogation", "shadowrun", "campaign"} {
		backends = append(backends, name+"="+service.GRPC)
	}
	gateway, err = l.start(ctx, "gateway", "PARAVENT_BACKENDS="+strings.Join(backends, ","))
	if err != nil {
		service.Stop()
		return nil, nil, err
	}
	return gateway, service, nil
}

// start leaves a binary to its defaults, but for free ports and the admin port that turns metrics on.
func (l *Lab) start(ctx context.Context, name string, settings ...string) (*Process, error) {
	ctx, kill := context.WithCancel(ctx)
	command := exec.CommandContext(ctx, filepath.Join(l.Dir, name))
	if name == "paravent" {
		command.Args = append(command.Args, "serve")
	}
	command.Env = slices.Concat(slices.DeleteFunc(os.Environ(), isSetting), settings,
		[]string{"PARAVENT_GRPC=" + anyPort, "PARAVENT_HTTP=" + anyPort, "PARAVENT_ADMIN=" + anyPort})
	stderr, err := command.StderrPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		kill()
		return nil, err
	}
	logged := make(chan struct{})
	p := &Process{Stop: func() {
		kill()
		<-logged
		_ = command.Wait() // It reports only that it was killed.
	}}

	defer time.AfterFunc(startTime, kill).Stop()
	lines := bufio.NewScanner(stderr)
	for p.GRPC == "" && lines.Scan() {
		if json.Unmarshal(lines.Bytes(), p) != nil {
			fmt.Fprintln(l.log, lines.Text())
		}
	}
	go func() {
		defer close(logged)
		for lines.Scan() {
			fmt.Fprintf(l.log, "%s: %s\n", name, lines.Text())
		}
	}()
	if p.GRPC == "" {
		p.Stop()
		return nil, fmt.Errorf("%s did not start", name)
	}
	return p, nil
}

func isSetting(variable string) bool {
	name, _, _ := strings.Cut(variable, "=")
	return strings.HasPrefix(name, "PARAVENT_") || name == "GOGC" || name == "GOMEMLIMIT"
}
