package tabletest

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

var (
	canaryWord = regexp.MustCompile(`canary\d+x`)
	// longNumber finds the numbers in a text that are too large to be dice, boxes or entries.
	longNumber = regexp.MustCompile(`(?:^|[^\w.,:-])(\d{3,6})\b`)
)

const firstRating = 41

// canaries knows who may obtain each value that gives a secret away. There are three kinds:
// words, which stand in gear, spells and labels; tell-tale numbers, which no roll comes to; and whole states.
type canaries struct {
	words   map[string]audience
	numbers map[int64]audience
	states  map[string]audience // by fingerprint
	issued  []string
	runners int
}

func newCanaries() *canaries {
	c := &canaries{words: map[string]audience{}, numbers: map[int64]audience{}, states: map[string]audience{}}
	for n := range 20 {
		c.number(firstRating + n)
	}
	return c
}

// word returns a new word, which only the GM may know so far.
func (c *canaries) word() string {
	word := fmt.Sprintf("canary%dx", len(c.issued))
	c.issued = append(c.issued, word)
	return word
}

// number makes a number tell-tale.
func (c *canaries) number(n int) int {
	c.numbers[int64(n)] = c.numbers[int64(n)].or(audience{})
	return n
}

// rating returns one of the ten tell-tale ratings. As extra boxes, it makes a Stun track of ten more, which is tell-tale too.
func (c *canaries) rating() int {
	c.runners++
	return firstRating + c.runners%10
}

func (c *canaries) allow(readers audience, text string) {
	for _, word := range canaryWord.FindAllString(text, -1) {
		c.words[word] = c.words[word].or(readers)
	}
}

func (c *canaries) allowNumber(readers audience, n int64) {
	if known, isTellTale := c.numbers[n]; isTellTale {
		c.numbers[n] = known.or(readers)
	}
}

// allowSheet lets some members know all that one version of a sheet holds.
func (c *canaries) allowSheet(readers audience, s *sheet) {
	c.allow(readers, s.GetState().String())
	walk(s.GetState().ProtoReflect(), visitor{
		message: func(m protoreflect.Message) bool {
			if key := fingerprint(m); key != "" {
				c.states[key] = c.states[key].or(readers)
			}
			if runner, ok := m.Interface().(*shadowrunv1.Runner); ok {
				c.allowNumber(readers, int64(runner.GetExtraStunBoxes())+10)
			}
			return true
		},
		number: func(_ protoreflect.FieldDescriptor, n int64) { c.allowNumber(readers, n) },
		text:   func(protoreflect.FieldDescriptor, string) {},
	})
}

// fingerprint stands for what a character's message holds besides its name and its id. It is empty if that is nothing,
// and for any other message. A combat and the progress of a test have no ratings of their own.
func fingerprint(m protoreflect.Message) string {
	descriptor := m.Descriptor()
	if !proto.GetExtension(descriptor.Options(), commonv1.E_Sheet).(bool) || descriptor.Fields().ByName("name") == nil {
		return ""
	}
	rest := proto.Clone(m.Interface())
	setText(rest, "name", "")
	setText(rest, "sheet_id", "")
	bytes, _ := proto.MarshalOptions{Deterministic: true}.Marshal(rest)
	return string(bytes)
}

type visitor struct {
	message func(protoreflect.Message) (enter bool)
	number  func(protoreflect.FieldDescriptor, int64)
	text    func(protoreflect.FieldDescriptor, string)
}

func walk(m protoreflect.Message, v visitor) {
	if !v.message(m) {
		return
	}
	visit := func(field protoreflect.FieldDescriptor, value protoreflect.Value) {
		switch field.Kind() {
		case protoreflect.MessageKind:
			walk(value.Message(), v)
		case protoreflect.Int32Kind:
			v.number(field, value.Int())
		case protoreflect.StringKind:
			v.text(field, value.String())
		default:
		}
	}
	m.Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		switch {
		case field.IsList():
			for i := range value.List().Len() {
				visit(field, value.List().Get(i))
			}
		case !field.IsMap():
			visit(field, value)
		}
		return true
	})
}

// member is someone at the table.
type member struct {
	id, name, token string
	isGM            bool

	feed     *stream
	followed int // the last entry that the feed gave

	mu       sync.Mutex
	obtained []answer
}

// answer is a response, a message of a stream or an error.
type answer struct {
	to      call
	raw     []byte
	message proto.Message
}

