package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// Heading says who made a test, against whom, and of what. Summaries name them, and Edge finds their sheets by it.
type Heading struct {
	Runner, Opponent       Party
	ActingVehicle, Vehicle Party // those that Runner and Opponent control, if any
	Title                  explain.Name

	corrected bool
}

func headingOf(actor, other Unit, title explain.Name) Heading {
	return Heading{
		Runner: actor.Runner.party(), ActingVehicle: actor.Vehicle.party(),
		Opponent: other.Runner.party(), Vehicle: other.Vehicle.party(), Title: title,
	}
}

// Parties returns the heading of any record that embeds one.
func (h *Heading) Parties() *Heading { return h }

func (h *Heading) actor() Party { return cmp.Or(h.ActingVehicle, h.Runner) }

func (h *Heading) who() explain.Arg { return h.actor().label("who", "someone") }

// correction starts the summary of a result that replaces an earlier one.
func (h *Heading) correction() explain.Arg { return termIf(h.corrected, "correction", "correction") }

// termIf fills a placeholder with a term, or with nothing.
func termIf(shown bool, placeholder, key string) explain.Arg {
	if shown {
		return explain.Term(placeholder, key)
	}
	return explain.Text(placeholder, "")
}

// what is the title in brackets, to follow a name, or nothing.
func (h *Heading) what() explain.Arg {
	if h.Title == (explain.Name{}) {
		return explain.Text("what", "")
	}
	english, french := cmp.Or(h.Title.English, h.Title.French), cmp.Or(h.Title.French, h.Title.English)
	return explain.Named("what", explain.Name{English: " (" + english + ")", French: " (" + french + ")"})
}

// conclude sets the summary of a test. If there is anything to say of who rolled what, it uses the key's variant that ends in ".by".
func (h *Heading) conclude(log *explain.Log, key string, args ...explain.Arg) {
	if h.actor().Name == "" && h.Title == (explain.Name{}) && !h.corrected {
		log.Conclude(key, args...)
		return
	}
	log.Conclude(key+".by", slices.Concat(args, []explain.Arg{h.correction(), h.who(), h.what()})...)
}
