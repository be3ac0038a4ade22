// Package bearer reads the token of a campaign's member from a call.
package bearer

import (
	"context"
	"strings"

	"google.golang.org/grpc/metadata"
)

// Header is the metadata key that carries a token.
const Header = "authorization"

// Token returns the token of an incoming call, or "".
func Token(ctx context.Context) string { return From(metadata.ValueFromIncomingContext(ctx, Header)) }

// From returns the token among the values of an Authorization header, or "".
func From(values []string) string {
	for _, value := range values {
		if words := strings.Fields(value); len(words) == 2 && strings.EqualFold(words[0], "Bearer") {
			return words[1]
		}
	}
	return ""
}

// With returns a context whose outgoing calls carry a token.
func With(ctx context.Context, token string) context.Context {
	return metadata.AppendToOutgoingContext(ctx, Header, "Bearer "+token)
}
