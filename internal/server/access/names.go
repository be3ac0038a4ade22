package access

import (
	"context"

	"github.com/paravent-rpg/paravent/internal/rpc"
)

// KeyNames returns a function that gives the name of the key that a call holds, or "" if it is none
// of entries. Unlike the caller that a gateway passes on, that name cannot be claimed without the key.
func KeyNames(entries []string) (func(context.Context) string, error) {
	keys, err := parseKeys(entries)
	return func(ctx context.Context) string {
		call := rpc.CallFrom(ctx)
		if call == nil {
			return ""
		}
		name, _ := keys.nameOf(first(call.Header(ctx, KeyHeader)))
		return name
	}, err
}
