package statuses

import (
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/status"

	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// Fixed is a refusal that is the same for every caller of a language. It is
// worded once and shared, so whatever is derived from it can be kept too.
type Fixed struct {
	status *status.Status
	info   *errdetails.ErrorInfo
}

// NewFixed words a refusal with the shared texts.
func NewFixed(refusal *fault.Error, lang texts.Language) *Fixed {
	worded := fromFault(refusal, texts.Shared(), lang)
	return &Fixed{status: worded, info: Info(worded.Err())}
}

func (f *Fixed) Error() string { return f.status.String() }

// GRPCStatus lets package status read the error.
func (f *Fixed) GRPCStatus() *status.Status { return f.status }
