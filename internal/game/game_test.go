package game

import (
	"context"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

func newGame(t *testing.T) *Game[*shadowrunv1.Rules, struct{}] {
	t.Helper()
	files := fstest.MapFS{
		"packs/house.yaml": {Data: []byte("game: shadowrun")},
		"texts/test.yaml":  {Data: []byte(`note: {en: "{text}", fr: "{text}"}`)},
	}
	compile := func(*shadowrunv1.Rules) (struct{}, error) { return struct{}{}, nil }
	g, err := New(commonv1.Game_GAME_SHADOWRUN, files, compile, packs.Config{})
	require.NoError(t, err)
	return g
}

func TestOnlyACostlyCallWaitsInTheQueue(t *testing.T) {
	g := newGame(t)
	synctest.Test(t, func(t *testing.T) {
		g.queue = newCostlyQueue(0) // It has no room.
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		rule := func(Call[struct{}]) (*shadowrunv1.RollTestResponse, error) {
			return &shadowrunv1.RollTestResponse{}, nil
		}
		_, err := Answer(ctx, g, &shadowrunv1.ApplyDamageRequest{}, rule)
		require.NoError(t, err)
		_, err = Answer(ctx, g, &shadowrunv1.GetTestOddsRequest{}, rule)
		require.ErrorIs(t, err, context.DeadlineExceeded)
	})
}

func TestAnAnswerPastFourMebibytesIsRefused(t *testing.T) {
	g := newGame(t)
	// Each step holds its text twice: worded, and as an argument.
	answer := func(steps int, brief bool) (*shadowrunv1.RollTestResponse, error) {
		request := &shadowrunv1.RollTestRequest{Options: &commonv1.Options{Brief: brief}}
		return Answer(t.Context(), g, request, func(call Call[struct{}]) (*shadowrunv1.RollTestResponse, error) {
			for range steps {
				call.Log.Note("SR-1", "note", explain.Text("text", strings.Repeat("x", 32<<10)))
			}
			_, err := call.Dice.One(6, dice.Purpose{Key: "test"})
			return &shadowrunv1.RollTestResponse{}, err
		})
	}
	response, err := answer(63, false)
	require.NoError(t, err)
	assert.Greater(t, proto.Size(response), 63<<16)

	_, err = answer(64, false)
	var refusal *fault.Error
	require.ErrorAs(t, err, &refusal)
	assert.Equal(t, fault.TooCostly, refusal.Reason)
	assert.Equal(t, "answer.too_large", refusal.Causes[0].Key)
	assert.Equal(t, map[string]string{"diceDrawn": "1"}, refusal.Metadata)

	_, err = answer(64, true)
	require.NoError(t, err)
}
