package conformance

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	statuspb "google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/testkit/arbitrary"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

// batcher sends a game's batches.
type batcher struct {
	*rpcinfo.Method

	client scenario.Client
}

type call struct {
	method  *rpcinfo.Method
	request proto.Message
}

// checkBatch fails unless a batch can hold every ruling of the game, and answers each as it is answered alone.
func checkBatch(t *testing.T, client scenario.Client, methods []*rpcinfo.Method, played []scenario.Played) {
	at := slices.IndexFunc(methods, func(method *rpcinfo.Method) bool { return method.Batch != nil })
	require.GreaterOrEqual(t, at, 0, "the game has no batch")
	b := batcher{Method: methods[at], client: client}
	for _, method := range methods {
		readsPacks := method.Verb == http.MethodGet || method.Descriptor.Name() == "MergeRules"
		if !readsPacks && method.MaxRequestBytes == 0 && method != b.Method {
			require.NotNil(t, b.Batch.FieldFor(method), "%s is missing from BatchCall and BatchAnswer", method.FullName)
		}
	}
	groups := b.groupBySettings(t, played)
	t.Run("answers as its calls do alone", func(t *testing.T) {
		for _, calls := range groups {
			b.compare(t, calls)
		}
	})
	plain := groups[""]
	good := plain[slices.IndexFunc(plain, func(c call) bool { return !b.alone(t, c).Has(b.errorField()) })]
	t.Run("a bad call fails alone", func(t *testing.T) { b.checkBadCalls(t, good) })
	t.Run("an unreadable call fails alone", func(t *testing.T) { b.checkUnreadable(t, good) })
	t.Run("limits", func(t *testing.T) { b.checkLimits(t) })
}

// groupBySettings returns seeded requests by their options and house rules: a few answered and
// refused ones of each RPC for each setting, and a variation of each.
func (b batcher) groupBySettings(t *testing.T, played []scenario.Played) map[string][]call {
	const perKind = 2
	groups := map[string][]call{}
	taken := map[string]int{}
	random := rand.New(rand.NewPCG(3, 4))
	for _, p := range played {
		if p.Request == nil || b.Batch.FieldFor(p.Method) == nil {
			continue
		}
		settings, err := proto.MarshalOptions{Deterministic: true}.Marshal(b.settingsOf(p.Request).Interface())
		require.NoError(t, err)
		kind := fmt.Sprint(string(settings), p.Method.FullName, p.Case.Refused)
		taken[kind]++
		if taken[kind] > perKind {
			continue
		}
		request := proto.Clone(p.Request)
		if rolls, ok := request.(interface{ GetDice() *commonv1.Dice }); ok && rolls.GetDice() == nil {
			setDice(request, &commonv1.Dice{Seed: new("batch")})
		}
		varied := proto.Clone(request)
		if situation := situationOf(varied); situation != varied {
			arbitrary.Mutate(random, situation)
		}
		groups[string(settings)] = append(groups[string(settings)], call{p.Method, request}, call{p.Method, varied})
	}
	return groups
}

var sharedFields = []protoreflect.Name{"options", "house_rules"}

// settingsOf returns a batch with no calls, and the options and house rules of a request.
func (b batcher) settingsOf(request proto.Message) protoreflect.Message {
	batch := b.Request.New()
	from := request.ProtoReflect()
	for _, name := range sharedFields {
		if field := from.Descriptor().Fields().ByName(name); from.Has(field) {
			batch.Set(batch.Descriptor().Fields().ByName(name), from.Get(field))
		}
	}
	return batch
}

// add appends a call to a batch as it is, and returns the batch's new item.
func (b batcher) add(batch protoreflect.Message, c call) protoreflect.Message {
	item := batch.Mutable(b.Batch.Calls).List().AppendMutable().Message()
	item.Set(b.Batch.FieldFor(c.method), protoreflect.ValueOfMessage(c.request.ProtoReflect()))
	return item
}

func (b batcher) send(t *testing.T, batch protoreflect.Message) (protoreflect.List, error) {
	response := b.Response.New()
	err := b.client.Conn.Invoke(b.client.Context(t), b.FullName, batch.Interface(), response.Interface())
	return response.Get(b.Batch.Answers).List(), err
}

func (b batcher) errorField() protoreflect.FieldDescriptor {
	return b.Batch.Answers.Message().Fields().ByName("error")
}

