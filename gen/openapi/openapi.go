// Package openapi embeds the OpenAPI document that `make generate` writes beside it.
package openapi

import _ "embed"

// Document describes every REST route, in OpenAPI 3.1.
//
//go:embed paravent.json
var Document []byte
