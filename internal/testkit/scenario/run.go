package scenario

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// Played is a case as it ran.
type Played struct {
	Case    Case
	Method  *rpcinfo.Method
	Request proto.Message // nil when the body is too malformed to become one
	Reply   Reply
}

// Run plays every case over REST, in both languages, and over gRPC, whose answer
// must be the same. The services' generated packages must be linked in.
func Run(t *testing.T, client Client, files ...File) []Played {
	t.Helper()
	var all []Played
	for _, file := range files {
		answers := map[string]any{}
		for _, c := range file.Cases {
			t.Run(file.Name+"/"+c.Name, func(t *testing.T) {
				played := play(t, client, c, answers)
				answers[c.As] = played.Reply.JSON
				all = append(all, played)
			})
		}
	}
	return all
}

func play(t *testing.T, client Client, c Case, answers map[string]any) Played {
	request, err := fill(c.Request, answers)
	require.NoError(t, err)
	c.Expect, err = fill(c.Expect, answers)
	require.NoError(t, err)
	var body []byte
	if request != nil {
		body, err = json.Marshal(request)
		require.NoError(t, err)
	}
	verb, path := c.target()
	played := Played{Case: c, Reply: client.Do(t, verb, path, string(body))}
	c.check(t, played.Reply)
	french := client.With("Accept-Language", "fr").Do(t, verb, path, string(body))
	assert.NotContains(t, played.Reply.Text+french.Text, texts.Unworded, "a text or one of its values is missing")

	target, err := url.Parse(path)
	require.NoError(t, err)
	played.Method = rpcinfo.Find(verb, target.Path)
	require.NotNil(t, played.Method, "no RPC has this route")
	message := played.Method.Request.New().Interface()
	if lenient.JSON(body, message) == nil && lenient.Query(target.Query(), message) == nil {
		played.Request = message
		compareWithGRPC(t, client, played)
	}
	return played
}

func (c Case) check(t *testing.T, reply Reply) {
	if c.Refused != "" {
		var code codes.Code
		require.NoError(t, code.UnmarshalJSON([]byte(strconv.Quote(c.Refused))))
		require.EqualValues(t, code, Pick(reply.JSON, "code"), reply.Text)
		for _, mention := range c.Mentions {
			assert.Contains(t, strings.ToLower(reply.Text), strings.ToLower(mention))
		}
		return
	}
	require.Equal(t, http.StatusOK, reply.Status, reply.Text)
	if c.Expect != nil {
		assert.Empty(t, Differences(c.Expect, reply.JSON, "response"))
	}
	assert.Subset(t, reply.OfSteps("key"), c.Steps, "the working lacks a step")
}

// OfSteps returns one text field of each step of the reply's report.
func (r Reply) OfSteps(field string) []string {
	steps, _ := Pick(r.JSON, "report.steps").([]any)
	values := make([]string, len(steps))
	for i, step := range steps {
		values[i], _ = Pick(step, field).(string)
	}
	return values
}

func compareWithGRPC(t *testing.T, client Client, played Played) {
	request := proto.Clone(played.Request)
	overREST := played.Reply.Text
	if seed, _ := Pick(played.Reply.JSON, "report.roll.seed").(string); strings.Contains(overREST, "SOURCE_SERVER") {
		dice := request.ProtoReflect().Mutable(request.ProtoReflect().Descriptor().Fields().ByName("dice")).Message().Interface()
		require.NoError(t, lenient.Query(url.Values{"seed": {seed}}, dice))
		overREST = strings.Replace(overREST, "SOURCE_SERVER", "SOURCE_SEED", 1)
	}
	answer := played.Method.Response.New().Interface()
	if err := client.Conn.Invoke(client.Context(t), played.Method.FullName, request, answer); err != nil {
		answer = status.Convert(err).Proto()
	}
	overGRPC, err := protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(answer)
	require.NoError(t, err)
	assert.JSONEq(t, overREST, string(overGRPC), "gRPC and REST differ")
}
