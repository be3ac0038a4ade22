package load

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/e2e/load/internal/lab"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

// brief is too short for any figure to mean anything.
func brief(t *testing.T) Plan {
	return Plan{
		Rounds: 1, Turn: 100 * time.Millisecond, Rate: 200, Mix: time.Second, Soak: time.Second, Log: 100, Readers: 20, Out: t.TempDir(),
	}
}

func TestEverySectionRunsWithoutAnErrorOrAWrongAnswer(t *testing.T) {
	plan := brief(t)
	var report strings.Builder
	require.NoError(t, plan.Measure(t.Context(), &report, t.Output()))
	for _, row := range []string{
		"`RollTest`, REST, two processes", "Entries, PostgreSQL", "Exact odds", "shadowrun `AdviseAttack`", "live feed",
		"`RollTest` in batches", "Export a log", "REST, 3× for", "Stalls 256 bodies", "Soak",
		"Attacks in fights of eight, PostgreSQL", "Log an attack, combatants", "An evening", " checked, 0 failed",
	} {
		assert.Contains(t, report.String(), row)
	}
	chart, err := os.ReadFile(filepath.Join(plan.Out, "latency.svg"))
	require.NoError(t, err)
	assert.Contains(t, string(chart), "RollTest, gRPC")
	left, err := os.ReadDir(plan.Out)
	require.NoError(t, err)
	assert.Len(t, left, 2, "only the report and the chart stay")
}

func TestANamedDeployment(t *testing.T) {
	bench, err := lab.Open(t.Context(), t.TempDir(), t.Output())
	require.NoError(t, err)
	whole, err := connect(bench.Serve(context.WithoutCancel(t.Context()), ""))
	require.NoError(t, err)
	t.Cleanup(whole.stop)
	measure := func(url string) (string, error) {
		plan := brief(t)
		plan.TargetURL, plan.TargetGRPC = url, whole.Process.GRPC
		var report strings.Builder
		err := plan.Measure(t.Context(), &report, t.Output())
		return report.String(), err
	}

	t.Run("gets the journeys", func(t *testing.T) {
		report, err := measure("http://" + whole.HTTP)
		require.NoError(t, err)
		assert.Contains(t, report, "200 done, 4 checked, 0 failed")
	})
	t.Run("fails the run if it refuses them", func(t *testing.T) {
		report, err := measure("http://" + whole.Admin)
		require.ErrorContains(t, err, "404 Not Found")
		assert.Contains(t, report, "95 done") // Half go by REST, and so does every feed.
	})
	t.Run("has its wrong answers noticed", func(t *testing.T) {
		answer, err := rollTest.ask(t.Context(), whole.Client.GRPC, true)
		require.NoError(t, err)
		for cause, spoil := range map[string]func(*shadowrunv1.RollTestResponse){
			"hits is":              func(r *shadowrunv1.RollTestResponse) { r.Hits++ },
			"lacks":                func(r *shadowrunv1.RollTestResponse) { r.Report.Steps = nil },
			"follow from the seed": func(r *shadowrunv1.RollTestResponse) { r.Report.Roll.Dice[11].Face += 6 },
		} {
			spoiled := proto.CloneOf(answer.(*shadowrunv1.RollTestResponse))
			spoil(spoiled)
			assert.ErrorContains(t, rollTest.check(spoiled), cause)
		}
	})
}

func TestAPlanThatCannotRunSaysWhy(t *testing.T) {
	for cause, spoil := range map[string]func(*Plan){
		`no section is named "sock"`: func(p *Plan) { p.Only = []string{"sock"} },
		"must be above 0":            func(p *Plan) { p.Rate = 0 },
		"needs both":                 func(p *Plan) { p.TargetURL = "http://127.0.0.1:1" },
	} {
		plan := brief(t)
		spoil(&plan)
		assert.ErrorContains(t, plan.Measure(t.Context(), t.Output(), t.Output()), cause)
	}
}

func TestTheSlowestVariantOfABenchmarkCounts(t *testing.T) {
	timed := timings{}
	timed.read(`pkg: github.com/paravent-rpg/paravent/services/magic
BenchmarkCostliest/AdvisePower/targets=200-2   	       3	  5000 ns/op
BenchmarkCostliest/AdvisePower/targets=1-2     	       3	  7000.5 ns/op	  12 B/op
BenchmarkCostliest/AdvisePowerfully            	       3	  9000 ns/op
`)
	rounds, err := timed.slowest("magic/Costliest/AdvisePower")
	require.NoError(t, err)
	assert.Equal(t, []time.Duration{7000}, rounds)
	_, err = timed.slowest("mounted/Costliest/AdvisePower")
	assert.ErrorContains(t, err, "no benchmark")
}
