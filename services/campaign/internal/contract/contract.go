// Package contract reads the options by which the games' messages describe themselves
// to a campaign. common/v1/annotations.proto and table.proto say what each one means.
package contract

import (
	"sync"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
)

// Field is a field with its options.
type Field struct {
	protoreflect.FieldDescriptor

	Type *Message // nil unless it holds messages
	Side commonv1.Side

	Open, OpenWhole, Threshold          bool
	ForTarget, GMOnly, ByPlayer, Spends bool
	EarlierTargets                      bool
}

// HoldsSheet tells whether the field's messages are sheets.
func (f *Field) HoldsSheet() bool { return f.Type != nil && f.Type.Sheet }

// Message is a type of message with its options.
type Message struct {
	Fields []*Field // by index
	// ToSheets are the fields that hold a sheet, at any depth. An earlier result holds none.
	ToSheets []*Field

	Sheet, FollowUp bool

	// Each of these is nil if the message has no such field.
	SheetID, Name, Members, Turn protoreflect.FieldDescriptor
}

var messages sync.Map // *Message by descriptor

// Of returns what a message's type declares.
func Of(message protoreflect.Message) *Message { return OfType(message.Descriptor()) }

// OfType returns what a type declares. No type of the contracts holds itself.
func OfType(descriptor protoreflect.MessageDescriptor) *Message {
	if known, ok := messages.Load(descriptor); ok {
		return known.(*Message)
	}
	fields := descriptor.Fields()
	m := &Message{
		Sheet: flag(descriptor, commonv1.E_Sheet), FollowUp: flag(descriptor, commonv1.E_FollowUp),
		SheetID: textField(fields, "sheet_id"), Name: textField(fields, "name"),
	}
	for i := range fields.Len() {
		f := readField(fields.Get(i))
		m.Fields = append(m.Fields, f)
		if f.Type != nil && !f.Type.FollowUp && (f.Type.Sheet || len(f.Type.ToSheets) > 0) {
			m.ToSheets = append(m.ToSheets, f)
		}
		if flag(f, commonv1.E_Members) {
			m.Members = f.FieldDescriptor
		}
		if flag(f, commonv1.E_Turn) {
			m.Turn = f.FieldDescriptor
		}
	}
	known, _ := messages.LoadOrStore(descriptor, m)
	return known.(*Message)
}

func readField(descriptor protoreflect.FieldDescriptor) *Field {
	f := &Field{
		FieldDescriptor: descriptor,
		Side:            proto.GetExtension(descriptor.Options(), commonv1.E_Side).(commonv1.Side),
		Open:            flag(descriptor, commonv1.E_Open) || isFrame(descriptor),
		OpenWhole:       flag(descriptor, commonv1.E_OpenWhole),
		Threshold:       flag(descriptor, commonv1.E_Threshold),
		ForTarget:       flag(descriptor, commonv1.E_ForTarget),
		GMOnly:          flag(descriptor, commonv1.E_GmOnly),
		ByPlayer:        flag(descriptor, commonv1.E_ByPlayer),
		Spends:          flag(descriptor, commonv1.E_Spends),
		EarlierTargets:  flag(descriptor, commonv1.E_EarlierTargets),
	}
	if descriptor.Message() != nil && !descriptor.IsMap() {
		f.Type = OfType(descriptor.Message())
	}
	if f.HoldsSheet() && f.Side == commonv1.Side_SIDE_UNSPECIFIED {
		f.Side = commonv1.Side_SIDE_ACTOR
	}
	return f
}

var (
	campaignPackage = campaignv1.File_paravent_campaign_v1_action_proto.Package()
	diceType        = (&commonv1.Dice{}).ProtoReflect().Descriptor()
	reportType      = (&commonv1.Report{}).ProtoReflect().Descriptor()
)

// isFrame tells whether a field is one of those that every call has, or that wrap a game's message. They are all open.
func isFrame(f protoreflect.FieldDescriptor) bool {
	return f.ParentFile().Package() == campaignPackage || flag(f, commonv1.E_Situation) ||
		f.Message() == reportType || f.Message() == diceType || f.ContainingMessage() == diceType
}

func flag(descriptor protoreflect.Descriptor, option protoreflect.ExtensionType) bool {
	return proto.GetExtension(descriptor.Options(), option).(bool)
}

func textField(fields protoreflect.FieldDescriptors, name protoreflect.Name) protoreflect.FieldDescriptor {
	if f := fields.ByName(name); f != nil && f.Kind() == protoreflect.StringKind {
		return f
	}
	return nil
}
