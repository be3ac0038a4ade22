// Package rules embeds the rule pages, so that the console can show them offline.
package rules

import "embed"

// Pages holds one Markdown page for each game, named after it, and its French twin in the folder fr.
//
//go:embed *.md fr/*.md
var Pages embed.FS
