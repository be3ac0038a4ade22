package redact

import (
	"slices"
	"strings"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/status"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// fieldTexts starts the keys of the texts that all services share for a wrong field. They quote only that field.
const fieldTexts = "field."

// Refusal returns a game's error, unless it may quote something that the caller may not read. Then
// only its reason is kept. hidden lists the paths, in the game's request, of what they may not read.
func Refusal(err error, open *commonv1.OpenTexts, hidden []string) error {
	reason := fault.Reason(statuses.Info(err).GetReason())
	if len(hidden) == 0 || !slices.Contains([]fault.Reason{fault.InvalidField, fault.ForbiddenByRule, fault.TooCostly}, reason) {
		return err // The other reasons tell of the dice that are due, or of the service.
	}
	causes := causesOf(err)
	closed := func(c cause) bool {
		isOpen := slices.Contains(open.GetRefusals(), c.key) || strings.HasPrefix(c.key, fieldTexts)
		return !isOpen || slices.ContainsFunc(hidden, func(path string) bool { return isWithin(c.field, path) })
	}
	if len(causes) == 0 || slices.ContainsFunc(causes, closed) {
		return fault.New(reason, WithheldRefusal)
	}
	return err
}

// WithheldRefusal is the key of the text that stands for a refusal which the reader may not read.
const WithheldRefusal = "refusal.withheld"

type cause struct{ key, field string }

func causesOf(err error) []cause {
	var causes []cause
	for _, detail := range status.Convert(err).Details() {
		switch detail := detail.(type) {
		case *errdetails.BadRequest:
			for _, violation := range detail.GetFieldViolations() {
				causes = append(causes, cause{key: violation.GetReason(), field: violation.GetField()})
			}
		case *errdetails.PreconditionFailure:
			for _, violation := range detail.GetViolations() {
				causes = append(causes, cause{key: violation.GetType()})
			}
		}
	}
	return causes
}

func isWithin(field, path string) bool {
	rest, found := strings.CutPrefix(field, path)
	return found && (rest == "" || rest[0] == '.' || rest[0] == '[')
}
