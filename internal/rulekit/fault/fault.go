// Package fault is the one error type that callers get to see. It says why a
// call was refused in no language and for no transport; package statuses turns
// it into a gRPC status.
package fault

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"time"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// Reason is a value of paravent.common.v1.ErrorReason without its prefix. The
// contract says what each one means.
type Reason string

// The reasons.
const (
	MalformedRequest   Reason = "MALFORMED_REQUEST"
	InvalidField       Reason = "INVALID_FIELD"
	ForbiddenByRule    Reason = "FORBIDDEN_BY_RULE"
	MoreDiceNeeded     Reason = "MORE_DICE_NEEDED"
	WrongDice          Reason = "WRONG_DICE"
	TooCostly          Reason = "TOO_COSTLY"
	RequestTooLarge    Reason = "REQUEST_TOO_LARGE"
	UnknownRoute       Reason = "UNKNOWN_ROUTE"
	MethodNotAllowed   Reason = "METHOD_NOT_ALLOWED"
	ServiceUnavailable Reason = "SERVICE_UNAVAILABLE"
	DeadlineExceeded   Reason = "DEADLINE_EXCEEDED"
	Cancelled          Reason = "CANCELLED"
	Internal           Reason = "INTERNAL"
	Unauthenticated    Reason = "UNAUTHENTICATED"
	RateLimited        Reason = "RATE_LIMITED"
	Overloaded         Reason = "OVERLOADED"
	UnknownMethod      Reason = "UNKNOWN_METHOD"
	HeadersTooLarge    Reason = "HEADERS_TOO_LARGE"

	// These come from REST alone.
	OriginNotAllowed    Reason = "ORIGIN_NOT_ALLOWED"
	HostNotAllowed      Reason = "HOST_NOT_ALLOWED"
	UnsupportedEncoding Reason = "UNSUPPORTED_ENCODING"

	// These come from campaigns alone.
	PermissionDenied    Reason = "PERMISSION_DENIED"
	NotFound            Reason = "NOT_FOUND"
	StaleVersion        Reason = "STALE_VERSION"
	StaleCommitment     Reason = "STALE_COMMITMENT"
	RequestIDReused     Reason = "REQUEST_ID_REUSED"
	ForbiddenByCampaign Reason = "FORBIDDEN_BY_CAMPAIGN"
	CampaignFull        Reason = "CAMPAIGN_FULL"
	SlowReader          Reason = "SLOW_READER"
	StorageFull         Reason = "STORAGE_FULL"
	StorageUnavailable  Reason = "STORAGE_UNAVAILABLE"
)

// MaxCauses is where a search for causes may stop, so that input made of
// mistakes costs no more than good input. A status could not carry many more.
const MaxCauses = 50

// Error is a refusal, with every cause that was found.
type Error struct {
	Reason     Reason
	Causes     []Cause
	Metadata   map[string]string
	RetryAfter time.Duration // how long the caller should wait, if waiting helps
}

// Cause is one thing that is wrong.
type Cause struct {
	explain.Phrase

	Field string       // the path of the field at fault, in JSON names, if there is one
	Rule  explain.Rule // the rule that forbids it, if there is one
	Line  int          // the field's line, if it came from a file
}

// New refuses a call for a cause that lies in no single field or rule.
func New(reason Reason, key string, args ...explain.Arg) *Error {
	return At(reason, "", key, args...)
}

// At refuses a call because of one field.
func At(reason Reason, field, key string, args ...explain.Arg) *Error {
	return &Error{Reason: reason, Causes: []Cause{{Field: field, Phrase: explain.Say(key, args...)}}}
}

// Invalid refuses a field's value.
func Invalid(field, key string, args ...explain.Arg) error {
	return At(InvalidField, field, key, args...)
}

// Forbidden refuses what a rule of the game does not allow.
func Forbidden(rule explain.Rule, key string, args ...explain.Arg) error {
	return &Error{Reason: ForbiddenByRule, Causes: []Cause{{Rule: rule, Phrase: explain.Say(key, args...)}}}
}

// With returns the error with one more item of metadata.
func (e *Error) With(key, value string) *Error {
	metadata := map[string]string{key: value}
	maps.Copy(metadata, e.Metadata)
	return &Error{Reason: e.Reason, Causes: e.Causes, Metadata: metadata, RetryAfter: e.RetryAfter}
}

// After returns the error with the time that the caller should wait before trying again.
func (e *Error) After(wait time.Duration) *Error {
	return &Error{Reason: e.Reason, Causes: e.Causes, Metadata: e.Metadata, RetryAfter: wait}
}

// Error is for programmers; users read the causes as package texts words them.
func (e *Error) Error() string {
	var b strings.Builder
	b.WriteString(string(e.Reason))
	for _, c := range e.Causes {
		fmt.Fprintf(&b, " [%s%s %s]", c.Field, c.Rule, c.Key)
	}
	return b.String()
}

// Join returns the first error, with the causes of every later one that has the
// same reason, so that a refusal says all that is wrong. It skips nil errors.
func Join(errs ...error) error {
	var joined *Error
	for _, err := range errs {
		if err == nil {
			continue
		}
		refusal, ok := errors.AsType[*Error](err)
		if !ok {
			return err
		}
		if joined == nil {
			joined = &Error{Reason: refusal.Reason, Metadata: refusal.Metadata}
		}
		if refusal.Reason == joined.Reason {
			joined.Causes = append(joined.Causes, refusal.Causes...)
		}
	}
	if joined == nil {
		return nil
	}
	return joined
}

// Under places the invalid fields of err below a parent, so that code can name
// fields without knowing where its input sits in the request. An invalid field
// with no name is the parent itself. Other errors pass unchanged.
func Under(parent string, err error) error {
	refusal, ok := errors.AsType[*Error](err)
	if !ok || refusal.Reason != InvalidField {
		return err
	}
	moved := &Error{Reason: refusal.Reason, Metadata: refusal.Metadata}
	for _, cause := range refusal.Causes {
		cause.Field = Path(parent, cause.Field)
		moved.Causes = append(moved.Causes, cause)
	}
	return moved
}
