// Package redact cuts an entry or a sheet down to what shows across a table. It keeps only what the
// contracts open, so a new field is hidden until someone opens it.
//
// It works on messages whose sheets are links, and changes none of them.
package redact

import (
	"math"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
)

type message = protoreflect.Message

// Reader is a member who reads.
type Reader interface {
	MayRead(audience rights.Audience) bool
}

// Anyone is the reader who may read only what every member may.
var Anyone Reader = anyone{}

type anyone struct{}

func (anyone) MayRead(audience rights.Audience) bool { return audience.Everyone }

// View is what one reader may see of one action.
type View struct {
	reader Reader
	sheets links.Sheets

	// Whether the reader may read each group of sheets.
	all, parties, actors, rosters bool

	hideThreshold bool
	hideForTarget bool // what is decided for a target may quote their sheet
	wroteAction   bool
	names         map[string]bool // those that the reader has been shown

	values map[*campaignv1.Sheet]message // those that have filled a link, since an action and its result have most in common
}

// New returns a reader's view of an entry, given the versions of the sheets that it used.
func New(reader Reader, entry *campaignv1.Entry, sheets links.Sheets) *View {
	v := &View{reader: reader, sheets: sheets, all: true, parties: true, actors: true, rosters: true, names: map[string]bool{}}
	for _, use := range entry.GetSheets() {
		if v.Reads(use.GetSheetId()) {
			continue
		}
		v.all = false
		v.parties = v.parties && use.GetRole() == campaignv1.SheetRole_SHEET_ROLE_BYSTANDER
		v.actors = v.actors && use.GetRole() != campaignv1.SheetRole_SHEET_ROLE_ACTOR
		v.rosters = v.rosters && !isRoster(sheets[use.GetSheetId()])
	}
	if entry.GetThresholdHidden() && !reader.MayRead(rights.Audience{}) {
		v.hideThreshold = true
		v.all = false
		v.parties = false
	}
	// A follow-up's action is filled in from the log, and an answer's is the GM's.
	ownWords := entry.GetFollows() == 0 && entry.GetAnswers() == 0
	v.wroteAction = ownWords && reader.MayRead(rights.Audience{MemberID: entry.GetActor().GetId()})
	return v
}

func isRoster(sheet *campaignv1.Sheet) bool {
	value := games.StateValue(sheet.GetState())
	return value == nil || contract.Of(value).Members != nil
}

// Whole tells whether nothing is withheld.
func (v *View) Whole() bool { return v.all }

// Reads tells whether the reader may read the sheet with an id.
func (v *View) Reads(id string) bool {
	sheet := v.sheets[id]
	return sheet != nil && v.reader.MayRead(rights.AudienceOf(sheet))
}

// Entry returns a copy of the entry, with its action and its result cut down. If the report's
// summary quoted something that is withheld, its text is left empty, to be worded again.
func (v *View) Entry(entry *campaignv1.Entry) *campaignv1.Entry {
	shown := contract.CopyOf(entry)
	if v.all {
		return shown
	}
	shown.Action = cut(v, entry.GetAction(), v.parties || v.wroteAction)
	if entry.GetResult() != nil {
		shown.Result = cut(v, entry.GetResult(), v.parties)
	}
	if entry.GetRefusal() != nil {
		shown.Refusal = &campaignv1.Refusal{Reason: entry.GetRefusal().GetReason()}
	}
	return shown
}

// Answer cuts down a game's odds or advice on the entry's action. No die has been rolled, so no step or summary is open.
func (v *View) Answer(answer proto.Message) proto.Message {
	if v.parties {
		return answer
	}
	shown := cut(v, answer, false)
	round(shown.ProtoReflect())
	if report := games.ReportOf(shown); report != nil {
		report.Steps = nil
		report.Summary = ""
		report.SummaryKey = ""
		report.SummaryArgs = nil
	}
	return shown
}

