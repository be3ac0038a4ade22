// Package typescript embeds the declarations that `make generate` writes beside it.
package typescript

import _ "embed"

// Declarations gives the TypeScript types of the REST API's JSON.
//
//go:embed paravent.d.ts
var Declarations []byte