// alone makes a call on its own, and returns the result in the shape of a batch's answer.
func (b batcher) alone(t *testing.T, c call) protoreflect.Message {
	answer := b.Response.New().Mutable(b.Batch.Answers).List().NewElement().Message()
	field := answer.Descriptor().Fields().ByName(b.Batch.FieldFor(c.method).Name())
	response := answer.Mutable(field).Message().Interface()
	if err := b.client.Conn.Invoke(b.client.Context(t), c.method.FullName, c.request, response); err != nil {
		answer.Set(b.errorField(), protoreflect.ValueOfMessage(status.Convert(err).Proto().ProtoReflect()))
	}
	return answer
}

// compare sends calls that have the same settings in one batch, and then one by one.
func (b batcher) compare(t *testing.T, calls []call) {
	batch := b.settingsOf(calls[0].request)
	for _, c := range calls {
		bare := proto.Clone(c.request).ProtoReflect()
		for _, name := range sharedFields {
			bare.Clear(bare.Descriptor().Fields().ByName(name))
		}
		b.add(batch, call{c.method, bare.Interface()})
	}
	answers, err := b.send(t, batch)
	if err != nil {
		assert.True(t, b.alone(t, calls[0]).Has(b.errorField()), "only bad settings fail a whole batch: %v", err)
		return
	}
	require.Equal(t, len(calls), answers.Len())
	for i, c := range calls {
		// As JSON, since the encoding of an error's metadata has no fixed order.
		want, got := jsonOf(t, b.alone(t, c).Interface()), jsonOf(t, answers.Get(i).Message().Interface())
		require.Equal(t, want, got, "%s: %v", c.method.FullName, lazyJSON{c.request})
	}
}

func (b batcher) checkBadCalls(t *testing.T, good call) {
	unknownField := protowire.AppendVarint(protowire.AppendTag(nil, 999, protowire.VarintType), 1)
	withOptions, withUnknown := proto.Clone(good.request), proto.Clone(good.request)
	proto.Merge(part(withOptions, "options", true), &commonv1.Options{Pack: "house"})
	withUnknown.ProtoReflect().SetUnknown(unknownField)

	batch := b.Request.New()
	b.add(batch, call{good.method, withOptions})
	b.add(batch, call{good.method, withUnknown})
	b.add(batch, good).SetUnknown(unknownField)
	batch.Mutable(b.Batch.Calls).List().AppendMutable()
	b.add(batch, good)
	answers, err := b.send(t, batch)
	require.NoError(t, err)
	for i, want := range []string{"options: the calls of a batch share", "999", "999", "call: "} {
		refusal, _ := answers.Get(i).Message().Get(b.errorField()).Message().Interface().(*statuspb.Status)
		assert.Contains(t, refusal.GetMessage(), want)
	}
	assert.False(t, answers.Get(4).Message().Has(b.errorField()))
}

func (b batcher) checkUnreadable(t *testing.T, good call) {
	const unreadable = `{"nonsense": 1}`
	name, readable := b.Batch.FieldFor(good.method).JSONName(), jsonOf(t, good.request)
	french := b.client.With("Accept-Language", "fr")
	body := fmt.Sprintf(`{"calls": [{%[1]q: %s}, {%[1]q: %[3]s}, {"chess": {}}, 7]}`, name, unreadable, readable)
	reply := french.Do(t, http.MethodPost, b.Route, body)
	require.Equal(t, http.StatusOK, reply.Status, reply.Text)
	assert.Equal(t, french.Do(t, http.MethodPost, good.method.Route, unreadable).JSON, scenario.Pick(reply.JSON, "answers[0].error"))
	assert.Equal(t, french.Do(t, http.MethodPost, good.method.Route, readable).JSON, scenario.Pick(reply.JSON, "answers[1]."+name))
	assert.Contains(t, scenario.Pick(reply.JSON, "answers[2].error.message"), "chess")
	assert.Contains(t, scenario.Pick(reply.JSON, "answers[3].error.message"), "un objet")
}

func (b batcher) checkLimits(t *testing.T) {
	send := func(calls int, rest string) scenario.Reply {
		list := strings.Join(slices.Repeat([]string{"{}"}, calls), ",")
		return b.client.Do(t, http.MethodPost, b.Route, `{"calls": [`+list+`]`+rest+`}`)
	}
	assert.Len(t, scenario.Pick(send(1000, "").JSON, "answers"), 1000)
	assert.Equal(t, []any{}, scenario.Pick(send(0, "").JSON, "answers"))
	for field, reply := range map[string]scenario.Reply{
		"calls": send(1001, ""), "options.pack": send(1, `, "options": {"pack": "none"}`), "houserule": send(1, `, "houserule": {}`),
	} {
		assert.Equal(t, field, scenario.Pick(reply.JSON, "details[2].fieldViolations[0].field"), reply.Text)
	}
}

func jsonOf(t *testing.T, message proto.Message) string {
	data, err := protojson.Marshal(message)
	require.NoError(t, err)
	return string(data)
}
