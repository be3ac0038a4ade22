package main

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/gateway"
	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/internal/server/access"
	"github.com/paravent-rpg/paravent/internal/server/telemetry"
	"github.com/paravent-rpg/paravent/services/campaign"
)

var update = flag.Bool("update", false, "rewrite the flags in docs/configuration.md")

const (
	configurationPage = "../../docs/configuration.md"
	generatedFromHere = "<!-- The rest is generated: go test ./cmd/paravent -run Configuration -update -->\n"
)

func grammar(t *testing.T, commands any) *kong.Node {
	t.Helper()
	parser, err := cli.NewParser(commands, &telemetry.LogConfig{}, kong.NoDefaultHelp())
	require.NoError(t, err)
	return parser.Model.Node
}

func writeFlags(page *strings.Builder, flags []*kong.Flag) {
	if len(flags) > 0 {
		page.WriteString("\n| Flag | Variable | Default | Meaning |\n| --- | --- | --- | --- |\n")
	}
	for _, f := range flags {
		name, byDefault := "--"+f.Name, ""
		if f.PlaceHolder != "" {
			name += " " + f.PlaceHolder
		}
		if f.Default != "" {
			byDefault = "`" + f.Default + "`"
		}
		fmt.Fprintf(page, "| `%s` | `%s` | %s | %s |\n", name, strings.Join(f.Envs, ", "), byDefault, f.Help)
	}
}

func writeCommand(page *strings.Builder, command *kong.Node) {
	usage := "paravent " + command.Path()
	for _, argument := range command.Positional {
		usage += " " + argument.ShortSummary()
	}
	fmt.Fprintf(page, "\n## `%s`\n\n%s\n", usage, command.Help)
	for i, argument := range command.Positional {
		fmt.Fprintf(page, "%s- `%s`: %s\n", strings.Repeat("\n", max(0, 1-i)), argument.Name, argument.Help)
	}
	groups := map[string][]*kong.Flag{}
	for _, f := range command.Flags {
		title := cmp.Or(f.Group, &kong.Group{}).Title
		groups[title] = append(groups[title], f)
	}
	for _, title := range slices.Sorted(maps.Keys(groups)) {
		if title != "" {
			fmt.Fprintf(page, "\n### %s\n", title)
		}
		writeFlags(page, groups[title])
	}
}

func describeFlags(t *testing.T) string {
	var page strings.Builder
	root, described := grammar(t, &commands{}), map[string]bool{}
	page.WriteString("\n## Every command\n")
	writeFlags(&page, slices.DeleteFunc(slices.Clone(root.Flags), func(f *kong.Flag) bool { return f.Hidden }))
	for _, command := range root.Leaves(true) {
		writeCommand(&page, command)
		for _, f := range slices.Concat(root.Flags, command.Flags) {
			described[f.Name+f.Help] = true
		}
	}
	page.WriteString("\n## `gateway`\n\nBesides those that it shares with `paravent serve`:\n")
	writeFlags(&page, slices.DeleteFunc(grammar(t, &gateway.Command{}).Flags, func(f *kong.Flag) bool { return described[f.Name+f.Help] }))
	page.WriteString("\n## `campaign`\n\nBesides those that it shares with `paravent serve` or `gateway`:\n")
	for _, f := range grammar(t, &gateway.Command{}).Flags {
		described[f.Name+f.Help] = true
	}
	serve := grammar(t, &campaign.Commands{}).DefaultCmd
	writeFlags(&page, slices.DeleteFunc(serve.Flags, func(f *kong.Flag) bool { return described[f.Name+f.Help] }))
	return page.String()
}

func TestTheConfigurationPageFollowsTheFlags(t *testing.T) {
	page, err := os.ReadFile(configurationPage)
	require.NoError(t, err)
	written, generated, found := strings.Cut(string(page), generatedFromHere)
	require.True(t, found)
	if *update {
		generated = describeFlags(t)
		require.NoError(t, os.WriteFile(configurationPage, []byte(written+generatedFromHere+generated), 0o644))
	}
	require.Equal(t, describeFlags(t), generated, generatedFromHere)
	for flag, byDefault := range map[string]int{
		"key-rate": access.DefaultKeyRate, "member-rate": access.DefaultMemberRate,
		"anonymous-rate": access.DefaultAnonymousRate, "campaign-quota": access.DefaultCampaignQuota,
	} {
		assert.Regexp(t, fmt.Sprintf(`(?m)^\| .--%s .*Default: %d `, flag, byDefault), generated)
	}
}

// A process ignores a variable that it does not know, so a misspelt one would pass unseen.
func TestDeploymentsSetOnlyKnownVariables(t *testing.T) {
	known := regexp.MustCompile(`PARAVENT_\w+`).FindAllString(describeFlags(t), -1)
	setting := regexp.MustCompile(`(?m)(?:^ +|name: )(PARAVENT_\w+)[:,]`)
	compose, err := filepath.Glob("../../deploy/*.yaml")
	require.NoError(t, err)
	manifests, err := filepath.Glob("../../deploy/kubernetes/*/*.yaml")
	require.NoError(t, err)
	var set []string
	for _, file := range append(compose, manifests...) {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, match := range setting.FindAllStringSubmatch(string(text), -1) {
			set = append(set, match[1])
			assert.Contains(t, known, match[1], file)
		}
	}
	assert.Subset(t, set, []string{"PARAVENT_API_KEYS", "PARAVENT_DRAIN_DELAY"})
}