// round drops the last digits of every chance below m, since their rounding errors depend on what is withheld.
func round(m message) {
	const scale = 1e9
	for _, f := range contract.Of(m).Fields {
		switch {
		case f.Type != nil:
			for _, inner := range contract.Messages(m, f.FieldDescriptor) {
				round(inner)
			}
		case f.Kind() == protoreflect.DoubleKind && !f.IsList() && m.Has(f.FieldDescriptor):
			m.Set(f.FieldDescriptor, protoreflect.ValueOfFloat64(math.Round(m.Get(f.FieldDescriptor).Float()*scale)/scale))
		}
	}
}

// Fill fills the links below m from one version of the sheets, each as the reader may see it.
func Fill[M proto.Message](v *View, m M, sheets links.Sheets) M {
	return links.Fill(m, func(id string) message { return v.value(sheets[id]) })
}

// value returns what the reader may see of a version of a sheet, or nil if there is none.
func (v *View) value(sheet *campaignv1.Sheet) message {
	if sheet == nil || v.values[sheet] != nil {
		return v.values[sheet]
	}
	value := links.Value(sheet)
	if !v.Reads(sheet.GetId()) {
		value = v.message(value, false)
	}
	if v.values == nil {
		v.values = map[*campaignv1.Sheet]message{}
	}
	v.values[sheet] = value
	return value
}

// Sheet returns a sheet with its figures as a reader may see them, given the sheets that it links.
func Sheet(reader Reader, sheet *campaignv1.Sheet, linked links.Sheets) *campaignv1.Sheet {
	whole := reader.MayRead(rights.AudienceOf(sheet))
	v := &View{reader: reader, sheets: linked, rosters: whole, names: map[string]bool{}}
	shown := contract.CopyOf(sheet)
	if !whole {
		shown.Partial = true
		shown.State = cut(v, sheet.GetState(), false)
	}
	if sheet.GetFigures() != nil && len(links.Of(sheet)) > 0 {
		shown.Figures = cut(v, sheet.GetFigures(), whole)
	}
	return shown
}

// Request returns the action of a requested roll as the players see it: without the figures of the
// sheets that it gives in full, what is decided for its targets, or its thresholds if those are hidden.
func Request(action *campaignv1.Action, hideThreshold bool) *campaignv1.Action {
	v := &View{reader: Anyone, hideThreshold: hideThreshold, hideForTarget: true, names: map[string]bool{}}
	return links.Replace(cut(v, action, true), func(sheet message) message { return v.message(sheet, false) })
}

func cut[M proto.Message](v *View, m M, whole bool) M {
	return v.message(m.ProtoReflect(), whole).Interface().(M)
}

// message keeps the open fields of m, or all of them if whole. A message that is about one sheet is judged by that sheet.
func (v *View) message(m message, whole bool) message {
	declared := contract.Of(m)
	if declared.SheetID != nil && !declared.Sheet {
		id := contract.SheetID(m)
		whole = v.Reads(id) || id == "" && v.rosters
	}
	shown := m.New()
	var report protoreflect.FieldDescriptor
	m.Range(func(descriptor protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		f := declared.Fields[descriptor.Index()]
		wholeField := whole || f.OpenWhole && !v.hideThreshold
		switch {
		case f.Threshold && v.hideThreshold, f.ForTarget && v.hideForTarget, !wholeField && !f.Open:
		case f.Type == nil:
			shown.Set(descriptor, value)
			if descriptor == declared.Name {
				v.names[value.String()] = true
			}
		case f.Type == reportType:
			report = descriptor
		default:
			contract.SetEach(shown, m, descriptor, func(inner message) message { return v.message(inner, wholeField) })
		}
		return true
	})
	if report != nil { // It comes last, since it may use only the names that the rest has shown.
		working := m.Get(report).Message().Interface().(*commonv1.Report)
		if !whole {
			working = v.report(working, contract.OpenTexts(m))
		}
		shown.Set(report, protoreflect.ValueOfMessage(working.ProtoReflect()))
	}
	return shown
}
