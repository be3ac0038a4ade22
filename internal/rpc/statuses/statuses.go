// Package statuses is the one place where errors become gRPC statuses.
package statuses

import (
	"context"
	"errors"
	"strings"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/protoadapt"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// Domain is the domain of every ErrorInfo.
const Domain = "paravent"

// A status travels in HTTP/2 trailers, which many clients cap at 8 KiB. These
// two bounds keep it under that, however many things are wrong.
const (
	detailBudget  = 2500
	messageBudget = 400
)

// codeOf holds the code of each reason. Clients retry UNAVAILABLE and RESOURCE_EXHAUSTED,
// so those are only for a request that can succeed later, unchanged.
var codeOf = map[fault.Reason]codes.Code{
	fault.MalformedRequest:   codes.InvalidArgument,
	fault.InvalidField:       codes.InvalidArgument,
	fault.ForbiddenByRule:    codes.FailedPrecondition,
	fault.MoreDiceNeeded:     codes.FailedPrecondition,
	fault.WrongDice:          codes.InvalidArgument,
	fault.TooCostly:          codes.InvalidArgument,
	fault.RequestTooLarge:    codes.InvalidArgument,
	fault.UnknownRoute:       codes.NotFound,
	fault.MethodNotAllowed:   codes.Unimplemented,
	fault.ServiceUnavailable: codes.Unavailable,
	fault.DeadlineExceeded:   codes.DeadlineExceeded,
	fault.Cancelled:          codes.Canceled,
	fault.Internal:           codes.Internal,
	fault.Unauthenticated:    codes.Unauthenticated,
	fault.RateLimited:        codes.ResourceExhausted,
	fault.Overloaded:         codes.Unavailable,
	fault.UnknownMethod:      codes.Unimplemented,
	fault.HeadersTooLarge:    codes.InvalidArgument,

	fault.OriginNotAllowed:    codes.PermissionDenied,
	fault.HostNotAllowed:      codes.PermissionDenied,
	fault.UnsupportedEncoding: codes.InvalidArgument,

	fault.PermissionDenied:    codes.PermissionDenied,
	fault.NotFound:            codes.NotFound,
	fault.StaleVersion:        codes.Aborted,
	fault.StaleCommitment:     codes.Aborted,
	fault.RequestIDReused:     codes.AlreadyExists,
	fault.ForbiddenByCampaign: codes.FailedPrecondition,
	fault.CampaignFull:        codes.FailedPrecondition,
	fault.SlowReader:          codes.ResourceExhausted,
	fault.StorageFull:         codes.ResourceExhausted,
	fault.StorageUnavailable:  codes.Unavailable,
}

// From turns any error into a status that a caller may see. A status that
// another Paravent service has already worded passes unchanged. An error that
// nobody foresaw becomes INTERNAL, and its text is withheld.
func From(err error, catalog *texts.Catalog, lang texts.Language) *status.Status {
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return fromFault(refusal, catalog, lang)
	}
	st := statusOf(err)
	switch {
	case Info(err) != nil:
		return st
	case errors.Is(err, context.DeadlineExceeded) || st.Code() == codes.DeadlineExceeded:
		return fromFault(fault.New(fault.DeadlineExceeded, "error.deadline"), catalog, lang)
	case errors.Is(err, context.Canceled) || st.Code() == codes.Canceled:
		return fromFault(fault.New(fault.Cancelled, "error.cancelled"), catalog, lang)
	default:
		return fromFault(fault.New(fault.Internal, "error.internal"), catalog, lang)
	}
}

// Info returns the ErrorInfo of a status that Paravent made, or nil.
func Info(err error) *errdetails.ErrorInfo {
	if fixed, ok := errors.AsType[*Fixed](err); ok {
		return fixed.info
	}
	for _, detail := range statusOf(err).Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok && info.GetDomain() == Domain {
			return info
		}
	}
	return nil
}

// ReasonOf returns the reason of a refusal, whether or not it has been worded yet. For any other error it returns "".
func ReasonOf(err error) fault.Reason {
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return refusal.Reason
	}
	return fault.Reason(Info(err).GetReason())
}

// statusOf differs from status.Convert in that it keeps the message of a wrapped status.
func statusOf(err error) *status.Status {
	var carrier interface{ GRPCStatus() *status.Status }
	if errors.As(err, &carrier) {
		return carrier.GRPCStatus()
	}
	return status.Convert(err)
}

func fromFault(refusal *fault.Error, catalog *texts.Catalog, lang texts.Language) *status.Status {
	message := summarise(refusal.Causes, catalog, lang)
	details := []protoadapt.MessageV1{
		&errdetails.ErrorInfo{Reason: string(refusal.Reason), Domain: Domain, Metadata: refusal.Metadata},
		&errdetails.LocalizedMessage{Locale: lang.String(), Message: message},
	}
	fields, rules := violations(refusal.Causes, catalog, lang)
	if len(fields) > 0 {
		details = append(details, &errdetails.BadRequest{FieldViolations: fields})
	}
	if len(rules) > 0 {
		details = append(details, &errdetails.PreconditionFailure{Violations: rules})
	}
	if refusal.RetryAfter > 0 {
		details = append(details, &errdetails.RetryInfo{RetryDelay: durationpb.New(refusal.RetryAfter)})
	}
	bare := status.New(codeOf[refusal.Reason], message)
	detailed, err := bare.WithDetails(details...)
	if err != nil {
		return bare
	}
	return detailed
}

func summarise(causes []fault.Cause, catalog *texts.Catalog, lang texts.Language) string {
	var lines []string
	size := 0
	for i, cause := range causes {
		line := catalog.WordCause(lang, cause)
		size += len(line)
		if i > 0 && size > messageBudget {
			lines = append(lines, catalog.Word(lang, explain.Say("error.more_causes", explain.Int("count", len(causes)-i))))
			break
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, catalog.Word(lang, explain.Say("error.separator")))
}

func violations(causes []fault.Cause, catalog *texts.Catalog, lang texts.Language) (
	fields []*errdetails.BadRequest_FieldViolation, rules []*errdetails.PreconditionFailure_Violation,
) {
	size := 0
	for _, cause := range causes {
		if size > detailBudget {
			break
		}
		why := catalog.Word(lang, cause.Phrase)
		size += len(cause.Field) + len(cause.Key) + len(why)
		if cause.Field != "" {
			fields = append(fields, &errdetails.BadRequest_FieldViolation{Field: cause.Field, Description: why, Reason: cause.Key})
		}
		if cause.Rule != "" {
			rules = append(rules, &errdetails.PreconditionFailure_Violation{Type: cause.Key, Subject: string(cause.Rule), Description: why})
		}
	}
	return fields, rules
}
