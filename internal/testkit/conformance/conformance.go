// Package conformance is the test suite that every rule service must pass.
package conformance

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

// RuleIDs returns the ids of a game's rules, from the first to the last.
func RuleIDs(prefix string, last int) []string {
	ids := make([]string, last)
	for i := range ids {
		ids[i] = fmt.Sprintf("%s-%d", prefix, i+1)
	}
	return ids
}

// Run tests a rule service that client reaches. Call it from the service's
// folder: it reads the scenarios in testdata, the source, and the game's rule pages.
func Run(t *testing.T, client scenario.Client, service rpc.Service, rules []string) {
	t.Helper()
	methods, err := rpcinfo.Methods(protoreflect.FullName(service.Desc.ServiceName))
	require.NoError(t, err)
	files := scenario.Load(t, "testdata")
	cases := 0
	for _, file := range files {
		cases += len(file.Cases)
	}
	played := scenario.Run(t, client, files...)

	t.Run("contract", func(t *testing.T) { CheckBounds(t, methods) })
	t.Run("options", func(t *testing.T) { checkOptions(t, methods) })
	t.Run("texts", func(t *testing.T) { CheckTexts(t, service.Texts, ".") })
	t.Run("rule pages", func(t *testing.T) {
		page := rpcinfo.ShortName(service.Desc.ServiceName) + ".md"
		checkRulePage(t, client, filepath.Join("..", "..", "docs", "rules", page), rules)
		checkRulePage(t, client, filepath.Join("..", "..", "docs", "rules", "fr", page), rules)
	})
	if len(played) < cases {
		return // Some scenarios failed or were filtered out, and the rest builds on all of them.
	}
	t.Run("coverage", func(t *testing.T) { checkCoverage(t, methods, rules, played) })
	t.Run("properties", func(t *testing.T) { checkProperties(t, client, played) })
	t.Run("batch", func(t *testing.T) { checkBatch(t, client, methods, played) })
}

func checkRulePage(t *testing.T, client scenario.Client, path string, rules []string) {
	page, err := os.ReadFile(path)
	require.NoError(t, err)
	for _, rule := range rules {
		assert.Equal(t, 1, strings.Count(string(page), "\n## "+rule+" "), "headings for %s", rule)
	}
	assert.Positive(t, scenario.RunPage(t, client, path), "the page shows no request")
}

func checkCoverage(t *testing.T, methods []*rpcinfo.Method, rules []string, played []scenario.Played) {
	for _, method := range methods {
		assert.True(t, method.Batch != nil || slices.ContainsFunc(played, func(p scenario.Played) bool {
			return p.Method.FullName == method.FullName && p.Case.Refused == ""
		}), "no scenario gets an answer from %s", method.FullName)
	}
	for _, rule := range rules {
		assert.True(t, slices.ContainsFunc(played, func(p scenario.Played) bool {
			return slices.Contains(p.Case.Rules, rule) && strings.Contains(p.Reply.Text, `"`+rule+`"`)
		}), "no scenario both names %s and shows it in a step or a refusal", rule)
	}
	for _, p := range played {
		assert.Subset(t, rules, append(p.Reply.OfSteps("rule"), p.Case.Rules...), "%s: unknown rule id", p.Case.Name)
	}
}
