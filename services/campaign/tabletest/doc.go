// Package tabletest plays random tables through gRPC and REST, and holds the campaign service to a
// plain model of what docs/table.md promises. It has only tests, which import none of the service's logic.
//
//   - Each call is allowed or refused as the model says, and a refused one leaves no entry.
//   - Boxes, Edge and power points change by what each entry dealt, and by nothing else.
//   - No player obtains a canary from a sheet, an entry or a threshold that they may not read.
//   - Every member's export verifies.
//
// A table's seed fixes its moves, its dice and its log, whatever the order of goroutines.
// To play more tables than the cases need: go test ./services/campaign/tabletest -tables 200
package tabletest
