// Package load measures Paravent against baselines that do nothing, and under
// journeys, growth, overload, greedy callers and a soak. It fails on an error or a wrong answer,
// and never on a figure. docs/performance.md explains each section.
package load

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"google.golang.org/grpc/metadata"

	"github.com/paravent-rpg/paravent/e2e/load/internal/client"
	"github.com/paravent-rpg/paravent/e2e/load/internal/drive"
	"github.com/paravent-rpg/paravent/e2e/load/internal/lab"
)

// callers is how many callers run flat out, and how many campaigns they write to.
const callers = 64

// Plan says what to measure, and for how long.
type Plan struct {
	Only    []string      `help:"Some of: calls, batches, stores, odds, journeys, growth, overload, fairness, soak." placeholder:"SECTION"`
	Rounds  int           `default:"5" help:"How many turns each side of a comparison takes. The median counts."`
	Turn    time.Duration `default:"2s" help:"The length of a turn."`
	Rate    float64       `default:"500" help:"Journeys a second, in the mix and the soak."`
	Mix     time.Duration `default:"20s" help:"The length of the mix of journeys."`
	Soak    time.Duration `default:"5m" help:"The length of the soak."`
	Log     int           `default:"10000" help:"The entries of the longer log, under growth."`
	Readers int           `default:"1000" help:"The larger number of feed readers, under growth."`
	Out     string        `default:".cache/load" help:"The folder for the report, the chart and the run's databases." placeholder:"DIR"`

	TargetURL  string `group:"Your deployment (journeys only)" help:"Its REST address. With https, gRPC uses TLS." placeholder:"URL"`
	TargetGRPC string `group:"Your deployment (journeys only)" help:"Its gRPC address." name:"target-grpc" placeholder:"HOST:PORT"`
	TargetKey  string `group:"Your deployment (journeys only)" help:"An API key for it." placeholder:"KEY"`
}

type section struct {
	name    string
	measure func(*run, context.Context) error
}

var sections = []section{
	{"calls", (*run).compareCalls},
	{"batches", (*run).compareBatches},
	{"stores", (*run).compareStores},
	{"odds", (*run).compareOdds},
	{"journeys", (*run).journeys},
	{"growth", (*run).growth},
	{"overload", (*run).overload},
	{"fairness", (*run).fairness},
	{"soak", (*run).soak},
}

// run is a plan under way.
type run struct {
	*Plan

	lab      *lab.Lab
	progress io.Writer
	started  time.Time

	tables []*table
	curves []curve
	total  drive.Tally
}

// Measure runs the plan, and writes the report to out and to a file, beside the chart.
func (p *Plan) Measure(ctx context.Context, out, progress io.Writer) error {
	if err := p.check(); err != nil {
		return err
	}
	if err := os.MkdirAll(p.Out, 0o755); err != nil {
		return err
	}
	r := &run{Plan: p, progress: progress, started: time.Now()}
	err := r.measure(ctx)
	if r.total.Failed > 0 {
		err = errors.Join(err, fmt.Errorf("%d failed, the first with: %w", r.total.Failed, r.total.FirstError))
	}
	return errors.Join(err, r.report(out))
}

func (p *Plan) check() error {
	for _, name := range p.Only {
		if !slices.ContainsFunc(sections, func(s section) bool { return s.name == name }) {
			return fmt.Errorf("--only: no section is named %q", name)
		}
	}
	switch {
	case p.Rounds < 1 || p.Turn <= 0 || p.Mix <= 0 || p.Soak <= 0 || !(p.Rate > 0):
		return errors.New("--rounds, --turn, --rate, --mix and --soak must be above 0")
	case p.Log < tenfold || p.Readers < tenfold:
		return fmt.Errorf("--log and --readers must be %d at least", tenfold)
	case (p.TargetURL == "") != (p.TargetGRPC == ""):
		return errors.New("a deployment needs both --target-url and --target-grpc")
	case p.TargetURL != "" && slices.ContainsFunc(p.Only, func(name string) bool { return name != "journeys" }):
		return errors.New("--only: a deployment of yours runs the journeys alone")
	default:
		return nil
	}
}

func (r *run) measure(ctx context.Context) (err error) {
	if r.TargetURL != "" {
		return r.measureDeployment(ctx)
	}
	r.say("building")
	r.lab, err = lab.Open(ctx, r.Out, r.progress)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.lab.Close()) }()
	for _, s := range sections {
		if len(r.Only) > 0 && !slices.Contains(r.Only, s.name) {
			continue
		}
		if err := errors.Join(s.measure(r, ctx), ctx.Err()); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	return nil
}

func (r *run) measureDeployment(ctx context.Context) error {
	to, err := client.New(r.TargetURL, r.TargetGRPC)
	if err != nil {
		return err
	}
	defer to.Close()
	if r.TargetKey != "" {
		ctx = metadata.AppendToOutgoingContext(ctx, "x-api-key", r.TargetKey)
	}
	return r.journeysTo(ctx, to)
}

func (r *run) report(out io.Writer) error {
	var text strings.Builder
	fmt.Fprintf(&text, "# Measured figures\n\nWritten by `make load`, with %d rounds of %s a turn. ", r.Rounds, r.Turn)
	text.WriteString("[Performance](performance.md) gives the method.\n\n")
	for _, t := range r.tables {
		t.write(&text)
	}
	fmt.Fprintf(&text, "%s done, %s checked, %s failed, in %s. %s, %s/%s, %d cores.\n",
		count(r.total.Done), count(r.total.Checked), count(r.total.Failed), time.Since(r.started).Round(time.Second),
		runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.GOMAXPROCS(0))
	fmt.Fprint(out, "\n", text.String())
	if len(r.curves) > 0 {
		chart := filepath.Join(r.Out, "latency.svg")
		if err := drawChart(chart, r.curves); err != nil {
			return err
		}
		r.say("wrote %s", chart)
		text.WriteString("\n![Latency by percentile, for one call against its baseline, and for each journey](latency.svg)\n")
	}
	return os.WriteFile(filepath.Join(r.Out, "figures.md"), []byte(text.String()), 0o644)
}

func (r *run) say(format string, args ...any) {
	fmt.Fprintf(r.progress, "%4.0f s  %s\n", time.Since(r.started).Seconds(), fmt.Sprintf(format, args...))
}

// count adds a run to the totals, in which any failure fails the plan.
func (r *run) count(tally drive.Tally) drive.Tally {
	counts := tally
	counts.Latencies = nil
	r.total.Add(counts)
	return tally
}

// server is a process, and a client of it.
type server struct {
	*lab.Process
	*client.Client
}

func connect(process *lab.Process, err error) (server, error) {
	if err != nil {
		return server{}, err
	}
	to, err := client.New("http://"+process.HTTP, process.GRPC)
	if err != nil {
		process.Stop()
	}
	return server{process, to}, err
}

func (s server) stop() {
	s.Close()
	s.Stop()
}
