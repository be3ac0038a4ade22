package shadowrun

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/testkit/arbitrary"
)

// A campaign stores what comes back, so a field that the rules do not carry would be lost.
func TestSheetsComeBackWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	runner, vehicle := &shadowrunv1.Runner{}, &shadowrunv1.Vehicle{}
	for range 2000 {
		arbitrary.Mutate(random, runner)
		arbitrary.Mutate(random, vehicle)
		require.True(t, proto.Equal(runner, runnerOf(runnerFrom(runner))), "%v", runner)
		require.True(t, proto.Equal(vehicle, vehicleOf(*vehicleFrom(vehicle))), "%v", vehicle)
	}
}
