// Package descriptors embeds the compiled contracts that `make generate` writes beside it.
package descriptors

import _ "embed"

// Set is a google.protobuf.FileDescriptorSet of the contracts, with their comments and all that they import.
//
//go:embed paravent.binpb
var Set []byte

// Files names the files of [Set] for which a client needs stubs, one a line, as protoc reads them from `@files.txt`.
//
//go:embed files.txt
var Files []byte
