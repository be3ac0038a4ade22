package examples_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/e2e/process"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

// chat types into a running bot, and reads its replies.
type chat struct {
	t       *testing.T
	admin   scenario.Client
	typing  io.Writer
	replies *bufio.Scanner
}

func startBot(t *testing.T, server *process.Server) *chat {
	t.Helper()
	// The bot ends when its input does, which is after the end of the test's context.
	bot := exec.CommandContext(context.WithoutCancel(t.Context()), "go", "-C", "examples", "run", "./chatbot", "-grpc", server.GRPC)
	bot.Stderr = t.Output()
	typing, err := bot.StdinPipe()
	require.NoError(t, err)
	replies, err := bot.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, bot.Start())
	t.Cleanup(func() {
		assert.NoError(t, typing.Close())
		assert.NoError(t, bot.Wait())
	})
	return &chat{t: t, admin: scenario.Client{URL: "http://" + server.Admin}, typing: typing, replies: bufio.NewScanner(replies)}
}

// try sends a message, checks that it took exactly one call, and returns the reply.
func (c *chat) try(format string, args ...any) string {
	c.t.Helper()
	message := fmt.Sprintf(format, args...)
	before := c.calls()
	_, err := fmt.Fprintln(c.typing, message)
	require.NoError(c.t, err)
	var lines []string
	for c.replies.Scan() && c.replies.Text() != "" {
		lines = append(lines, strings.TrimPrefix(c.replies.Text(), "  "))
	}
	require.Greater(c.t, len(lines), 1, "no reply to %q", message)
	c.t.Log(strings.Join(lines, "\n  "))
	require.Equal(c.t, 1, c.calls()-before, "calls made by %q", message)
	return strings.Join(lines[1:], "\n")
}

// say is try for a command that must succeed.
func (c *chat) say(format string, args ...any) string {
	c.t.Helper()
	reply := c.try(format, args...)
	require.NotContains(c.t, reply, "Refused")
	return reply
}

var callCount = regexp.MustCompile(`(?m)^paravent_calls_total\{.*method="(\w+)".*service="([\w.]+)"\} (\d+)$`)

// calls counts what the server has answered, apart from the calls that it makes itself: to the game, and to check a token.
func (c *chat) calls() int {
	total := 0
	for _, found := range callCount.FindAllStringSubmatch(c.admin.Do(c.t, http.MethodGet, "/metrics", "").Text, -1) {
		method := found[1]
		count, err := strconv.Atoi(found[3])
		require.NoError(c.t, err)
		if method == "ImportRunner" || strings.HasSuffix(found[2], "CampaignService") && method != "GetMembership" {
			total += count
		}
	}
	return total
}
