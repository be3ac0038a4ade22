package load

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/paravent-rpg/paravent/e2e/load/internal/lab"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

// batchSize is how many rulings one batch asks for.
const batchSize = 100

// batchOfRolls returns a batch of the RollTest that is measured alone. Every answer must pass that call's check.
func batchOfRolls() *call {
	calls := slices.Repeat([]string{`{"rollTest": {"test": {"pool": 12, "threshold": 3}}}`}, batchSize)
	members := `"calls": [` + strings.Join(calls, ",") + "]"
	return newCall(shadowrunv1.ShadowrunService_RunBatch_FullMethodName, members, func(r *shadowrunv1.RunBatchResponse) error {
		err := expect("answers", len(r.GetAnswers()), batchSize)
		for _, answer := range r.GetAnswers() {
			err = cmp.Or(err, rollTest.check(answer.GetRollTest()))
		}
		return err
	})
}

// compareBatches sets the rulings a second of batches against the baseline's empty calls a second.
func (r *run) compareBatches(ctx context.Context) error {
	const target = 4
	baseline, err := connect(r.lab.Baseline(ctx))
	if err != nil {
		return err
	}
	defer baseline.stop()
	whole, err := connect(r.lab.Serve(ctx, ""))
	if err != nil {
		return err
	}
	defer whole.stop()

	batch, ours := batchOfRolls(), []*lab.Process{whole.Process}
	empty := &side{name: "Baseline, gRPC", work: emptyCall.overGRPC(baseline.Client), processes: []*lab.Process{baseline.Process}}
	sides := []*side{
		{name: "`RollTest` in batches", target: target, work: batch.overGRPC(whole.Client), processes: ours},
		{name: "`RollTest` in batches, undecoded", target: target, work: batch.undecoded(whole.Client), processes: ours},
	}
	seen := peaks{}
	if err := r.takeTurns(ctx, seen, empty, sides[0], sides[1]); err != nil {
		return err
	}
	for _, s := range sides {
		for round := range s.rates {
			s.rates[round] *= batchSize
			s.cpu[round] /= batchSize
		}
	}
	r.rateTable(fmt.Sprintf("Rulings in batches of %d, from %d callers", batchSize, callers)).addSides(empty, sides...)
	memory := r.table("Peak resident memory, under those batches", "Process", "Peak", "Target")
	memory.addPeak("`paravent serve`", seen[whole.Process], serveTargetMiB)
	return nil
}
