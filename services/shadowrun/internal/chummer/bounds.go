package chummer

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// bounds are the lowest and the highest value of a field of the contract.
type bounds struct{ lowest, highest int }

var (
	ratingBounds        = bounds{0, 50}
	edgeBounds          = bounds{0, 20}
	skillBonusBounds    = bounds{-50, 50}
	diceBounds          = bounds{-20, 20} // of Handling, and of a weapon's bonus
	weaponBounds        = bounds{0, 100}  // of damage and recoil compensation
	modifierBounds      = bounds{-100, 100}
	boxesBounds         = bounds{0, 1000}
	extraBoxesBounds    = bounds{-20, 50}
	boxesPerWoundBounds = bounds{1, 50}
)

const (
	maxItems     = 200 // of a list of the contract
	maxNameBytes = 240 // the contract's 256, less room to number twins
)

// fit brings a figure within the bounds of its field, with a warning if that changes it.
func (im *importer) fit(at place, field string, figure int, within bounds) int {
	kept := min(max(figure, within.lowest), within.highest)
	if kept != figure {
		im.warn(at, explain.Say("chummer.out_of_bounds",
			explain.Text("field", field), explain.Int("got", figure), explain.Int("kept", kept)))
	}
	return kept
}

// fitText shortens a text that a sheet cannot hold, with a warning.
func (im *importer) fitText(at place, text string) string {
	if len(text) > maxNameBytes {
		im.warn(at, explain.Say("chummer.long_text", explain.Int("max", maxNameBytes)))
	}
	return cut(text)
}

func cut(text string) string { return strings.ToValidUTF8(text[:min(len(text), maxNameBytes)], "") }

// sheetRoom is the bytes left for the lists of a sheet.
type sheetRoom int

const (
	runnerBytes  sheetRoom = 56 << 10 // a campaign stores 64 KiB, and play adds sustained spells
	vehicleBytes sheetRoom = 8 << 10  // so that 200 vehicles fit in an answer
	figuresBytes           = 64       // what an item takes besides its texts, at most
)

// admit takes the room for one more item of a list, or warns that there is none.
func (im *importer) admit(at place, room *sheetRoom, listed int, texts ...string) bool {
	size := figuresBytes
	for _, text := range texts {
		size += len(text)
	}
	if listed == maxItems || sheetRoom(size) > *room {
		im.warn(at, explain.Say("chummer.no_room"))
		return false
	}
	*room -= sheetRoom(size)
	return true
}

// nameList keeps the names of a list apart, since a roll refuses a name that stands for two different items.
type nameList struct {
	figures map[string]string // by folded name
	numbers map[string]int    // the last that was added to a folded name
}

func newNameList() nameList { return nameList{figures: map[string]string{}, numbers: map[string]int{}} }

// add returns the name if it is free or stands for the same figures. Else it adds the qualifier, or a number.
func (l nameList) add(name, qualifier string, figures any) string {
	name = cmp.Or(nonBlank(name), "?")
	printed := fmt.Sprint(qualifier, figures)
	if l.claim(name, printed) {
		return name
	}
	if qualified := cut(name + " (" + qualifier + ")"); qualifier != "" && l.claim(qualified, printed) {
		return qualified
	}
	folded := spelling.Fold(name)
	for {
		l.numbers[folded] = max(l.numbers[folded], 1) + 1
		if numbered := name + " (" + strconv.Itoa(l.numbers[folded]) + ")"; l.claim(numbered, printed) {
			return numbered
		}
	}
}

func (l nameList) claim(name, figures string) bool {
	folded := spelling.Fold(name)
	if held, taken := l.figures[folded]; taken {
		return held == figures
	}
	l.figures[folded] = figures
	return true
}

// nonBlank drops a name that no roll could call, such as "-".
func nonBlank(name string) string {
	if spelling.IsBlank(name) {
		return ""
	}
	return name
}
