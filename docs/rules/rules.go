// Package rules embeds the rule pages, so that the console can show them offline.
package rules

import "embed"

// Pages holds one Markdown page for each game, named after it.
//
//go:embed *.md
var Pages embed.FS
