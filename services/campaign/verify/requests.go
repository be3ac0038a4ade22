package verify

import (
	"cmp"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/ruling"
)

// request is a roll that the GM has asked for.
type request struct {
	test       fingerprint // zero if some of it is hidden
	visibility campaignv1.Visibility
	answeredBy map[*trace]int32 // for each sheet that is asked; 0 until it answers
	withdrawn  bool
}

func (c *checker) traceRequest(e *entry, asked *campaignv1.RollRequest) {
	r := &request{visibility: cmp.Or(asked.GetVisibility(), campaignv1.Visibility_VISIBILITY_PUBLIC), answeredBy: map[*trace]int32{}}
	for _, roll := range asked.GetRolls() {
		r.answeredBy[c.trace(roll.GetSheetId())] = 0
	}
	if e.hasAllParts() {
		r.test = testOf(ruling.WholeRequest(asked, e.parts).GetAction())
	}
	c.requests[e.sequence] = r
}

// testOf stands for an action without what each answer adds to it: sheets, table dice and the spending of Edge.
func testOf(action *campaignv1.Action) fingerprint {
	action = proto.CloneOf(action)
	if plain := action.GetTable().GetRollDice(); plain != nil {
		plain.Dice = nil
	}
	if opened, err := games.Open(action); err == nil {
		for _, slot := range opened.Sheets {
			opened.Clear(slot)
		}
		situation, _ := opened.Situation()
		clearField(situation, "edge_use")
		clearField(opened.Request(), "dice")
	}
	return fingerprintOf(action)
}

func clearField(m protoreflect.Message, name protoreflect.Name) {
	if field := m.Descriptor().Fields().ByName(name); field != nil {
		m.Clear(field)
	}
}

// requestAt returns nil if the request is hidden.
func (c *checker) requestAt(sequence int32) (*request, error) {
	earlier, err := c.earlier(sequence)
	if err == nil && !earlier.hidden && c.requests[sequence] == nil {
		return nil, c.tampered(Changed, "it takes entry %d for a roll request, which it is not", sequence)
	}
	return c.requests[sequence], err
}

func (c *checker) traceWithdrawal(sequence int32) error {
	r, err := c.requestAt(sequence)
	if r != nil {
		r.withdrawn = true
	}
	return err
}

// traceAnswer requires an answer to roll what was asked, once for each sheet.
func (c *checker) traceAnswer(e *entry, whole *campaignv1.Entry) error {
	answers := e.GetAnswers()
	if answers == 0 {
		return nil
	}
	r, err := c.requestAt(answers)
	switch {
	case r == nil:
		return err
	case r.withdrawn:
		return c.tampered(Changed, "it answers entry %d, which the GM had withdrawn", answers)
	case e.visibility != r.visibility, e.hasAllParts() && r.test.contradicts(testOf(whole.GetAction())):
		return c.tampered(Changed, "it is not the roll that entry %d asked for", answers)
	}
	for _, use := range e.GetSheets() {
		t := c.trace(use.GetSheetId())
		if earlier, isAsked := r.answeredBy[t]; isAsked && !c.stands(earlier) {
			if e.GetResult() != nil { // A refusal is no answer.
				r.answeredBy[t] = e.sequence
			}
			return nil
		}
	}
	return c.tampered(Changed, "entry %d was not waiting for any of its sheets", answers)
}