func (m *member) obtain(to call, raw []byte, message proto.Message) {
	if m.isGM {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.obtained = append(m.obtained, answer{to: to, raw: raw, message: message})
}

// checkObtained searches all that a member has obtained since the last check.
func (tb *table) checkObtained(m *member) {
	for _, a := range m.obtained {
		s := search{table: tb, reader: m, answer: a}
		for _, word := range canaryWord.FindAll(a.raw, -1) {
			s.require(tb.canaries.words[string(word)].has(m), "the word %s", word)
			tb.reach(ownCanarySeen)
		}
		s.look(a.message.ProtoReflect())
	}
	m.obtained = nil
}

// search looks through one answer.
type search struct {
	*table

	reader      *member
	answer      answer
	inShadowrun bool
}

func (s search) require(mayKnow bool, format string, args ...any) {
	if !mayKnow {
		require.Failf(s.t, "a leak", "%s obtained %s\nby %s %v\nin %s", s.reader.name, fmt.Sprintf(format, args...),
			s.answer.to.method.Descriptor.Name(), s.answer.to.request, protojson.MarshalOptions{}.Format(s.answer.message))
	}
}

func (s search) look(m protoreflect.Message) {
	walk(m, visitor{message: s.lookAtMessage, number: s.lookAtNumber, text: s.lookAtText})
}

func (s search) lookAtMessage(m protoreflect.Message) (enter bool) {
	if !s.inShadowrun && m.Descriptor().ParentFile().Package() == "paravent.shadowrun.v1" {
		s.inShadowrun = true
		s.look(m)
		return false
	}
	if key := fingerprint(m); key != "" {
		s.require(s.canaries.states[key].has(s.reader), "figures of no state that they may read: %v", m.Interface())
	}
	switch message := m.Interface().(type) {
	case *campaignv1.Record:
		s.lookAtRecord(message)
		return false
	case *campaignv1.SheetChange:
		s.require(mayUse(s.reader, s.versions[message.GetSheetId()][message.GetVersion()]), "a change to a sheet: %v", message)
		return false
	case *campaignv1.Entry:
		s.lookAtEntry(message)
	case *campaignv1.WatchEntriesResponse:
		require.Equal(s.t, message.GetEntry().GetChange().GetEntryRevealed(), message.GetRevealedEntry().GetSequence())
	case *campaignv1.UsedRules, *commonv1.Chance: // They hold all sorts of numbers.
		return false
	}
	return m.Descriptor().ParentFile().Package() != "google.protobuf"
}

func (s search) lookAtRecord(record *campaignv1.Record) {
	header := &campaignv1.Header{}
	require.NoError(s.t, protojson.Unmarshal([]byte(record.GetHeader()), header))
	s.lookAtHiding(header.GetSequence(), record.GetBody() == "")
	if record.GetBody() == "" {
		s.require(len(record.GetParts()) == 0, "parts of the hidden entry %d", header.GetSequence())
		return
	}
	body := &campaignv1.Entry{}
	require.NoError(s.t, protojson.Unmarshal([]byte(record.GetBody()), body))
	body.Sequence = header.GetSequence()
	s.look(body.ProtoReflect())
	for _, part := range record.GetParts() {
		content := &campaignv1.EntryPart{}
		require.NoError(s.t, protojson.Unmarshal([]byte(part.GetText()), content))
		s.look(content.ProtoReflect())
	}
}

func (s search) lookAtHiding(sequence int32, hidden bool) {
	e := s.entry(sequence)
	mustRead := e.readers.has(s.reader)
	s.require(hidden || mustRead, "the body of entry %d", sequence)
	// A feed may give an entry as it was written, and then gives it again with the entry that reveals it.
	if fed, isFeed := s.answer.message.(*campaignv1.WatchEntriesResponse); isFeed && fed.GetEntry().GetSequence() == sequence {
		mustRead = e.firstReaders.has(s.reader)
	}
	require.False(s.t, hidden && mustRead, "entry %d is hidden from %s", sequence, s.reader.name)
}

func (s search) lookAtEntry(e *campaignv1.Entry) {
	s.lookAtHiding(e.GetSequence(), e.GetHidden())
	s.require(!e.GetHidden() || e.GetActor() == nil && e.GetKind() == 0 && e.GetSheets() == nil, "some of entry %d", e.GetSequence())
	updated := e.GetChange().GetSheetUpdated()
	if updated == nil || !audienceOf(updated).has(s.reader) { // They read it because the GM revealed it.
		return
	}
	for _, edit := range e.GetEdits() {
		isState := edit.GetPath() != "name" && edit.GetPath() != "ownerId" && edit.GetPath() != "shared"
		before := s.versions[updated.GetId()][updated.GetVersion()-1]
		s.require(!isState || edit.GetBefore() == "" || mayUse(s.reader, before), "a value of the version before: %v", edit)
	}
}

// lookAtNumber looks for the tell-tale ratings in Shadowrun alone, since other games roll a d100.
func (s search) lookAtNumber(field protoreflect.FieldDescriptor, n int64) {
	if readers, isTellTale := s.canaries.numbers[n]; isTellTale && (n > 100 || s.inShadowrun) {
		s.require(readers.has(s.reader), "the number %d in %s", n, field.FullName())
		s.reach(ownNumberSeen)
	}
}

func (s search) lookAtText(field protoreflect.FieldDescriptor, text string) {
	if !strings.Contains(text, " ") { // Most texts are ids, hashes and keys.
		return
	}
	for _, match := range longNumber.FindAllStringSubmatch(text, -1) {
		n, _ := strconv.ParseInt(match[1], 10, 64)
		s.lookAtNumber(field, n)
	}
}
