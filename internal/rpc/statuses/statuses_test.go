package statuses_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/texts"
)

func TestEveryReasonOfTheContractHasACode(t *testing.T) {
	for number, name := range commonv1.ErrorReason_name {
		reason := strings.TrimPrefix(name, "ERROR_REASON_")
		st := statuses.From(fault.New(fault.Reason(reason), "error.internal"), texts.Shared(), texts.English)
		assert.Equal(t, number == 0, st.Code() == codes.OK, reason)
	}
}

func TestOnlyWhatCanSucceedLaterHasACodeThatClientsRetry(t *testing.T) {
	var retried []string
	for _, name := range commonv1.ErrorReason_name {
		reason := strings.TrimPrefix(name, "ERROR_REASON_")
		code := statuses.From(fault.New(fault.Reason(reason), "error.internal"), texts.Shared(), texts.English).Code()
		if code == codes.Unavailable || code == codes.ResourceExhausted {
			retried = append(retried, reason)
		}
	}
	want := []string{"RATE_LIMITED", "OVERLOADED", "SERVICE_UNAVAILABLE", "STORAGE_UNAVAILABLE", "STORAGE_FULL", "SLOW_READER"}
	assert.ElementsMatch(t, want, retried)
}

func TestUnforeseenErrorsAreWithheld(t *testing.T) {
	st := statuses.From(errors.New("password=hunter2"), texts.Shared(), texts.French)
	assert.Equal(t, codes.Internal, st.Code())
	assert.Contains(t, st.Message(), "erreur interne de Paravent")
	assert.NotContains(t, st.Proto().String(), "hunter2")
}

func TestContextErrorsKeepTheirMeaning(t *testing.T) {
	for err, code := range map[error]codes.Code{context.Canceled: codes.Canceled, context.DeadlineExceeded: codes.DeadlineExceeded} {
		assert.Equal(t, code, statuses.From(fmt.Errorf("query: %w", err), texts.Shared(), texts.English).Code())
	}
}

func TestAWordedStatusPassesUnchanged(t *testing.T) {
	worded := statuses.From(fault.Invalid("a", "field.required"), texts.Shared(), texts.French)
	again := statuses.From(fmt.Errorf("call: %w", worded.Err()), texts.Shared(), texts.English)
	assert.True(t, proto.Equal(worded.Proto(), again.Proto()))
}

func TestManyCausesFitInTrailers(t *testing.T) {
	var errs []error
	for i := range 10_000 {
		errs = append(errs, fault.Invalid(fault.Item("dice.faces", i), "field.required"))
	}
	st := statuses.From(fault.Join(errs...), texts.Shared(), texts.French)
	require.Regexp(t, `^dice.faces\[0\]\x{a0}: .*\x{a0}; et 99\d\d de plus$`, st.Message())
	// The details travel in base64, and the message percent-encoded beside them.
	assert.Less(t, proto.Size(st.Proto())*4/3+3*len(st.Message()), 8<<10)
}
